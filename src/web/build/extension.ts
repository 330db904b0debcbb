/** Builds the extension for VS Code, as `target/grundy.vsix`. */

import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { TEAVM } from './engine.ts';

const stage = resolve('target/extension');

/** Gives the paths of the files that went into the bundles. */
async function bundle(): Promise<string[]> {
  const options = { bundle: true, minify: true, platform: 'node', target: 'node20', outdir: stage } as const;
  // The server and the runner share one copy of the interpreter.
  await build({ ...options, entryPoints: { interpreter: 'teavm/grundy.js' }, alias: TEAVM });
  const { metafile } = await build({
    ...options,
    entryPoints: ['extension', 'server', 'run'].map((name) => `editors/src/${name}.ts`),
    alias: { 'teavm/grundy.js': './interpreter.js' },
    external: ['vscode', './interpreter.js'],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** The notices of the Java libraries, and the licence of each package in the bundles. */
async function copyNotices(inputs: readonly string[]): Promise<void> {
  await cp('target/classes/META-INF/notices', join(stage, 'notices'), { recursive: true });
  for (const folder of new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))) {
    const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} has no licence to pass on`);
    await cp(join(folder, licence), join(stage, 'notices/npm', `${folder.replace(/.*node_modules\//, '')}.txt`));
  }
}

/** The version is the program's. */
async function writeManifest(): Promise<void> {
  const version = /<version>(.*?)<\/version>/.exec(await readFile('pom.xml', 'utf8'))?.[1];
  const manifest = JSON.parse(await readFile('editors/package.json', 'utf8')) as object;
  await writeFile(join(stage, 'package.json'), JSON.stringify({ ...manifest, version }, null, 2));
}

await rm(stage, { recursive: true, force: true });
await mkdir(stage, { recursive: true });
await copyNotices(await bundle());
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
