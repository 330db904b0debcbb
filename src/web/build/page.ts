/** Builds the playground, as a folder of static files, in `target/playground/`. */

import { build, type BuildOptions, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Asset } from '../page/offline/messages.ts';
import { readManual, readSamples } from './content.ts';
import { buildEngine } from './engine.ts';
import { notices } from './notices.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const source = join(root, 'src/web/page');
const out = join(root, 'target/playground');

const common: BuildOptions = { absWorkingDir: root, bundle: true, minify: true, target: 'es2022', charset: 'utf8' };

/** Every browser that can run the page reads woff2, so KaTeX's other two copies of each font are left out. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  setup(builder) {
    builder.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ''),
      loader: 'css',
    }));
  },
};

function fromOut(path: string): string {
  return relative(out, path).replaceAll(sep, '/');
}

/** Bundles a module, and gives the paths of its code and of its style sheet. */
async function bundle(entry: string, options: BuildOptions): Promise<{ code: string; style: string }> {
  const { metafile } = await build({
    ...common,
    ...options,
    entryPoints: [join(source, entry)],
    outdir: join(out, 'page'),
    entryNames: '[name]-[hash]',
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  const [code, output] = outputs.find(([, { entryPoint }]) => entryPoint === `src/web/page/${entry}`) ?? [];
  if (!code) throw new Error(`esbuild made nothing of ${entry}`);
  // The entry's style sheet already holds the styles of the modules that are loaded later.
  for (const [path] of outputs) if (path.endsWith('.css') && path !== output?.cssBundle) await rm(join(root, path));
  return { code: fromOut(join(root, code)), style: fromOut(join(root, output?.cssBundle ?? '')) };
}

async function buildPage(): Promise<void> {
  const guard = await bundle('guard.ts', { format: 'iife', target: 'es2015' });
  const main = await bundle('main.ts', {
    format: 'esm',
    splitting: true,
    loader: { '.woff2': 'file' },
    plugins: [woff2Only],
    define: { SAMPLES: JSON.stringify(readSamples()), MANUAL: JSON.stringify(JSON.stringify(readManual())) },
  });
  const html = await readFile(join(source, 'index.html'), 'utf8');
  await writeFile(
    join(out, 'index.html'),
    html.replace('%GUARD%', guard.code).replace('%MAIN%', main.code).replace('%STYLE%', main.style),
  );
  await copyFile(join(source, 'icon.svg'), join(out, 'icon.svg'));
}

/** It lists every other file with its hash, so any change makes it a new service worker. */
async function buildServiceWorker(optional: readonly string[]): Promise<void> {
  const assets: Asset[] = [];
  for (const entry of await readdir(out, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const hash = createHash('sha256').update(await readFile(file));
    const path = fromOut(file);
    assets.push({ path, integrity: `sha256-${hash.digest('base64')}`, isOptional: optional.includes(path) });
  }
  await build({
    ...common,
    entryPoints: [join(source, 'offline/service-worker.ts')],
    outfile: join(out, 'service-worker.js'),
    define: { ASSETS: JSON.stringify(assets.sort((a, b) => (a.path < b.path ? -1 : 1))) },
  });
}

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });
const { optional } = await buildEngine(out);
await buildPage();
await writeFile(join(out, 'notices.txt'), notices());
await buildServiceWorker(optional);
