/** Builds the worker, and the parts that it loads. */

import { build, type BuildOptions } from 'esbuild';
import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';

/** How a bundle finds TeaVM's output. */
export const TEAVM = { teavm: resolve('target/teavm') };

const COPIES = {
  'grundy.wasm': join(TEAVM.teavm, 'grundy.min.wasm'),
  'z3.wasm': 'node_modules/z3-solver/build/z3-built.wasm',
};

/** Gives the paths, below the folder, of what the first answer needs and of what it does not. */
export async function buildEngine(folder: string): Promise<{ core: string[]; optional: string[] }> {
  const options: BuildOptions = {
    bundle: true,
    minify: true,
    target: 'es2022',
    outdir: join(folder, 'engine'),
    alias: TEAVM,
    // Libraries name these for when they run in Node.
    external: ['node:*', 'fs', 'path', 'os', 'worker_threads', 'perf_hooks', 'crypto'],
    logLevel: 'error',
  };
  const part = { ...options, globalName: 'grundyPart' };
  await Promise.all([
    build({ ...options, entryPoints: { worker: 'src/web/engine/worker.ts' } }),
    build({ ...part, entryPoints: { interpreter: 'teavm/grundy.js', prover: 'src/web/engine/prover.ts' } }),
    // Where elkjs finds no document, it takes the worker's messages for its own.
    build({ ...part, entryPoints: { layout: 'src/web/engine/layout.ts' }, define: { document: '{}' } }),
  ]);
  await Promise.all(Object.entries(COPIES).map(([name, from]) => copyFile(from, join(folder, 'engine', name))));
  const paths = (...names: string[]) => names.map((name) => `engine/${name}`);
  return {
    core: paths('worker.js', 'grundy.wasm'),
    optional: paths('interpreter.js', 'layout.js', 'prover.js', 'z3.wasm'),
  };
}
