/** What the interpreter tells the page. `dev.grundy.playground` writes it, and every string in it is plain text. */

import type { Turn } from '../play/turn.ts';

/** The files that a script may read, by paths with slashes, such as `graph.csv` or `data/edges.txt`. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Script {
  readonly name: string;
  readonly text: string;
}

/** Offsets in the script's text, in UTF-16 units. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Words, or mathematics, which has LaTeX (without dollar signs) beside its spelling. */
export interface Piece {
  readonly text: string;
  readonly tex?: string;
}

export type Sentence = readonly Piece[];

export interface Paragraph {
  readonly type: 'paragraph';
  readonly role: 'plain' | 'heading' | 'count' | 'advice' | 'note' | 'aside' | 'item' | 'winning_move';
  readonly text: Sentence;
  readonly items: readonly Paragraph[];
}

export interface Cell {
  readonly text: Sentence;
  readonly bold?: true;
}

export interface Table {
  readonly type: 'table';
  readonly head: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  /** An `l` or an `r` for each column. */
  readonly alignment: string;
  /** How many of the last rows sum up the others. */
  readonly totals: number;
}

export interface Figure {
  readonly type: 'figure';
  /** A whole SVG file, on white paper. */
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  readonly title: string;
}

/** Lines as the terminal would print them. */
export interface Lines {
  readonly type: 'lines';
  readonly text: string;
}

export type Block = Paragraph | Table | Figure | Lines;

export type Format = 'svg' | 'png' | 'dot' | 'md' | 'tex' | 'csv' | 'json' | 'txt' | 'smt2';

/** What a statement gave. One statement may give several, as a `print` in a loop does. */
export interface Result {
  readonly type: 'result';
  /** Its place among the results and games of its run, from 0. */
  readonly id: number;
  readonly statement: Range;
  /** All of it, as the terminal would print it. */
  readonly text: string;
  /** Only a `check` or a `prove` has one. */
  readonly passed?: boolean;
  readonly title: Sentence;
  /** Empty for a value, a `print` or a `check`, whose text is all there is. */
  readonly blocks: readonly Block[];
  readonly formats: readonly Format[];
  /** The name after `to`, if the statement wrote a file. That is then the one format. */
  readonly file?: string;
}

/** A `play` statement. The script goes on, and the game waits for its first move. */
export interface Game {
  readonly type: 'game';
  readonly id: number;
  readonly statement: Range;
}

export interface Problem {
  readonly type: 'problem';
  readonly kind: 'error' | 'limit' | 'interrupt';
  readonly message: string;
  /** Absent if the fault has no place, or lies in another file. */
  readonly place?: Range;
  /** `edges.csv:3`, if the fault lies in another file. */
  readonly elsewhere?: string;
  readonly label: string;
  readonly notes: readonly string[];
  readonly help: readonly string[];
  /** All of it, as the terminal would print it. */
  readonly text: string;
}

export type Outcome = Result | Game | Problem;

export interface Progress {
  readonly type: 'progress';
  /** The statement that is running. */
  readonly statement?: Range;
  readonly states: number;
  /** From 0 to 1, if the length of the work is known. */
  readonly fraction?: number;
  /** The part that is being downloaded, if the work waits for one. */
  readonly loading?: Part;
}

/** What is downloaded only when it is needed. */
export type Part = 'prover' | 'layout';

export type Status = 'ok' | 'check_failed' | 'error' | 'limit' | 'interrupted';

export interface Listener {
  /** The outcomes come in order, some at a time. */
  outcomes(outcomes: readonly Outcome[]): void;
  progress(progress: Progress): void;
}

/** The interpreter, in a worker. The results and games of its latest run can be asked for by their ids. */
export interface Engine {
  /** Ends any earlier run. It never rejects: whatever goes wrong comes as a problem. */
  run(script: Script, files: Files, listener: Listener): Promise<Status>;
  /** Ends the run at once, with the status `interrupted`. */
  stop(): void;
  /** A result as a file. It rejects with a message for the user, if the format cannot hold it. */
  export(id: number, format: Format): Promise<Uint8Array<ArrayBuffer>>;
  /** Says a line to a game, as at the prompt. The empty line asks how it stands. It rejects as `export` does. */
  act(id: number, line: string): Promise<Turn>;
  /** A file's text, in any encoding that the command reads. It rejects as `export` does. */
  decode(name: string, bytes: Uint8Array): Promise<string>;
}

/** The language server, in a worker of its own. Each message is one JSON text of the Language Server Protocol. */
export interface LanguageServer {
  send(message: string): void;
  subscribe(handler: (message: string) => void): void;
  unsubscribe(handler: (message: string) => void): void;
  /** The file at the path `a/b.csv` has the URI `file:///a/b.csv`. */
  setFiles(files: Files): void;
}
