import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { codeOf, Failure } from './failure.ts';
import { filesIn } from './files.ts';

/** Seen from the built command. */
export const SITE = fileURLToPath(new URL('../site', import.meta.url));

function explain(error: unknown, host: string, port: number): string {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') {
    return `port ${port} is already in use, perhaps by another hangman. Stop that program, or choose another port with --port ${port === 65535 ? port - 1 : port + 1}.`;
  }
  if (code === 'EACCES') return `you may not use port ${port}. Choose one above 1023 with --port.`;
  return `cannot listen on "${host}" (${code}). Give an address of this machine with --host.`;
}

/** The addresses to type into a browser. */
function addresses(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const cards = Object.values(networkInterfaces()).flatMap((card) => card ?? []);
  return cards.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

/** Resolves to the URLs under which the game can now be reached. */
export async function serve(host: string, port: number): Promise<string[]> {
  const server = createServer(filesIn(SITE));
  // Answers wait in memory for a client that keeps asking and never reads.
  server.maxRequestsPerSocket = 100;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Failure(explain(error, host, port));
  }
  const bound = server.address();
  const actual = typeof bound === 'object' && bound ? bound.port : port;
  return addresses(host).map((address) => `http://${address}:${actual}/`);
}

/** Where no browser can be started, the printed address still serves. */
export function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
