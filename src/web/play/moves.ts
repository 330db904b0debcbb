/** The moves in words: as buttons, and as a field to type in. */

import { button, element } from '../page/dom.ts';
import type { Choice, Move, SpotId } from './turn.ts';

export interface Mover {
  /** Gives whether the line was taken. */
  say(line: string): Promise<boolean>;
  preview(spots: readonly SpotId[]): void;
}

/** A sentence in which backticks mark what could be typed. */
export function sentence(className: string, text: string): HTMLElement {
  return element('p', className, ...text.split('`').map((piece, i) => (i % 2 ? element('code', '', piece) : piece)));
}

export function moveButton(move: Move, marks: readonly SpotId[], mover: Mover): HTMLButtonElement {
  const made = button('button play-move', () => void mover.say(move.line), move.text);
  for (const type of ['pointerenter', 'focus']) made.addEventListener(type, () => mover.preview(marks));
  for (const type of ['pointerleave', 'blur']) made.addEventListener(type, () => mover.preview([]));
  return made;
}

export class MoveList {
  private readonly summary = element('summary');
  private readonly buttons = element('div', 'play-moves');
  private readonly instructions = element('div');
  private readonly field = element('input');
  readonly root = element('details', 'play-list', this.summary);

  constructor(private readonly mover: Mover) {
    this.field.setAttribute('aria-label', 'Your move');
    Object.assign(this.field, {
      placeholder: 'Your move',
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
    });
    const form = element('form', 'play-typed', this.field, element('button', 'button', 'Play'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const line = this.field.value;
      void mover.say(line).then((isTaken) => {
        if (isTaken && this.field.value === line) this.field.value = '';
      });
    });
    this.root.append(form, this.instructions, this.buttons);
    this.root.hidden = true;
  }

  show(choice: Choice | undefined): void {
    this.root.hidden = !choice;
    if (!choice) return;
    this.root.open ||= choice.onTable !== 'all' || choice.wantsList;
    this.summary.textContent = `Choose or type a move (${choice.count})`;
    this.buttons.replaceChildren(
      ...choice.moves.slice(0, choice.listed).map((move) => {
        const made = moveButton(move, move.ways[0]?.marks ?? [], this.mover);
        if (move.number) made.prepend(element('span', 'play-number', `#${move.number}`), ' ');
        return made;
      }),
      ...(choice.unlisted ? [element('span', 'play-note', choice.unlisted)] : []),
    );
    this.instructions.replaceChildren(sentence('play-note', choice.instructions));
  }

  /** Gives whether there is a move to put the focus on. */
  focus(): boolean {
    const first = this.root.hidden || !this.root.open ? null : this.buttons.querySelector('button');
    first?.focus({ preventScroll: true });
    return first !== null;
  }
}
