/** The computer's files, as the compiled interpreter asks for them. */

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { FileHost } from '../../src/web/engine/core.ts';

/** The interpreter's paths have slashes, and start with one even before the letter of a drive. */
export function fromNative(path: string): string {
  return resolve(path)
    .replaceAll(sep, '/')
    .replace(/^(?!\/)/, '/');
}

export function toNative(path: string): string {
  return sep === '\\' ? path.replace(/^\/(?=[a-z]:)/i, '') : path;
}

function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

export const disk: FileHost = {
  // A pipe or a device might never end.
  read: (path) =>
    orElse(null, () => (statSync(toNative(path)).isFile() ? new Int8Array(readFileSync(toNative(path))) : null)),
  list: (folder) =>
    orElse([], () => readdirSync(toNative(folder))).map((name) =>
      orElse(false, () => statSync(join(toNative(folder), name)).isDirectory()) ? `${name}/` : name,
    ),
};
