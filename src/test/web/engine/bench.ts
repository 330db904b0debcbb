/** Prints how many times longer each workload takes in Chromium than on a JVM that has started. */

import assert from 'node:assert/strict';
import { launchChromium } from '../support/chromium.ts';
import { startEngine, startJvm } from './sides.ts';

const WORKLOADS = {
  'rules on integers': `game W(a, b) {
    move (a - k, b) for k in 1..a
    move (a, b - k) for k in 1..b
    move (a - k, b - k) for k in 1..min(a, b)
  }
  grundy(W(1200, 1500))`,
  'a board': 'grundy(Cram(board(5, 6)))',
  'a long loop': 'sum(n xor (n + 1) for n in 1..30_000_000)',
  'a proof by automata': 'prove outcome(FibonacciNim(n, n - 1)) == P iff n in {fib(k) for k in 2..} for n in 1..',
};

const browser = await launchChromium();
const sides = [startJvm(), await startEngine(browser, 'WebAssembly'), await startEngine(browser, 'JavaScript')];
for (const side of sides) await side.run({ name: 'start.game', text: 'sum Nim at (1, 2)' });

console.log('workload\tJVM, s\tWebAssembly\tJavaScript');
for (const [workload, text] of Object.entries(WORKLOADS)) {
  const seconds: number[] = [];
  const answers = [];
  for (const side of sides) {
    const start = performance.now();
    answers.push(await side.run({ name: 'bench.game', text }));
    seconds.push((performance.now() - start) / 1000);
    assert.deepEqual(answers.at(-1), answers[0]);
  }
  const [jvm = 0, ...others] = seconds;
  console.log([workload, jvm.toFixed(1), ...others.map((time) => (time / jvm).toFixed(1))].join('\t'));
}
await Promise.all(sides.map((side) => side.close()));
await browser.close();
