/** How a game stands. */
export interface Turn {
  readonly over: boolean;
}
