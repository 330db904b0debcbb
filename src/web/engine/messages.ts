/** What passes between the page and a worker. */

import type { Files, Format, Outcome, Progress, Range, Script, Status } from './protocol.ts';

/** What a worker can be asked. It does one thing at a time, in order. */
export interface Services {
  run(script: Script, files: Files, lastWanted: number): Status;
  save(id: number, format: Format): Uint8Array<ArrayBuffer>;
  act(id: number, line: string): string;
  decode(name: string, bytes: Uint8Array): string;
  setFiles(files: Files): void;
  /** Gives the language server a message, and returns what it sends. */
  receive(message: string): string[];
}

export interface Request {
  readonly service: keyof Services;
  readonly arguments: readonly unknown[];
}

export type News = Outcome | Progress | { readonly type: 'started'; readonly statement: Range };

/** After any fault but a refusal, the interpreter's state cannot be trusted. */
export type Fault = 'refusal' | 'stack' | 'memory' | 'download' | 'internal';

export type Reply =
  | { readonly type: 'returned'; readonly value: unknown }
  | { readonly type: 'failed'; readonly fault: Fault; readonly detail: string };
