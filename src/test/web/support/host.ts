/** A plain static host on the loopback address, which serves a folder under a path and notes what is asked of it. */

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PLAYGROUND = fileURLToPath(new URL('../../../../target/playground', import.meta.url));

const BASE = '/courses/games/';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
};

export interface Host {
  /** The address of the folder, with a slash at its end. */
  readonly url: string;
  /** The path of each file that has been sent whole, from the folder. */
  readonly sent: string[];
  /** What to serve in place of the folder's own files, by their paths. */
  readonly replaced: Map<string, string>;
  close(): Promise<void>;
}

export async function startHost(folder = PLAYGROUND): Promise<Host> {
  const sent: string[] = [];
  const replaced = new Map<string, string>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
    const path = pathname.slice(BASE.length) || 'index.html';
    const content = replaced.get(path) ?? (await readFile(join(folder, path)).catch(() => undefined));
    if (!pathname.startsWith(BASE) || content === undefined) {
      response.writeHead(404).end();
      return;
    }
    sent.push(path);
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'max-age=600');
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    sent,
    replaced,
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
