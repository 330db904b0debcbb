/** The third-party notices that go with the page and with the extension. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const OF_THE_JAR = 'target/classes/META-INF/notices';

function section(title: string, path: string): string {
  return `==== ${title} ====\n\n${readFileSync(path, 'utf8').trim()}\n`;
}

/** Each package that is not only for building. */
function ofPackages(): string[] {
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8')) as { packages: Record<string, { dev?: true }> };
  return Object.entries(lock.packages)
    .filter(([folder, { dev }]) => folder !== '' && !dev)
    .map(([folder]) => {
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      if (!licence) throw new Error(`${folder} has no licence to pass on`);
      return section(folder.replace(/.*node_modules\//, 'npm: '), join(folder, licence));
    });
}

function ofTheJar(): string[] {
  return readdirSync(OF_THE_JAR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.html'))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => section(`grundy.jar: ${path.slice(OF_THE_JAR.length + 1)}`, path));
}

export function notices(): string {
  return [
    "Third-party notices\n\ngrundy's playground and its extension for VS Code hold parts of the software below.\n",
    section('TeaVM', 'src/browser/notices/TeaVM.txt'),
    ...ofPackages(),
    ...ofTheJar(),
  ].join('\n');
}
