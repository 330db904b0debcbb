import type { Move, SpotId, Way } from './turn.ts';

export interface Candidate {
  readonly move: Move;
  readonly way: Way;
}

/** The spots that have been picked so far, and the moves that they may still become. */
export class Picking {
  private constructor(
    private readonly bySpot: ReadonlyMap<SpotId, readonly Candidate[]>,
    readonly picked: readonly SpotId[],
    private readonly fitting: readonly Candidate[],
  ) {}

  static among(moves: readonly Move[]): Picking {
    const bySpot = new Map<SpotId, Candidate[]>();
    for (const move of moves) {
      for (const way of move.ways) {
        for (const spot of way.picks) {
          if (!bySpot.has(spot)) bySpot.set(spot, []);
          bySpot.get(spot)?.push({ move, way });
        }
      }
    }
    return new Picking(bySpot, [], []);
  }

  isInSomeMove(spot: SpotId): boolean {
    return this.bySpot.has(spot);
  }

  /** The spots that could be picked along with these. */
  onward(): Set<SpotId> {
    return new Set(this.fitting.flatMap(({ way }) => way.picks).filter((spot) => !this.picked.includes(spot)));
  }

  cleared(): Picking {
    return this.of([]);
  }

  /** A spot that is picked again is let go, and one that does not fit with the others starts afresh. */
  after(spot: SpotId): Picking {
    if (this.picked.includes(spot)) return this.of(this.picked.filter((other) => other !== spot));
    const joined = this.of([spot, ...this.picked]);
    return joined.fitting.length > 0 ? joined : this.of([spot]);
  }

  /** What a spot would play at once: a move that it completes, if no other move has those spots. */
  playedBy(spot: SpotId): Candidate | undefined {
    if (this.picked.includes(spot)) return undefined;
    const next = this.after(spot);
    const [first, second] = next.candidates();
    return first && !second && next.isComplete(first) ? first : undefined;
  }

  /** Each move once, with those that lack the fewest spots first. */
  candidates(): Candidate[] {
    const byMove = new Map<Move, Candidate>();
    for (const candidate of [...this.fitting].sort((a, b) => a.way.picks.length - b.way.picks.length)) {
      if (!byMove.has(candidate.move)) byMove.set(candidate.move, candidate);
    }
    return [...byMove.values()];
  }

  isComplete({ way }: Candidate): boolean {
    return way.picks.length === this.picked.length;
  }

  private of(picked: readonly SpotId[]): Picking {
    const some = picked[0] === undefined ? [] : (this.bySpot.get(picked[0]) ?? []);
    const fitting = some.filter(({ way }) => picked.every((spot) => way.picks.includes(spot)));
    return new Picking(this.bySpot, picked, fitting);
  }
}
