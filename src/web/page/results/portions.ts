/** Shows a long list a portion at a time, so that no result can freeze the page. */

import { button } from '../dom.ts';
import { count } from '../words.ts';

export class Portions<Item> {
  /** Hidden while nothing is held back. */
  readonly more = button('button small more', () => this.widen());
  private readonly items: Item[] = [];
  private shown = 0;
  private allowed: number;

  constructor(
    private readonly portion: number,
    private readonly noun: string,
    private readonly show: (item: Item, index: number) => void,
  ) {
    this.allowed = portion;
    this.more.hidden = true;
  }

  add(items: Iterable<Item>): this {
    for (const item of items) this.items.push(item);
    for (const item of this.items.slice(this.shown, this.allowed)) this.show(item, this.shown++);
    const left = this.items.length - this.shown;
    this.more.hidden = left === 0;
    if (left > 0) this.more.textContent = `Show more (${count(left, this.noun)} left)`;
    return this;
  }

  private widen(): void {
    this.allowed += Math.min(this.allowed, 10 * this.portion);
    this.add([]);
    // A hidden button would drop the focus to the top of the page.
    if (this.more.hidden) this.more.closest<HTMLElement>('.row')?.focus({ preventScroll: true });
  }
}
