/** Builds the extension for VS Code, as `target/grundy.vsix`. */

import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { TEAVM } from './engine.ts';
import { notices } from './notices.ts';

const stage = resolve('target/extension');

async function bundle(): Promise<void> {
  const options = { bundle: true, minify: true, platform: 'node', target: 'node20', outdir: stage } as const;
  // The server and the runner share one copy of the interpreter.
  await build({ ...options, entryPoints: { interpreter: 'teavm/grundy.js' }, alias: TEAVM });
  await build({
    ...options,
    entryPoints: ['extension', 'server', 'run'].map((name) => `editors/src/${name}.ts`),
    alias: { 'teavm/grundy.js': './interpreter.js' },
    external: ['vscode', './interpreter.js'],
  });
}

/** The version is the program's. */
async function writeManifest(): Promise<void> {
  const version = /<version>(.*?)<\/version>/.exec(await readFile('pom.xml', 'utf8'))?.[1];
  const manifest = JSON.parse(await readFile('editors/package.json', 'utf8')) as object;
  await writeFile(join(stage, 'package.json'), JSON.stringify({ ...manifest, version }, null, 2));
}

await rm(stage, { recursive: true, force: true });
await mkdir(stage, { recursive: true });
await bundle();
await writeFile(join(stage, 'notices.txt'), notices());
await writeManifest();
for (const name of ['README.md', 'language-configuration.json', 'grundy.tmLanguage.json']) {
  await cp(join('editors', name), join(stage, name));
}
// Without this file, vsce warns that it packs everything.
await writeFile(join(stage, '.vscodeignore'), '');
await createVSIX({
  cwd: stage,
  packagePath: resolve('target/grundy.vsix'),
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
