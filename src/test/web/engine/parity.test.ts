/** The browser must tell the page just what the JVM would: each result, figure, file and error. */

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../support/chromium.ts';
import { arithmetic } from './arithmetic.ts';
import { dataFiles, examples, mistakes, scripts } from './cases.ts';
import { startEngine, startJvm, type Case, type Side, type Told } from './sides.ts';

const SEED = Number(process.env.SEED ?? 1);

const ARITHMETIC = arithmetic(SEED, 100);

const CASES: Record<string, Case[]> = {
  'the samples': scripts('samples'),
  "the manual's examples": examples(),
  'the test scripts': scripts('src/test/resources/scripts').map((script) => ({ ...script, saves: false })),
  'the mistakes': mistakes(),
  'the data files': [...scripts('src/test/resources/files'), ...dataFiles()],
  'random arithmetic': ARITHMETIC,
};

/** JavaScript is several times slower, so it is spared what is there only for its size. */
function isLarge({ name, text }: Case): boolean {
  return name.endsWith('-full.game') || name.includes('mistakes') || /^(prove|formula)\b/m.test(text);
}

let browser: Browser;
let jvm: Side;
const expected = new Map<Case, Promise<Told[]>>();

before(async () => {
  browser = await launchChromium();
  jvm = startJvm();
});

after(() => Promise.all([jvm.close(), browser.close()]));

function onTheJvm(script: Case): Promise<Told[]> {
  const told = expected.get(script) ?? jvm.run(script);
  expected.set(script, told);
  return told;
}

for (const target of ['WebAssembly', 'JavaScript'] as const) {
  test(`${target} agrees with the JVM`, async (t) => {
    const engine = await startEngine(browser, target);
    t.after(() => engine.close());
    for (const [topic, all] of Object.entries(CASES)) {
      const cases = all.filter((script) => target === 'WebAssembly' || !isLarge(script));
      if (cases.length === 0) continue;
      await t.test(`on ${topic}`, async () => {
        for (const script of cases) {
          const [theirs, ours] = await Promise.all([onTheJvm(script), engine.run(script)]);
          theirs.forEach((told, i) => assert.deepEqual({ [script.name]: ours[i] }, { [script.name]: told }));
        }
      });
    }
    assert.equal(engine.host.sent.includes('engine/interpreter.js'), target === 'JavaScript');
  });
}

test('the random arithmetic is worked out, and not merely refused by both', async () => {
  for (const script of ARITHMETIC.filter(({ name }) => name.startsWith('arithmetic'))) {
    assert.deepEqual((await onTheJvm(script)).at(-1), { type: 'ended', status: 'ok' }, script.name);
  }
});
