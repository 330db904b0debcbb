/** What a worker loads only when it must. It cannot wait for a promise then, so each load blocks. */

import type { Core } from './core.ts';

/** Each is built as a script of its own, which leaves its exports in `grundyPart`. */
interface Parts {
  interpreter: Core;
  prover: typeof import('./prover.ts');
  layout: typeof import('./layout.ts');
}

declare function importScripts(url: string): void;
declare const grundyPart: unknown;

export function loadPart<Name extends keyof Parts>(name: Name): Parts[Name] {
  importScripts(`${name}.js`);
  return grundyPart as Parts[Name];
}

export function download(url: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.statusText}`);
  return request.response as ArrayBuffer;
}
