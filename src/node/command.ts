import { parseArgs } from 'node:util';
import { Failure } from './failure.ts';
import { openBrowser, serve } from './serve.ts';

const HELP = `Usage: hangman [--port N] [--host H] [--open]

Serves the game until you press Ctrl+C.

  --port N    The port (default 4264; 0 takes any free one). Browsers keep
              saves per address, so stay with one port.
  --host H    The address to listen on (default 127.0.0.1, this machine only).
              With 0.0.0.0, other devices on the network can play too.
  --open      Open the game in your browser.
  -h, --help  Show this text.`;

const OPTIONS = {
  port: { type: 'string', default: '4264' },
  host: { type: 'string', default: '127.0.0.1' },
  open: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function run(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(HELP);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Failure(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty host to mean every address.
  if (values.host === '') throw new Failure('--host takes an address, such as 0.0.0.0.');
  const urls = await serve(values.host, Number(values.port));
  console.log(`Hangman is running at ${urls.join(' and ')}\nPress Ctrl+C to stop.`);
  if (values.open && urls[0]) openBrowser(urls[0]);
}

run().catch((error: unknown) => {
  const misuse =
    error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (!misuse && !(error instanceof Failure)) throw error;
  console.error(`hangman: ${error.message}${misuse ? '\nSee "hangman --help".' : ''}`);
  process.exitCode = 1;
});
