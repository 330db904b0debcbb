import { element } from '../page/dom.ts';
import { drawPanel } from './drawing.ts';
import type { Picking } from './picking.ts';
import type { Panel, Spot, SpotId } from './turn.ts';

export interface Hand {
  pick(spot: SpotId): void;
  /** The pointer or the keyboard has come to a spot, or has left it. */
  point(spot: SpotId | undefined): void;
}

/** Whose move the marks show. */
export type Mark = 'preview' | 'hint' | 'reply';

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(spot: Element): readonly [number, number] {
  const { x, y, width, height } = spot.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function cheapest(spots: readonly SVGElement[], cost: (spot: SVGElement) => number): SVGElement | undefined {
  const costs = spots.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? spots[costs.indexOf(least)] : undefined;
}

/** The panels, and their spots as buttons. All the spots are one stop for the Tab key, and the arrows move among them. */
export class Table {
  readonly root = element('div', 'play-table');
  private spots = new Map<SpotId, { name: string; made: SVGElement }>();
  private live: SVGElement[] = [];
  private stop: SVGElement | undefined;

  constructor(private readonly hand: Hand) {
    this.root.setAttribute('role', 'group');
  }

  draw(panels: readonly Panel[], title: string): void {
    // What lies below must not jump up as the heaps shrink.
    this.root.style.minHeight = `${this.root.offsetHeight}px`;
    const scrolled = [...this.root.querySelectorAll('.play-picture')].map((picture) => picture.scrollLeft);
    this.root.setAttribute('aria-label', title);
    this.spots = new Map();
    this.live = [];
    this.stop = undefined;
    const adopt = ({ id, name }: Spot, made: SVGElement) => {
      this.spots.set(id, { name, made });
      made.addEventListener('click', () => this.hand.pick(id));
    };
    this.root.replaceChildren(...panels.map((panel) => drawPanel(panel, adopt)));
    this.root.querySelectorAll('.play-picture').forEach((picture, i) => (picture.scrollLeft = scrolled[i] ?? 0));
  }

  /** Lets the spots of the moves be picked, and shows those that have been. */
  offer(picking: Picking): void {
    const isFirst = this.live.length === 0;
    const onward = picking.onward();
    for (const [id, { name, made }] of this.spots) {
      if (!picking.isInSomeMove(id)) continue;
      if (isFirst) this.enliven(id, made);
      const played = picking.playedBy(id);
      made.setAttribute('aria-label', played ? `${name}: ${played.move.text}` : name);
      if (played) made.removeAttribute('aria-pressed');
      else made.setAttribute('aria-pressed', String(picking.picked.includes(id)));
      made.classList.toggle('onward', onward.has(id));
    }
    this.moveStop(this.stop ?? this.live[0]);
  }

  mark(spots: readonly SpotId[], mark: Mark): void {
    const marked = new Set(spots);
    for (const [id, { made }] of this.spots) made.classList.toggle(mark, marked.has(id));
  }

  /** Puts the focus on the spot that is nearest to a place on the screen, and gives whether there is any. */
  focus(near: DOMRect | undefined): boolean {
    const spot = cheapest(this.live, (each) => {
      const [x, y] = centre(each);
      return near ? Math.hypot(x - near.x - near.width / 2, y - near.y - near.height / 2) : 0;
    });
    spot?.focus({ preventScroll: true });
    return spot !== undefined;
  }

  private enliven(id: SpotId, made: SVGElement): void {
    this.live.push(made);
    made.setAttribute('role', 'button');
    made.tabIndex = -1;
    made.addEventListener('pointerenter', (event) => event.pointerType !== 'touch' && this.hand.point(id));
    made.addEventListener('pointerleave', () => this.hand.point(undefined));
    made.addEventListener('blur', () => this.hand.point(undefined));
    made.addEventListener('focus', () => {
      this.moveStop(made);
      if (made.matches(':focus-visible')) this.hand.point(id);
    });
    made.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (arrow) this.neighbour(made, arrow)?.focus();
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (!event.repeat) this.hand.pick(id);
      event.preventDefault();
    });
  }

  private moveStop(spot: SVGElement | undefined): void {
    if (this.stop) this.stop.tabIndex = -1;
    if (spot) spot.tabIndex = 0;
    this.stop = spot;
  }

  /** The nearest spot in a direction, where a step aside counts for more than a step ahead. */
  private neighbour(from: SVGElement, [dx, dy]: readonly [number, number]): SVGElement | undefined {
    const [left, top] = centre(from);
    return cheapest(this.live, (spot) => {
      const [x, y] = centre(spot);
      const ahead = (x - left) * dx + (y - top) * dy;
      return ahead < 1 ? Infinity : ahead + 3 * Math.abs((x - left) * dy + (y - top) * dx);
    });
  }
}
