import { existsSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import { codeOf } from './failure.ts';

interface Answer {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: Buffer;
}

const STATUS_BY_CODE: Record<string, number> = {
  ENOENT: 404,
  ENOTDIR: 404,
  ENAMETOOLONG: 404,
  // A null byte in the path.
  ERR_INVALID_ARG_VALUE: 400,
};

function statusFor(error: unknown): number {
  if (error instanceof URIError) return 400;
  return STATUS_BY_CODE[codeOf(error)] ?? 500;
}

function takesGzip({ headers }: IncomingMessage): boolean {
  const [listed, quality = '1'] =
    /\bgzip\b(?:\s*;\s*q=([\d.]+))?/i.exec(headers['accept-encoding'] ?? '') ?? [];
  return listed !== undefined && Number(quality) > 0;
}

function typeOf(file: string): string {
  const type = lookup(file) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type};charset=utf-8` : type;
}

function answer(folder: string, request: IncomingMessage): Answer {
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return { status: 405, headers: { Allow: 'GET, HEAD' } };
  const path = decodeURIComponent((request.url ?? '').replace(/\?.*/, ''));
  const file = join(folder, path, path.endsWith('/') ? 'index.html' : '');
  if (!file.startsWith(join(folder, sep))) return { status: 404 };

  const gzip = takesGzip(request) && existsSync(`${file}.gz`);
  const sent = gzip ? `${file}.gz` : file;
  const stats = statSync(sent);
  if (!stats.isFile()) return { status: 404 };

  // Files under assets carry a hash in their names; all others must be checked for an update.
  const hashed = file.startsWith(join(folder, 'assets', sep));
  const caching = {
    'Cache-Control': hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    ETag: `W/"${stats.size}-${stats.mtime.getTime()}"`,
    Vary: 'Accept-Encoding',
  };
  if (request.headers['if-none-match']?.includes(caching.ETag))
    return { status: 304, headers: caching };

  const body = readFileSync(sent);
  const headers = {
    ...caching,
    ...(gzip && { 'Content-Encoding': 'gzip' }),
    'Content-Length': body.length,
    'Content-Type': typeOf(file),
    'Last-Modified': stats.mtime.toUTCString(),
    'X-Content-Type-Options': 'nosniff',
  };
  return { status: 200, headers, body };
}

/**
 * Answers with the files in a folder, looked up per request so that a new build needs no restart.
 * They are all small, so each is read in one go and sent whole, as HTTP allows whatever `Range`
 * asks. That way no file is open while a client is slow or gone.
 */
export function filesIn(folder: string): RequestListener {
  return (request, response) => {
    try {
      const { status, headers, body } = answer(folder, request);
      response.writeHead(status, headers).end(body);
    } catch (error) {
      response.writeHead(statusFor(error)).end();
    }
  };
}
