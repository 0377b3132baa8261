import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';

const PAGE = '<!doctype html><title>Hangman</title>';
const root = mkdtempSync(join(tmpdir(), 'hangman-'));
const inSite = (name) => join(root, 'site', name);
let server, port;

// The built command in a process of its own, beside a site that the tests may change.
beforeAll(async () => {
  cpSync('dist/command', join(root, 'command'), { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(root, 'site-notes.txt'), 'not for the web');
  mkdirSync(inSite('assets'), { recursive: true });
  writeFileSync(inSite('index.html'), PAGE);
  writeFileSync(inSite('index.html.gz'), gzipSync(PAGE));
  writeFileSync(inSite('assets/a b.js'), 'start()');
  // More than a socket's buffers hold, so that a download can be cancelled midway.
  writeFileSync(inSite('large.png'), Buffer.alloc(16_000_000));
  server = spawn(process.execPath, [join(root, 'command/command.js'), '--port', '0']);
  port = Number(String(await once(server.stdout, 'data')).match(/:(\d+)\//)[1]);
});

afterAll(() => {
  server.kill();
  rmSync(root, { recursive: true });
});

async function ask(path, headers = {}, method = 'GET') {
  const asking = request({ host: '127.0.0.1', port, path, headers, method, agent: false });
  const [response] = await once(asking.end(), 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, body: String(bytes) };
}

const get = (path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`;

test('the page is revalidated and assets are kept for ever', async () => {
  expect(await ask('/?from=app')).toMatchObject({
    status: 200,
    body: PAGE,
    headers: {
      'cache-control': 'no-cache',
      'content-type': 'text/html;charset=utf-8',
      'x-content-type-options': 'nosniff',
    },
  });
  expect((await ask('/assets/a%20b.js')).headers).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': 'text/javascript;charset=utf-8',
  });
  expect((await ask('/assets/../index.html')).headers['cache-control']).toBe('no-cache');
  expect((await ask('/assets/missing.js')).headers['cache-control']).toBeUndefined();
});

test('a gzipped twin goes to those who take it', async () => {
  const { headers, bytes } = await ask('/', { 'accept-encoding': 'br, gzip;q=0.5' });
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': 'text/html;charset=utf-8',
    vary: 'Accept-Encoding',
  });
  expect(String(gunzipSync(bytes))).toBe(PAGE);
  expect((await ask('/', { 'accept-encoding': 'gzip;q=0' })).body).toBe(PAGE);
  expect((await ask('/assets/a%20b.js', { 'accept-encoding': 'gzip' })).body).toBe('start()');
});

test('a file is sent again only once it has changed, and is missed once it has gone', async () => {
  writeFileSync(inSite('sw.js'), 'old');
  const { etag } = (await ask('/sw.js')).headers;
  const again = () => ask('/sw.js', { 'if-none-match': etag });
  expect(await again()).toMatchObject({ status: 304, body: '', headers: { etag } });
  writeFileSync(inSite('sw.js'), 'newer');
  expect(await again()).toMatchObject({ status: 200, body: 'newer' });
  rmSync(inSite('sw.js'));
  expect((await again()).status).toBe(404);
});

test('HEAD gets the headers alone, and other methods are refused', async () => {
  expect(await ask('/', { range: 'bytes=10-5' }, 'HEAD')).toMatchObject({
    status: 200,
    body: '',
    headers: { 'content-length': String(PAGE.length) },
  });
  expect(await ask('/', {}, 'POST')).toMatchObject({
    status: 405,
    headers: { allow: 'GET, HEAD' },
  });
});

test.each([
  'bytes=10-5',
  'bytes=0-0',
  'bytes=-5',
  'bytes=999-',
  'bytes=0-1,3-4',
  'bytes=5--1',
  'x',
])('the range %s gets the whole file', async (range) => {
  expect(await ask('/', { range })).toMatchObject({ status: 200, body: PAGE });
});

test.each([
  ['/%', 400],
  ['/%ff', 400],
  ['/%00', 400],
  ['*', 404],
  ['/assets', 404],
  ['/assets/', 404],
  ['/index.html/more', 404],
  ['/../site-notes.txt', 404],
  ['/%2e%2e%2fsite-notes.txt', 404],
  ['/..%5csite-notes.txt', 404],
  [`/${'a'.repeat(300)}`, 404],
])('the path %s gets a %i', async (path, status) => {
  expect(await ask(path, { 'accept-encoding': 'gzip' })).toMatchObject({ status, body: '' });
});

test.skipIf(process.platform === 'win32')('a file that cannot be read gets a 500', async () => {
  symlinkSync('loop', inSite('loop'));
  expect((await ask('/loop')).status).toBe(500);
});

test('a client that asks without waiting gets a hundred answers at most', async () => {
  const socket = connect(port, '127.0.0.1').end(get('/').repeat(150));
  expect((await text(socket)).match(/200 OK/g)).toHaveLength(100);
});

test.runIf(existsSync('/proc/self/fd'))('cancelled downloads leave no file open', async () => {
  for (let count = 0; count < 5; count += 1) {
    const socket = connect(port, '127.0.0.1');
    socket.write(get('/large.png').repeat(2));
    await once(socket, 'data');
    socket.resetAndDestroy();
  }
  expect((await ask('/')).status).toBe(200);
  const folder = `/proc/${server.pid}/fd`;
  const open = () => readdirSync(folder).map((fd) => readlinkSync(join(folder, fd)));
  await expect.poll(open).not.toContain(inSite('large.png'));
});
