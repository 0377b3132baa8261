// All output of the command passes here, so that no file or argument can steer the terminal.

const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** In JSON's notation, so that a string in a theme file parses to what it was. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function write(stream: NodeJS.WriteStream, lines: string[]): void {
  stream.write(lines.map((line) => `${line.replace(STEERING, escaped)}\n`).join(''));
}

/** A result, on standard output. */
export function print(text: string): void {
  write(process.stdout, text.trimEnd().split('\n'));
}

/** Notes and errors, on standard error. Each keeps to one line, so that none can forge another. */
export function report(lines: string[]): void {
  write(process.stderr, lines);
}

// A reader such as `head` may stop early, which is no error.
process.stdout.on('error', () => process.exit());
process.stderr.on('error', () => {});
