/** Runs a script on the JVM or in Chromium, and gives all that the page would be told. */

import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import type { Browser, Page } from 'playwright-core';
import type { Engine, Outcome, Status } from '../../../web/engine/protocol.ts';
import { startHost, type Host } from '../support/host.ts';

export interface Case {
  readonly name: string;
  readonly text: string;
  readonly files?: Readonly<Record<string, Uint8Array>>;
  /** Whether each result is also saved in each of its formats. */
  readonly saves?: boolean;
}

export type Told = Outcome | { type: 'file'; format: string; text: string } | { type: 'ended'; status: Status };

export interface Side {
  run(script: Case): Promise<Told[]>;
  close(): Promise<void>;
}

export function startJvm(): Side {
  const classPath = ['target/grundy.jar', 'target/test-classes'].join(delimiter);
  const java = spawn('java', ['-XX:+UseSerialGC', '-cp', classPath, 'dev.grundy.playground.OnTheJvm'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(java.stdout)[Symbol.asyncIterator]();
  return {
    async run({ name, text, files = {}, saves = false }) {
      const fields = [String(saves), name, text, ...Object.entries(files).flat()];
      java.stdin.write(`${fields.map((field) => Buffer.from(field).toString('base64')).join(' ')}\n`);
      const told: Told[] = [];
      while (told.at(-1)?.type !== 'ended') {
        const next = JSON.parse((await lines.next()).value);
        if (next.type !== 'started') told.push(next);
      }
      return told;
    },
    async close() {
      java.stdin.end();
    },
  };
}

declare global {
  const engine: Engine;
}

/** The built engine on an empty page. Where the WebAssembly is not valid, it runs as JavaScript. */
export async function startEngine(
  browser: Browser,
  target: 'WebAssembly' | 'JavaScript',
): Promise<Side & { page: Page; host: Host }> {
  const contents = "import { createEngine } from './client.ts'; globalThis.engine = createEngine();";
  const bundle = await build({ stdin: { contents, resolveDir: 'src/web/engine' }, bundle: true, write: false });
  const host = await startHost();
  host.replaced.set('index.html', '<script src="bare.js"></script>');
  // tsx keeps the names of functions by a helper, which those that are sent to the page then call.
  host.replaced.set('bare.js', `globalThis.__name = (f) => f; ${bundle.outputFiles[0]?.text}`);
  if (target === 'JavaScript') host.replaced.set('engine/grundy.wasm', 'for a newer browser');
  const page = await browser.newPage();
  await page.goto(host.url);
  return {
    page,
    host,
    run: async ({ files = {}, ...script }) =>
      JSON.parse(await page.evaluate(inThePage, { ...script, files: Object.entries(files).map(asNumbers) })),
    async close() {
      await page.close();
      await host.close();
    },
  };
}

function asNumbers([path, bytes]: [string, Uint8Array]) {
  return { path, bytes: [...bytes] };
}

async function inThePage(script: Omit<Case, 'files'> & { files: ReturnType<typeof asNumbers>[] }): Promise<string> {
  const outcomes: Outcome[] = [];
  const files = new Map(script.files.map(({ path, bytes }) => [path, new Uint8Array(bytes)]));
  const status = await engine.run(script, files, { outcomes: (some) => outcomes.push(...some), progress() {} });
  const told: Told[] = [];
  for (const outcome of outcomes) {
    told.push(outcome);
    if (outcome.type !== 'result' || !script.saves) continue;
    for (const format of outcome.formats.filter((it) => it !== 'png')) {
      const text = await engine.export(outcome.id, format).then(
        (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
        (refusal: Error) => refusal.message,
      );
      told.push({ type: 'file', format, text });
    }
  }
  return JSON.stringify([...told, { type: 'ended', status }]);
}
