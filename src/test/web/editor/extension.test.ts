import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { callFor, type Call } from '../../../../editors/src/runner.ts';
import { folderWith, unpackExtension } from './vsix.ts';

const extension = unpackExtension();
const bundled = join(extension, 'run.js');
const folder = folderWith({
  'a $(b); c.game': 'use "rules.game"\ngrundy(G at 5)\ncheck 1 == 2\ntable G at 0..1 to "out.csv"',
  'rules.game': 'game G = take <1, 2>',
  'play.game': 'play Nim at 3',
  'on the path/grundy': '#!/bin/sh\necho "found $# $1"',
  'set/grundy': '#!/bin/sh\necho "set $# $1"',
});
const script = join(folder, 'a $(b); c.game');
for (const name of ['on the path', 'set']) chmodSync(join(folder, name, 'grundy'), 0o755);

function read(path: string) {
  return JSON.parse(readFileSync(join(extension, path), 'utf8'));
}

function run({ program, args, env }: Call) {
  return spawnSync(program, args, { env, encoding: 'utf8' });
}

test('the .vsix holds what its manifest names', () => {
  const { main, version, contributes } = read('package.json');
  const code = readFileSync(join(extension, main), 'utf8');
  assert.match(version, /^\d+\.\d+\.\d+/);
  assert.equal(read(contributes.grammars[0].path).scopeName, contributes.grammars[0].scopeName);
  assert.equal(read(contributes.languages[0].configuration).comments.lineComment, '#');
  for (const name of [contributes.commands[0].command, 'server.js', 'run.js'])
    assert.ok(code.includes(`"${name}"`), name);
  assert.match(readFileSync(join(extension, 'notices.txt'), 'utf8'), /TeaVM.*vscode-languageclient.*ANTLR/s);
});

test('a file is run by the program in the setting, or else by the one on the PATH', () => {
  const path = [folder, join(folder, 'on the path')].join(delimiter);
  assert.equal(run(callFor(script, join(folder, 'set/grundy'), path, bundled)).stdout, `set 1 ${script}\n`);
  assert.equal(run(callFor(script, '', path, bundled)).stdout, `found 1 ${script}\n`);
  assert.throws(() => callFor(script, join(folder, 'rules.game'), path, bundled), /grundy\.path/);
});

test("without a program, the extension's own interpreter runs it", () => {
  const { status, stdout } = run(callFor(script, '', '', bundled));
  assert.match(stdout, /^2\nFAILED 1 == 2/);
  assert.match(readFileSync(join(folder, 'out.csv'), 'utf8'), /^1,1,N/m);
  assert.equal(status, 1);
});

test('that interpreter says what it cannot do', () => {
  const { status, stderr } = run(callFor(join(folder, 'play.game'), '', '', bundled));
  assert.match(stderr, /cannot `play`\n.*grundy\.path/);
  assert.equal(status, 2);
});
