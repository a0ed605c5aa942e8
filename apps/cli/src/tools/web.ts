import { whole } from '@oddsmith/kit';
import { defineTool, notice, onInterrupt, out } from '@oddsmith/kit/node';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';

const HOST = '127.0.0.1';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** The site by address. Requests are only ever looked up here, and never reach the disk. */
function loadSite(): Map<string, { type: string; body: Buffer }> {
  const folder = join(__dirname, 'site');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => extname(file) in TYPES,
  );
  return new Map(
    files.map((file) => [
      `/${file.replaceAll(sep, '/')}`,
      { type: TYPES[extname(file)], body: readFileSync(join(folder, file)) },
    ]),
  );
}

async function serveSite(port: number): Promise<void> {
  const site = loadSite();
  // Loaded only here, since every other command would pay for it at start-up.
  const { createServer } = await import('node:http');
  const server = createServer(({ method, url = '' }, response) => {
    const path = url.split('?')[0];
    const file = site.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    else
      response
        .writeHead(200, { 'Content-Type': file.type, 'X-Content-Type-Options': 'nosniff' })
        .end(file.body);
  });
  const signal = onInterrupt();
  try {
    await once(server.listen(port, HOST), 'listening').catch((cause: NodeJS.ErrnoException) => {
      const reason = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.message;
      throw new Error(
        `Cannot serve on --port ${port}: ${reason}. Leave the flag out to get a free port.`,
        { cause },
      );
    });
    out(`http://${HOST}:${(server.address() as AddressInfo).port}/\n`);
    notice('Serving the playground. Ctrl-C stops it.');
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    server.close().closeAllConnections();
  }
}

export const webTool = defineTool<{ port?: number }>({
  about: `serve the playground on ${HOST}`,
  example: '--port 8080',
  settings: { port: { kind: whole(1, 65_535), about: 'the port (default: a free one)' } },
  run: ({ port = 0 }) => serveSite(port),
});
