import { inspect, parseArgs } from 'node:util';
import { writeCollection, writeThemeFile } from '../formats/export.ts';
import { PLAYS } from '../rules/round/round.ts';
import type { Presets } from '../rules/words/editing.ts';
import { usualLayout } from '../rules/words/usual-layout.ts';
import { checkPlayable, convert, linkFor } from './convert.ts';
import { codeOf, Failure } from './failure.ts';
import { endingOf, pack } from './pack.ts';
import { openBrowser, serve } from './serve.ts';
import { print, report } from './terminal.ts';

const HELP = `Usage: hangman [--port N] [--host H] [--open]
       hangman convert FILE [--split] [--language L] [--encoding E]
       hangman link FILE --base URL [--play P] [--language L] [--encoding E]
       hangman pack FILE --out GAME [--play P] [--language L] [--encoding E]

With no command, hangman serves the game until you press Ctrl+C.

  --port N      The port (default 4264; 0 takes any free one). A browser
                keeps its saved games for one address, so always use the same port.
  --host H      The address to listen on (default 127.0.0.1, this machine only).
                With 0.0.0.0, other devices on the network can play too.
  --open        Open the game in your browser.

"convert" reads a word list and prints it as a theme file. "link" prints a link
that plays the list. "pack" saves the list as a game in one file. The list can be
text, PDF, Markdown, CSV, xlsx, ods, docx, odt, JSON, YAML, Anki, Quizlet, KVTML or a
theme's zip. Notes go to standard error. Check any note that starts with "Doubt:".

  --split       Print a collection, with a theme for each heading, category,
                column of words or sheet.
  --language L  The language of the words, such as de or en (default: a guess).
  --encoding E  The encoding of a text file, such as utf-8 or windows-1250
                (default: a guess).
  --base URL    Where the game is hosted, such as https://example.org/hangman/.
  --out GAME    game.html to run anywhere, or game.zip for a SCORM 1.2 package.
  --play P      The game type: guess (hangman), write (spell the whole word) or little (for children who cannot read yet).

  -h, --help    Show this text.`;

const TEXT = { type: 'string' } as const;

function theFile(positionals: string[]): string {
  const [file, extra] = positionals;
  if (file === undefined || extra !== undefined)
    throw new Failure('give exactly one file. See "hangman --help".');
  return file;
}

async function runConvert(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { language: TEXT, encoding: TEXT, split: { type: 'boolean' } },
    allowPositionals: true,
  });
  const { name, themes } = await convert(theFile(positionals), values);
  print(values.split ? writeCollection(name, themes) : themes.map(writeThemeFile).join(''));
}

function presetsFor(wanted: string | undefined): Presets {
  const play = PLAYS.find((each) => each === wanted);
  if (wanted === undefined || play) return play ? { play } : {};
  throw new Failure(`--play takes guess, write or little, not "${wanted}".`);
}

async function runLink(args: string[]): Promise<void> {
  const options = { language: TEXT, encoding: TEXT, base: TEXT, play: TEXT };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { base = '' } = values;
  if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) {
    throw new Failure(
      '--base takes the address of the game, such as https://example.org/hangman/.',
    );
  }
  const presets = presetsFor(values.play);
  const { themes } = await convert(theFile(positionals), values);
  for (const theme of themes)
    print(linkFor(theme, { play: 'guess', ...theme.presets, ...presets }, new URL(base).href));
}

async function runPack(args: string[]): Promise<void> {
  const options = { language: TEXT, encoding: TEXT, out: TEXT, play: TEXT };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, asked, { out = '' }] = [theFile(positionals), presetsFor(values.play), values];
  const ending = await endingOf(out, file);
  const {
    themes: [theme],
    media,
  } = await convert(file, values);
  if (!theme) return;
  // The file has no menu to choose a keyboard in.
  const presets = { layout: usualLayout(theme.language), ...theme.presets, ...asked };
  checkPlayable(theme, presets);
  await pack({ theme, presets, media }, out, ending);
}

async function runServer(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: TEXT, host: TEXT, open: { type: 'boolean' } },
  });
  const { port = '4264', host = '127.0.0.1', open } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every address.
  if (host === '') throw new Failure('--host takes an address, such as 0.0.0.0.');
  const urls = await serve(host, Number(port));
  print(`Hangman is running at ${urls.join(' and ')}\nPress Ctrl+C to stop.`);
  if (open && urls[0]) openBrowser(urls[0]);
}

async function run(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return print(HELP);
  if (args[0] === 'convert') return runConvert(args.slice(1));
  if (args[0] === 'pack') return runPack(args.slice(1));
  return args[0] === 'link' ? runLink(args.slice(1)) : runServer(args);
}

function explain(error: unknown): string[] {
  if (error instanceof Failure) return [`hangman: ${error.message}`];
  if (error instanceof Error && codeOf(error).startsWith('ERR_PARSE_ARGS'))
    return [`hangman: ${error.message.replaceAll('\n', ' ')}`, 'See "hangman --help".'];
  return inspect(error).split('\n');
}

run(process.argv.slice(2)).catch((error: unknown) => {
  report(explain(error));
  process.exitCode = 1;
});
