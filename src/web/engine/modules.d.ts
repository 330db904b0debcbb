/** TeaVM's output, and libraries that come without types. The build says where each is. */

declare module 'teavm/grundy.js' {
  type Core = import('./core.ts').Core;
  export const serve: Core['serve'];
  export const prepare: Core['prepare'];
  export const decode: Core['decode'];
}

declare module 'teavm/wasm-runtime.js' {
  export function load(bytes: ArrayBuffer): Promise<{ exports: import('./core.ts').Core }>;
}

declare module 'elkjs/lib/elk-worker.min.js' {
  /** The public interface answers by a promise. This handler behind it answers at once. */
  export class Worker {
    onmessage: () => void;
    dispatcher: { dispatch(request: { data: object }): void };
  }
}

declare module 'z3-solver/build/z3-built.js' {
  export default function initialise(module: object): Promise<unknown>;
}
