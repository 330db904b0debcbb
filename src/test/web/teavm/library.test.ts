import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

function linesOf(command: string, ...options: string[]): string[] {
  return execFileSync(command, options, { encoding: 'utf8', maxBuffer: Infinity }).trimEnd().split(/\r?\n/);
}

test("TeaVM's class library, once it is mended, gives what the JDK gives", () => {
  const jvm = linesOf('java', '-cp', 'target/test-classes', 'dev.grundy.browser.probe.Probe');
  const teavm = linesOf(process.execPath, '-e', "import('./target/teavm/probe.mjs').then((probe) => probe.main([]))");
  assert.ok(jvm.length > 10_000);
  assert.deepEqual(jvm.flatMap((line, i) => (line === teavm[i] ? [] : [[line, teavm[i]]])).slice(0, 5), []);
});
