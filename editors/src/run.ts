/** Runs one script with the compiled interpreter, and prints what the `grundy` command would. */

import { writeFileSync } from 'node:fs';
import { decode, prepare } from 'teavm/grundy.js';
import { REFUSED, type Host } from '../../src/web/engine/core.ts';
import type { News } from '../../src/web/engine/messages.ts';
import type { Status } from '../../src/web/engine/protocol.ts';
import { disk, fromNative, toNative } from './disk.ts';

const STATUSES: Record<Status, number> = { ok: 0, check_failed: 1, error: 2, limit: 3, interrupted: 130 };

const ADVICE = 'install grundy, and put its path in the setting `grundy.path`';

let hasMissedZ3 = false;

function lacking(what: string): never {
  throw new Error(`the extension's own interpreter cannot ${what}`);
}

function tell(news: News): void {
  if (news.type === 'result') process.stdout.write(news.text);
  else if (news.type === 'problem') process.stderr.write(news.text);
  else if (news.type === 'game') lacking('`play`');
}

const host: Host = {
  ...disk,
  write: (path, bytes) => writeFileSync(toNative(path), bytes),
  send: (json) => tell(JSON.parse(json) as News),
  progress: () => undefined,
  prover() {
    hasMissedZ3 = true;
    return null;
  },
  layOut: () => lacking('lay out a digraph'),
  surface: () => lacking('make a PNG image'),
  image: () => lacking('make a PNG image'),
  png: () => lacking('make a PNG image'),
};

function run(path: string): Status {
  const bytes = disk.read(path);
  if (!bytes) throw new Error(`\`${toNative(path)}\` cannot be read`);
  return prepare(host, path, decode(disk, path, bytes)).run(-1) as Status;
}

try {
  process.exitCode = STATUSES[run(fromNative(process.argv[2] ?? ''))];
  if (hasMissedZ3 && process.exitCode !== STATUSES.ok) {
    process.stderr.write(`note: the extension's own interpreter has no Z3; for that, ${ADVICE}\n`);
  }
} catch (failure) {
  const message = (failure instanceof Error && failure.message) || "the extension's own interpreter has failed";
  process.stderr.write(`error: ${message.replace(REFUSED, '')}\n  = help: ${ADVICE}\n`);
  process.exitCode = STATUSES.error;
}
