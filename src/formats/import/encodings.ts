/** The encodings that lists are saved in: the detector's name for each, and the web's. */
export const ENCODINGS = new Map([
  ['utf-8', 'utf-8'],
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16le'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp1252', 'windows-1252'],
  ['cp1250', 'windows-1250'],
  ['cp1251', 'windows-1251'],
  ['cp1253', 'windows-1253'],
  ['cp1254', 'windows-1254'],
  ['cp1255', 'windows-1255'],
  ['cp1256', 'windows-1256'],
  ['mac-roman', 'macintosh'],
  ['koi8-r', 'koi8-r'],
  ['cp932', 'shift_jis'],
]);

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf');

/** What Excel and Notepad write in Western Europe and America. */
export const USUAL_ENCODING = 'windows-1252';
