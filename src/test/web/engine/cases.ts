/** The project's own scripts, examples, mistakes and data files, as cases. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from './sides.ts';

const RESOURCES = 'src/test/resources';

function below(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll('\\', '/'))
    .sort();
}

function read(paths: string[]): Record<string, Uint8Array> {
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));
}

function rows(table: string): string[][] {
  const lines = readFileSync(table, 'utf8').split('\n').slice(1, -1);
  return lines.map((line) => line.split('\t'));
}

/** Each script of a folder, with the files that it names. */
export function scripts(folder: string): Case[] {
  const paths = below(folder);
  return paths
    .filter((path) => path.endsWith('.game'))
    .map((name) => {
      const text = readFileSync(name, 'utf8');
      return { name, text, files: read(paths.filter((path) => text.includes(path.replace(/.*\//, '')))), saves: true };
    });
}

export function examples(): Case[] {
  const pages = [...below('docs'), ...below(`${RESOURCES}/golden`)].filter((path) => path.endsWith('.md'));
  return pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```grundy\n(.*?)^```/gms)].map(([, text = ''], i) => {
      const used = below('samples').filter((path) => text.includes(path));
      return { name: `${page.replaceAll('/', ' ')} ${i + 1}.game`, text, files: read(used), saves: true };
    }),
  );
}

export function mistakes(): Case[] {
  const tables = readdirSync(RESOURCES).filter((name) => name.endsWith('mistakes.tsv'));
  return tables.flatMap((table) =>
    rows(`${RESOURCES}/${table}`).map(([text = ''], i) => ({ name: `${table} ${i + 2}.game`, text })),
  );
}

/** Each file is tried as UTF-8, as Notepad's "Unicode", and in Latin-1 if that can spell it. */
export function dataFiles(): Case[] {
  const folder = `${RESOURCES}/files`;
  return ['read.tsv', 'refused.tsv'].flatMap((table) =>
    rows(`${folder}/${table}`).flatMap(([extension, escaped = '', code = ''], i) => {
      const content = escaped
        .replaceAll('⏎', '\n')
        .replaceAll('⇥', '\t')
        .replace(/<U\+(\w{4})>/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
      const saved = [Buffer.from(content), Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le')];
      if (/^[^\u0100-\uffff]*$/.test(content) && /[\u00a0-\u00ff]/.test(content))
        saved.push(Buffer.from(content, 'latin1'));
      return saved.map((bytes, way) => ({
        name: `${table} ${i + 2}, way ${way + 1}.game`,
        text: code.replaceAll('FILE', `"data.${extension}"`),
        files: { [`data.${extension}`]: bytes },
      }));
    }),
  );
}
