import { createReadStream } from 'node:fs';
import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import send from 'send';
import { filesIn } from '@/scripts/files-in.mjs';
import { GZIPPED_TYPES } from '@/scripts/pack-site.mjs';
import { BASE_PATH, findSite, readSiteFile } from '../site/built-site';
import { decodePath, refuse } from './refuse';

/** RFC 9110 says that the last N bytes of a shorter file are the whole file. `send` would answer 416. */
function shortenSuffixRanges({ headers }: IncomingMessage, size: number): void {
  headers.range &&= headers.range.replace(
    /([=,][ \t]*)-(\d+)/g,
    (_, before: string, length: string) => `${before}-${Math.min(Number(length), size)}`,
  );
}

function refuseFile(response: ServerResponse, status: number): void {
  if (response.headersSent) return void response.destroy();
  // These describe the file, which is not what is being sent.
  for (const name of ['Cache-Control', 'Content-Encoding', 'Content-Length', 'ETag', 'Last-Modified'])
    response.removeHeader(name);
  if (status < 500) return refuse(response, status, `${STATUS_CODES[status]}.`);
  response.removeHeader('Content-Range');
  refuse(response, 503, 'The server cannot read that file right now. Try again.', { 'Retry-After': '1' });
}

function acceptsGzip({ headers }: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(headers['accept-encoding'] ?? '');
}

/** An installed package stores `file` gzipped. Browsers take it as it is, and it is unpacked for any other client. */
function sendGzipped(response: ServerResponse, root: string, file: string): void {
  response.setHeader('Content-Type', GZIPPED_TYPES[extname(file)] ?? '').setHeader('Vary', 'Accept-Encoding');
  if (acceptsGzip(response.req))
    return sendFile(response.setHeader('Content-Encoding', 'gzip'), root, `${file}.gz`);
  const stored = createReadStream(`${root}${file}.gz`)
    .on('error', () => refuseFile(response, 503))
    .on('open', () => pipeline(stored, createGunzip(), response, () => {}));
}

function sendFile(response: ServerResponse, root: string, file: string): void {
  const request = response.req;
  send(request, encodeURI(file), { root })
    .on('file', (_path, { size }) => shortenSuffixRanges(request, size))
    .on('error', ({ status }) => refuseFile(response, status))
    .pipe(response);
}

/** Serves the files of the built site. */
export function createSiteListener(): RequestListener {
  const folder = findSite();
  const notFound = readSiteFile('404.html');
  const files = new Set(filesIn(folder).map((file) => `/${file}`));
  return (request, response) => {
    const [, rawPath = '', query = ''] = /^([^?]*)(.*)/s.exec(request.url ?? '') ?? [];
    const path = decodePath(rawPath) ?? rawPath;
    const file = [path, `${path}index.html`, `${path}/index.html`].find(
      (name) => !name.endsWith('.gz') && (files.has(name) || files.has(`${name}.gz`)),
    );
    if (!file) response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound);
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      refuse(
        response,
        405,
        `This is a page or a file of the site. The endpoints are under ${BASE_PATH}/api/.`,
        {
          Allow: 'GET, HEAD',
        },
      );
    // The service worker's scope, like every page's address, ends in a slash.
    else if (file === `${path}/index.html`)
      response.writeHead(307, { Location: `${BASE_PATH}${encodeURI(path)}/${query}` }).end();
    else {
      const lasting = file.startsWith('/_next/static/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      (files.has(file) ? sendFile : sendGzipped)(response, folder, file);
    }
  };
}

/** Takes the base path off each request, and gives those under `/api/` to `api`. */
export function siteWithApi(site: RequestListener, api: RequestListener): RequestListener {
  return (request, response) => {
    if (request.url?.startsWith(`${BASE_PATH}/`)) request.url = request.url.slice(BASE_PATH.length);
    (request.url?.startsWith('/api/') ? api : site)(request, response);
  };
}
