/** Words for the ways in which a worker ends without Java's knowing. */

import { Failure } from './interpreter.ts';
import type { Problem, Range } from './protocol.ts';

const COMMAND = 'run the script with the `grundy` command, which has more room';

const WORDS: Record<Failure['fault'], readonly [Problem['kind'], string, ...string[]]> = {
  stopped: ['interrupt', 'the work was not finished'],
  refusal: ['error', 'this cannot be done'],
  stack: [
    'limit',
    "the calls or brackets are nested deeper than the limit of the browser's stack",
    `nest them less deeply, or ${COMMAND}`,
  ],
  memory: ['limit', 'memory ran out in the browser', `ask about something smaller, or ${COMMAND}`],
  download: ['error', 'the interpreter could not be loaded', 'check the connection, and run the script again'],
  internal: [
    'error',
    'grundy itself has failed; this is not a fault in your script',
    'please report it, with the script and the name of your browser',
  ],
};

export function problemOf(thrown: unknown, place?: Range): Problem {
  const { fault, message: detail } = thrown instanceof Failure ? thrown : new Failure('internal', String(thrown));
  const [kind, words, ...help] = WORDS[fault];
  const message = fault === 'refusal' ? detail : words;
  const notes = detail && (fault === 'internal' || fault === 'download') ? [detail] : [];
  const lines = [
    `${kind}: ${message}`,
    ...notes.map((note) => `  note: ${note}`),
    ...help.map((it) => `  help: ${it}`),
  ];
  return { type: 'problem', kind, message, place, label: '', notes, help, text: `${lines.join('\n')}\n` };
}

/** The promise, with a message for the user if it is rejected. */
export function worded<T>(work: Promise<T>): Promise<T> {
  return work.catch((thrown: unknown) => {
    throw new Error(problemOf(thrown).message);
  });
}
