/** How a game stands, as `dev.grundy.playground.play` writes it. Every string is plain text. */
export interface Turn {
  readonly over: boolean;
  readonly canUndo: boolean;
  /** The position in words. */
  readonly title: string;
  /** A shorter title, for a reader who sees the panels; empty if they show too little. */
  readonly caption: string;
  /** Who wins when there is no move. */
  readonly rule: string;
  /** What has come of the latest line. Backticks mark what could be typed. */
  readonly remarks: readonly Remark[];
  readonly panels: readonly Panel[];
  /** The spots of the move that a hint tells of. */
  readonly hint?: readonly SpotId[];
  /** The table just before the engine's move, and the spots of that move. */
  readonly reply?: { readonly panels: readonly Panel[]; readonly marks: readonly SpotId[] };
  /** Absent once the game is over. */
  readonly choice?: Choice;
}

export interface Remark {
  readonly kind: 'plain' | 'move' | 'reply' | 'hint' | 'refusal' | 'help' | 'won' | 'lost';
  readonly text: string;
}

/** What the player may do. */
export interface Choice {
  readonly moves: readonly Move[];
  /** How many of the first moves get a button. */
  readonly listed: number;
  /** The number of all the legal moves, in words. */
  readonly count: string;
  /** How many have no button, in words; empty if all have one. */
  readonly unlisted: string;
  /** Which of the legal moves can be made by picking spots. */
  readonly onTable: 'all' | 'some' | 'none';
  /** How a move may be typed. */
  readonly instructions: string;
  /** Whether the line asked for the list. */
  readonly wantsList: boolean;
}

export interface Move {
  /** Plays this move, and is refused in any other position. */
  readonly line: string;
  readonly text: string;
  /** The number that may be typed for it. */
  readonly number?: number;
  readonly ways: readonly Way[];
}

export type SpotId = number;

/** One way to make a move on the table. */
export interface Way {
  /** What the player points at, in any order. */
  readonly picks: readonly SpotId[];
  /** Those, and all else that the move takes or changes. */
  readonly marks: readonly SpotId[];
}

export type Panel = Drawing | { readonly label: string; readonly words: string };

export interface Drawing {
  readonly label: string;
  readonly legend: string;
  /** In the units of its shapes. */
  readonly width: number;
  readonly height: number;
  /** In pixels: its width if there is room, and the least at which a finger can hit its spots. */
  readonly widest: number;
  readonly narrowest: number;
  readonly shapes: readonly (Outline | Lettering)[];
  readonly spots: readonly Spot[];
}

/** Each colour is the end of the name of a variable in `game.css`. */
export interface Outline {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly thickness?: number;
}

/** Text, by its centre. */
export interface Lettering {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  readonly bold: boolean;
}

export interface Spot {
  readonly id: SpotId;
  /** What it is, for someone who cannot see it. */
  readonly name: string;
  readonly path: string;
  /** Whether the path is the spot itself, and not its outline. */
  readonly isLine: boolean;
}
