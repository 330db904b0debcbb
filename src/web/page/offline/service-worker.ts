/**
 * Serves the page from a cache. Each file is fetched and kept under the hash of its content, so the files of two
 * deployments never mix, and one that has not changed is not fetched again.
 */

import type { Asset, Request as PageRequest } from './messages.ts';

/** The build fills this in. */
declare const ASSETS: readonly Asset[];

/** The little that is needed of a service worker's types, which cannot be loaded together with a window's. */
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Extendable;
  activate: Extendable;
  message: Extendable & MessageEvent<PageRequest>;
  fetch: Extendable & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
const assets = new Map(ASSETS.map((asset) => [new URL(asset.path, scope).href, asset]));

/** One host may have several playgrounds. */
const openCache = () => caches.open(`grundy ${scope}`);

function keyOf({ path, integrity }: Asset): string {
  return new URL(`${path}?${encodeURIComponent(integrity)}`, scope).href;
}

async function fromCache(asset: Asset): Promise<Response | undefined> {
  return (await openCache()).match(keyOf(asset));
}

async function fromHost(asset: Asset, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(asset.path, scope), { cache, mode: 'same-origin', integrity: asset.integrity });
  if (!response.ok) throw new Error(`${asset.path}: ${response.status}`);
  // A host may redirect index.html, and a browser refuses a redirected response from a cache.
  const content = await response.blob();
  return new Response(content, {
    headers: { 'Content-Type': response.headers.get('Content-Type') ?? '', 'Content-Length': String(content.size) },
  });
}

async function store(asset: Asset, response: Response): Promise<void> {
  await (await openCache()).put(keyOf(asset), response);
}

async function keep(asset: Asset, cache: RequestCache): Promise<void> {
  if (!(await fromCache(asset))) await store(asset, await fromHost(asset, cache));
}

async function activate(): Promise<void> {
  await self.clients.claim();
  const cache = await openCache();
  const wanted = new Set(ASSETS.map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  // What the first visit used before there was a service worker is in the browser's own cache.
  await Promise.allSettled(ASSETS.map((asset) => keep(asset, 'only-if-cached')));
}

async function serve(asset: Asset): Promise<Response> {
  const kept = await fromCache(asset).catch(() => undefined);
  if (kept) return kept;
  const response = await fromHost(asset, 'no-cache');
  // A full store is no reason to withhold the file.
  await store(asset, response.clone()).catch(() => undefined);
  return response;
}

async function answer({ data, ports }: MessageEvent<PageRequest>): Promise<void> {
  if (data === 'take_over') await self.skipWaiting();
  const kept = await Promise.all(ASSETS.map(fromCache));
  ports[0]?.postMessage(ASSETS.filter((_, index) => !kept[index]).map(({ path }) => path));
}

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all(ASSETS.filter(({ isOptional }) => !isOptional).map((asset) => keep(asset, 'no-cache'))));
});
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(answer(event)));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asset = assets.get(origin + pathname.replace(/\/$/, '/index.html'));
  if (asset && event.request.method === 'GET') event.respondWith(serve(asset));
});
