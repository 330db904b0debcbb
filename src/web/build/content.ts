/** Gathers the samples and the manual, which the page carries inside its code. */

import { readFileSync } from 'node:fs';
import { CONTENTS, type ManualFiles } from '../page/panels/contents.ts';
import type { Sample } from '../page/samples.ts';

function read(path: string): string {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
}

/** In the order of the table in `samples/README.md`. */
export function readSamples(): Sample[] {
  const rows = read('samples/README.md').matchAll(/^\| \[.+\]\((.+\.game)\) \| (.+) \|$/gm);
  return Array.from(rows, ([, path = '', teaches = '']) => ({ path, teaches, text: read(`samples/${path}`) }));
}

export function readManual(): ManualFiles {
  const pages = CONTENTS.map(({ page }) => page);
  const pictures = pages.flatMap((page) =>
    Array.from(read(`docs/${page}`).matchAll(/!\[[^\]]*\]\((.+?\.svg)\)/g), ([, path = '']) => path),
  );
  return Object.fromEntries([...pages, ...pictures].map((path) => [path, read(`docs/${path}`)]));
}
