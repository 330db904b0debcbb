/** A worker that holds one interpreter. */

import { load } from 'teavm/wasm-runtime.js';
import { REFUSED, type Core, type Host, type Run } from './core.ts';
import type { Fault, News, Reply, Request, Services } from './messages.ts';
import { download, loadPart } from './parts.ts';
import type { Part, Status } from './protocol.ts';
import { image, png, surface } from './rasters.ts';
import { Store } from './store.ts';

const INTERNAL_ERROR = -32603;

function post(message: News | Reply): void {
  self.postMessage(message);
}

/** An older browser cannot compile WebAssembly with garbage collection, and gets JavaScript, which is slower. */
async function loadCore(bytes: ArrayBuffer): Promise<Core> {
  const isUsable = 'WebAssembly' in self && WebAssembly.validate(bytes);
  return isUsable ? (await load(bytes)).exports : loadPart('interpreter');
}

/** Tells the page what the script waits for. It gives null if that cannot be had. */
function onDemand<T>(part: Part, make: () => T): () => T | null {
  let made: T | null = null;
  return () => {
    if (made === null) {
      post({ type: 'progress', states: 0, loading: part });
      try {
        made = make();
      } catch (failure) {
        console.warn(failure);
      }
      post({ type: 'progress', states: 0 });
    }
    return made;
  };
}

function servicesOf(core: Core): Services {
  const store = new Store();
  const z3 = onDemand('prover', () => loadPart('prover').start(download('z3.wasm')));
  const elk = onDemand('layout', () => loadPart('layout'));
  const files = { read: store.read.bind(store), list: store.list.bind(store) };
  const host: Host = {
    ...files,
    write: store.write.bind(store),
    send: (json) => post(JSON.parse(json) as News),
    progress: (states, fraction) => post({ type: 'progress', states, ...(fraction >= 0 && { fraction }) }),
    prover: () => z3()?.open() ?? null,
    layOut: (...graph) => elk()?.layOut(...graph) ?? null,
    surface,
    image,
    png,
  };
  const sent: string[] = [];
  let server: ReturnType<Core['serve']> | undefined;
  let latest: Run;
  return {
    run(script, files, lastWanted) {
      store.fill(files);
      latest = core.prepare(host, script.name, script.text);
      return latest.run(lastWanted) as Status;
    },
    save: (id, format) => new Uint8Array(latest.save(id, format)),
    act: (id, line) => latest.act(id, line),
    decode: (name, bytes) => core.decode(files, name, new Int8Array(bytes)),
    setFiles: (files) => store.fill(files),
    receive(message) {
      server ??= core.serve({ ...files, send: (json) => sent.push(json) });
      try {
        server.receive(message);
      } catch (overflow) {
        // The server keeps only the texts, so it can go on. A request must still have its answer.
        const { id } = JSON.parse(message) as { id?: unknown };
        const error = { code: INTERNAL_ERROR, message: String(overflow) };
        if (id !== undefined) sent.push(JSON.stringify({ jsonrpc: '2.0', id, error }));
      }
      return sent.splice(0);
    },
  };
}

/** No engine gives these a class of their own, so they are known by their words. */
function faultOf(message: string): Fault {
  if (message.startsWith(REFUSED)) return 'refusal';
  if (/call stack|too much recursion|stack overflow/i.test(message)) return 'stack';
  return /memory|allocation|too (large|big)|invalid (array|string) length|BigInt size/i.test(message)
    ? 'memory'
    : 'internal';
}

let services: Promise<Services> | undefined;

/** The first message is the WebAssembly, and each of the others is a request. */
self.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer | Request>) => {
  if (data instanceof ArrayBuffer) {
    services = loadCore(data).then(servicesOf);
    return;
  }
  services?.then(
    (loaded) => {
      try {
        post({
          type: 'returned',
          value: (loaded[data.service] as (...items: unknown[]) => unknown)(...data.arguments),
        });
      } catch (failure) {
        const message = String(failure instanceof Error ? failure.message : failure);
        post({ type: 'failed', fault: faultOf(message), detail: message.replace(REFUSED, '') });
      }
    },
    (failure: unknown) => post({ type: 'failed', fault: 'download', detail: String(failure) }),
  );
});
