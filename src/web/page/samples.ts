export interface Sample {
  /** Its path under `samples/`. */
  readonly path: string;
  readonly teaches: string;
  readonly text: string;
}

/** The build fills this in, from `samples/`. */
declare const SAMPLES: readonly [Sample, ...Sample[]];

/** The first is the one that a new visitor sees. */
export const samples = SAMPLES;
