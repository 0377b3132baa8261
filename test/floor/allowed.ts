/** What the game uses though one of the oldest browsers lacks it, and why that does no harm. */
const ON_IOS = 'It is used only on an iPhone or iPad, which has it.';

const IN_PDF_JS = 'The legacy build of PDF.js brings its own.';

export const ALLOWED = {
  styles: {
    'css.at-rules.font-face.ascent-override': 'A letter shifts a little when the font arrives.',
    'css.at-rules.font-face.descent-override': 'A letter shifts a little when the font arrives.',
    'css.at-rules.page': 'A worksheet prints with the browser’s own margins.',
    'css.properties.-webkit-tap-highlight-color': 'Only browsers that have it draw the highlight.',
    'css.properties.content.alt_text': 'The Spectrum keys go without their BASIC keywords.',
    'css.properties.cursor.default': 'iOS has no cursor.',
    'css.properties.cursor.pointer': 'iOS has no cursor.',
    'css.properties.forced-color-adjust.none': 'Safari never forces colours.',
    'css.properties.hyphenate-limit-chars.auto': 'Shorter words may be hyphenated too.',
    'css.properties.resize.none': 'On iOS a text field has no handle to hide.',
    'css.properties.resize.vertical': 'On iOS a text field scrolls instead.',
    'css.properties.scrollbar-color': 'Scroll bars keep their own colours.',
    'css.properties.text-wrap.balance': 'Lines are less even.',
  },
  source: {
    ...Object.fromEntries(
      ['Clipboard.read', 'ClipboardItem.types', 'ClipboardItem.getType'].map((name) => [
        `api.${name}`,
        'Where it fails, a message says so, and a photo can still be pasted with the keys.',
      ]),
    ),
    ...Object.fromEntries(
      ['Clipboard.readText', 'Clipboard.write', 'ClipboardItem'].map((name) => [
        `api.${name}`,
        ON_IOS,
      ]),
    ),
    'api.Navigator.share': 'Its button shows only where it exists.',
    'api.Navigator.wakeLock': 'Without it the display goes to sleep as usual.',
    'api.WakeLock.request': 'It is called only where there is a wake lock.',
    'api.WakeLockSentinel.release': 'It is called only where there is a wake lock.',
    'api.Window.requestIdleCallback': 'A timer stands in.',
  },
  bundles: {
    'api.ClipboardItem': ON_IOS,
    ...Object.fromEntries(
      [
        'JSON.rawJSON',
        'JSON.isRawJSON',
        'Promise.withResolvers',
        'Promise.try',
        'Math.sumPrecise',
        'Uint8Array.fromBase64',
      ].map((name) => [`javascript.builtins.${name}`, IN_PDF_JS]),
    ),
    'api.URL.parse_static': IN_PDF_JS,
    'api.AbortSignal.any_static': IN_PDF_JS,
    ...Object.fromEntries(
      [
        'api.ImageDecoder',
        'api.ImageDecoder.isTypeSupported_static',
        'javascript.builtins.Float16Array',
      ].map((name) => [name, 'PDF.js asks for it first, and only to draw a page.']),
    ),
    'javascript.builtins.Error.captureStackTrace': 'The packages ask for it before they call it.',
  },
};
