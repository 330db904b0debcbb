/** The interpreter as TeaVM compiles it from `dev.grundy.browser`, to WebAssembly or to JavaScript. */

/** Each path is canonical, and starts with a slash. */
export interface FileHost {
  read(path: string): Int8Array | null;
  /** The names in a folder, with a slash after each folder's. */
  list(folder: string): string[];
}

/** Takes one JSON text. */
export interface Channel {
  send(json: string): void;
}

export interface Prover {
  /** As `backend.smt.Z3`. It gives `sat` and the values, `unsat`, `unknown` or `error`. */
  solve(script: string, wanted: number, isQuantified: boolean): string[];
  close(): void;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Its left and its top. */
  corner(vertex: number): number[];
  /** The x and the y of each of its points, in turn. */
  course(arc: number): number[];
}

export type Surface = OffscreenCanvasRenderingContext2D;

/** Nothing may wait, since the interpreter cannot be paused. A part that cannot be loaded gives null. */
export interface Host extends FileHost, Channel {
  write(path: string, bytes: Int8Array): void;
  /** The fraction is negative if it is not known. */
  progress(states: number, fraction: number): void;
  prover(): Prover | null;
  /** The lists hold pairs: a name and a value, a width and a height, a tail and a head. `first` may be -1. */
  layOut(options: ArrayLike<string>, sizes: ArrayLike<number>, arcs: ArrayLike<number>, first: number): Layout | null;
  surface(width: number, height: number): Surface;
  /** A surface with a pixel for each 0xRRGGBB, row by row. */
  image(width: number, colours: ArrayLike<number>): Surface;
  png(surface: Surface): Int8Array;
}

/** One run of a script. A method that refuses throws an error whose message starts with `REFUSED`. */
export interface Run {
  /** Sends each outcome as far as that id, or all of them for -1, and gives the status. */
  run(lastWanted: number): string;
  save(id: number, format: string): Int8Array;
  act(id: number, line: string): string;
}

export const REFUSED = 'refused: ';

export interface Core {
  /** A language server. If `receive` throws, as it may when the stack overflows, the server can still be used. */
  serve(host: FileHost & Channel): { receive(json: string): void };
  prepare(host: Host, path: string, text: string): Run;
  decode(host: FileHost, name: string, bytes: Int8Array): string;
}
