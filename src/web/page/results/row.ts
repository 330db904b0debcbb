/** All that one statement gave. */

import type { Engine, Outcome, Range } from '../../engine/protocol.ts';
import { element } from '../dom.ts';
import { Lines } from './lines.ts';
import { isPlain, showOutcome, showPlain } from './outcome.ts';
import { Portions } from './portions.ts';

const OUTCOMES_AT_ONCE = 25;
const LONGEST_QUOTE = 120;

export class Row {
  readonly dom = element('div', 'row');
  private readonly heading = element('h3', 'spoken');
  private readonly body = element('div');
  private readonly outcomes: Portions<Outcome | Lines>;
  private readonly quote: string;
  private plain?: Lines;

  constructor(
    public range: Range,
    readonly isProblem: boolean,
    line: number,
    statement: string,
    engine: Engine,
  ) {
    this.quote = `Line ${line}: ${statement.slice(0, LONGEST_QUOTE)}`;
    this.heading.textContent = this.quote;
    this.outcomes = new Portions(OUTCOMES_AT_ONCE, 'result', (outcome) => {
      this.outcomes.more.before(
        outcome instanceof Lines ? showPlain(outcome) : showOutcome(outcome, statement, engine),
      );
    });
    this.body.append(this.outcomes.more);
    this.dom.append(this.heading, this.body);
    this.dom.tabIndex = -1;
  }

  get isStale(): boolean {
    return this.body.inert;
  }

  add(outcome: Outcome): void {
    if (!isPlain(outcome)) {
      this.plain = undefined;
      this.outcomes.add([outcome]);
    } else if (this.plain) {
      this.plain.add(outcome.text);
    } else {
      this.plain = new Lines('wraps').add(outcome.text);
      this.outcomes.add([this.plain]);
    }
  }

  /** A stale result can be seen, dimly, so that the page does not jump. It cannot be read out, copied or played. */
  makeStale(): void {
    if (this.isStale) return;
    this.body.inert = true;
    this.dom.classList.add('stale');
    this.heading.textContent = `Out of date. ${this.quote}`;
  }
}
