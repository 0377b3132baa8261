import { ImportError } from './source.ts';

/** Windows-1252 from 0x80 to 0x9F. Node 20's own decoder takes these for Latin-1 controls. */
const WINDOWS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const strict = new TextDecoder('utf-8', { fatal: true });
const latin = new TextDecoder('windows-1252');

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return strict.decode(bytes);
  } catch {
    return undefined;
  }
}

function windows(bytes: Uint8Array): string {
  return latin
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (code) => WINDOWS.charAt(code.charCodeAt(0) - 0x80));
}

/** Undoes UTF-8 that was read as Windows-1252 and saved again: `BÃ¤r` was `Bär`. */
export function repairEncoding(text: string): string {
  if (!/[ÃÂÅ][^ -~]|â€/.test(text)) return text;
  const codes = Array.from(text, (each) => {
    const special = WINDOWS.indexOf(each);
    return special < 0 ? each.charCodeAt(0) : special + 0x80;
  });
  return (codes.every((code) => code < 256) && utf8(Uint8Array.from(codes))) || text;
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, every other byte of Latin text is zero.
  const head = bytes.subarray(0, 400);
  const zeros = (side: number) => head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) > head.length / 4 && zeros(0) === 0) return 'utf-16le';
  return zeros(0) > head.length / 4 && zeros(1) === 0 ? 'utf-16be' : undefined;
}

/** Line by line, since two programs may have appended to one file, each in its own encoding. */
function mixed(bytes: Uint8Array): string {
  // Each byte is one character here, so a match's place is its place in the bytes too.
  return windows(bytes).replace(/[^\r\n]+/g, (line, at: number) =>
    /[Â-ô][^ -~À-ÿ]/.test(line) ? (utf8(bytes.subarray(at, at + line.length)) ?? line) : line,
  );
}

/** Gives text one kind of line end and one way to write an accent. */
export function tidyText(text: string): string {
  return text
    .replaceAll('\ufeff', '')
    .replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .normalize('NFC');
}

function isControl(code: number): boolean {
  return code < 9 || (code > 13 && code < 32);
}

export function decodeText(bytes: Uint8Array): { text: string; legacyEncoding: boolean } {
  const wide = wideEncoding(bytes);
  const unicode = wide ? new TextDecoder(wide).decode(bytes) : utf8(bytes);
  const text = unicode ?? mixed(bytes);
  // Old programs end a file with Ctrl+Z or pad it with zeros.
  let end = text.length;
  while (end > 0 && isControl(text.charCodeAt(end - 1))) end -= 1;
  let controls = 0;
  const probed = Math.min(end, 4000);
  for (let at = 0; at < probed; at += 1) if (isControl(text.charCodeAt(at))) controls += 1;
  if (controls > probed / 50) throw new ImportError('binary');
  return { text: tidyText(text.slice(0, end)), legacyEncoding: unicode === undefined };
}
