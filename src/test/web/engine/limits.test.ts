/** What a worker does where a JVM has threads, a large stack and a measured heap. */

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { decode } from 'fast-png';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../support/chromium.ts';
import { startEngine } from './sides.ts';

let browser: Browser;
let side: Awaited<ReturnType<typeof startEngine>>;

before(async () => {
  browser = await launchChromium();
  side = await startEngine(browser, 'WebAssembly');
});

after(async () => {
  await side.close();
  await browser.close();
});

async function printed(text: string): Promise<string> {
  return (await side.run({ name: 'a.game', text })).map((told) => ('text' in told ? told.text : '')).join('');
}

const LIMITS: [what: string, script: string, message: RegExp][] = [
  ['an endless recursion', 'let f(n) = f(n + 1) + 1; f(0)', /^limit: calls are nested deeper/],
  ['a stack overflow', 'let f(n) = if n == 0 then [] else [f(n - 1)]; f(90000) == f(89999)', /browser's stack/],
  ['a set of long strings', 'len({str(n) * 1000 for n in 0..10^7})', /^limit: memory ran out/],
  ['a list of large numbers', 'len([2^n for n in 0..10^6])', /^limit: memory ran out/],
  ['a list of lists of pairs', 'len([[(k, n) for k in 0..1000] for n in 0..10^6])', /^limit: memory ran out/],
  ['a list of pairs that start long', 'len([(str(n) * 1000, n) for n in 0..10^7])', /^limit: memory ran out/],
  ['a memo of long strings', 'let f(n) = if n == 0 then "" else f(n - 1) + "abc"; len(f(10^6))', /^limit: memory/],
  ['a flood of results', 'print n for n in 0..10^9', /limit: the script gives more results than a page can show/],
];

for (const [what, script, message] of LIMITS) {
  test(`${what} gives a message, and the next script runs`, async () => {
    assert.match(await printed(script), message);
    assert.equal(await printed('3 xor 5'), '6\n');
  });
}

test('an item that a list holds many times is counted once', async () => {
  assert.equal(await printed('let xs = list(1..10^6); len([xs for n in 1..10^5])'), '100000\n');
});

test('a result can be saved, and a game played, while a later statement runs and after it is stopped', async () => {
  const text = 'table Nim at 0..2\nplay Nim at 3\ncount(n for n in 0..10^15 if str(n) == "")';
  const seen = await side.page.evaluate(async (text) => {
    let working = () => {};
    const busy = new Promise<void>((resolve) => (working = resolve));
    const status = engine.run({ name: 'a.game', text }, new Map(), {
      outcomes() {},
      progress: ({ statement }) => statement && statement.from > 30 && working(),
    });
    await busy;
    const [csv] = await Promise.all([engine.export(0, 'csv'), engine.act(1, '')]);
    engine.stop();
    return { csv: new TextDecoder().decode(csv), status: await status, turn: await engine.act(1, 'take 3') };
  }, text);
  assert.match(seen.csv, /0,0,P\r?\n1,1,N\r?\n2,2,N/);
  assert.equal(seen.status, 'interrupted');
  assert.match(JSON.stringify(seen.turn), /You win/i);
});

test('a game does not go on from another position than the one that was shown', async () => {
  // The engine's reply depends on whether the length of play is already known.
  const text = `game G(n) { move n - 1 if 0 < n <= 300000; move m for m in [300000, 300001] if n == 300002 }
    play G at 300002
    remoteness(G at 300002)
    table Nim at 0..1
    count(n for n in 0..10^15 if str(n) == "")`;
  const turns = await side.page.evaluate(async (text) => {
    const told: unknown[] = [];
    let swapped: Promise<unknown> | undefined;
    await new Promise<void>((resolve) => {
      void engine.run({ name: 'a.game', text }, new Map(), {
        outcomes(some) {
          swapped ??= engine.act(0, 'swap');
          if (told.push(...some) === 3) resolve();
        },
        progress() {},
      });
    });
    await swapped;
    const before = await engine.act(0, '');
    await engine.export(2, 'csv');
    const after = await engine.act(0, '').catch((refusal: Error) => refusal.message);
    engine.stop();
    return [before, after];
  }, text);
  if (typeof turns[1] === 'string') assert.match(turns[1], /cannot go on/);
  else assert.deepEqual(turns[1], turns[0]);
});

test('a picture is painted as a PNG, at twice its size', async () => {
  const [picture] = await side.run({ name: 'a.game', text: 'picture Nim at (3, 4)' });
  const figure = picture?.type === 'result' ? picture.blocks[0] : undefined;
  assert.ok(figure?.type === 'figure');
  const png = decode(new Uint8Array(await side.page.evaluate(async () => [...(await engine.export(0, 'png'))])));
  assert.deepEqual([png.width, png.height], [2 * figure.width, 2 * figure.height]);
  assert.ok(new Set(png.data).size > 20);
});

test('without its large parts, a drawing is given as text and a proof is left to automata', async (t) => {
  const poor = await startEngine(browser, 'WebAssembly');
  t.after(() => poor.close());
  for (const part of ['layout', 'prover']) poor.host.replaced.set(`engine/${part}.js`, 'throw new Error("lost")');
  const text = 'draw Nim at 2\ngame G(n) { take 1..n }\nprove grundy(G at n) == n for n in 0..';
  const told = JSON.stringify(await poor.run({ name: 'a.game', text }));
  assert.match(told, /"type":"lines".*could not be downloaded.*by induction with automata/);
});
