import type { FileHost } from './core.ts';
import type { Files } from './protocol.ts';

/** The files of one run. What the script writes is seen by the script alone. */
export class Store implements FileHost {
  private files = new Map<string, Int8Array>();

  fill(files: Files): void {
    this.files = new Map([...files].map(([path, bytes]) => [`/${path}`.normalize(), new Int8Array(bytes)]));
  }

  read(path: string): Int8Array | null {
    return this.files.get(path.normalize()) ?? null;
  }

  write(path: string, bytes: Int8Array): void {
    this.files.set(path.normalize(), bytes);
  }

  list(folder: string): string[] {
    const start = folder.endsWith('/') ? folder : `${folder}/`;
    const inside = [...this.files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/s, '/')))].sort();
  }
}
