/** Text in a typewriter's columns, which either wraps or scrolls. */

import { element, scroller } from '../dom.ts';
import { Portions } from './portions.ts';

const LINES_AT_ONCE = 40;
/** A longer line counts as several. */
const LINE = /\n[^\n]{0,200}|[^\n]{1,200}/gu;

export class Lines {
  readonly nodes: HTMLElement[];
  private readonly portions: Portions<string>;
  private readonly texts: string[] = [];

  constructor(overflow: 'wraps' | 'scrolls') {
    const pre = element('pre', overflow);
    this.portions = new Portions(LINES_AT_ONCE, 'line', (line) => pre.append(line));
    this.nodes = [overflow === 'wraps' ? pre : scroller('Text', pre), this.portions.more];
  }

  /** All of it, shown or not. */
  get text(): string {
    return this.texts.join('\n');
  }

  add(text: string): this {
    const whole = text.replace(/\n$/, '');
    this.portions.add((this.texts.length > 0 ? `\n${whole}` : whole).match(LINE) ?? []);
    this.texts.push(whole);
    return this;
  }
}
