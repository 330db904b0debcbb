/** Binaryen takes a sixth off TeaVM's WebAssembly, which is most of what the first answer waits for. */

import { execFileSync } from 'node:child_process';

const FEATURES = ['gc', 'reference-types', 'exception-handling', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext'];

execFileSync(
  process.execPath,
  [
    'node_modules/binaryen/bin/wasm-opt',
    ...FEATURES.map((feature) => `--enable-${feature}`),
    '-Oz',
    'target/teavm/grundy.wasm',
    '--output=target/teavm/grundy.min.wasm',
  ],
  { stdio: 'inherit' },
);
