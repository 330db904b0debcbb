import { unzipSync } from 'fflate';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';

/** A new folder with these files, which lasts for the tests of one file. Its name has a space and an accent. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grundy é ')));
  after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The extension's folder, as VS Code would unpack it, far from any `node_modules`. */
export function unpackExtension(): string {
  return join(folderWith(unzipSync(readFileSync('target/grundy.vsix'))), 'extension');
}
