/** A game against the engine. The interpreter says what to draw and which spots make a move; nothing here knows a rule. */

import { button, element } from '../page/dom.ts';
import './game.css';
import { moveButton, MoveList, sentence, type Mover } from './moves.ts';
import { Picking } from './picking.ts';
import { Table, type Hand } from './table.ts';
import type { Remark, SpotId, Turn } from './turn.ts';

/** How long the engine's move is shown before it is made. It also keeps a double click from making a second move. */
const REPLY_MILLISECONDS = 700;

const PATIENCE_MILLISECONDS = 500;

const MOST_CANDIDATES = 6;

const INVITATIONS = {
  all: 'Pick your move on the board.',
  some: 'Some moves are not on the board. Find them below.',
  none: 'Choose your move below.',
};

class Game implements Hand, Mover {
  private readonly title = element('p', 'play-title');
  private readonly rule = element('p', 'play-note');
  private readonly hint = this.control('Hint', 'hint', 'Show the move that the engine would make');
  private readonly undo = this.control('Undo', 'undo', 'Take back your last move, with the reply');
  private readonly swap = this.control('Swap', 'swap', 'Let the engine make this move');
  private readonly table = new Table(this);
  private readonly invitation = element('p', 'play-invitation');
  private readonly pointed = element('p', 'play-pointed');
  private readonly candidates = element('div', 'play-candidates');
  private readonly remarks = element('div', 'play-remarks');
  private readonly list = new MoveList(this);
  readonly root = element(
    'div',
    'play',
    element(
      'div',
      'play-head',
      element('div', '', this.title, this.rule),
      element('div', 'play-controls', this.hint, this.undo, this.swap),
    ),
    this.table.root,
    element('div', 'play-prompt', this.invitation, this.pointed),
    this.candidates,
    this.remarks,
    this.list.root,
  );

  private turn: Turn | undefined;
  private picking = Picking.among([]);
  private isBusy = false;

  constructor(private readonly act: (line: string) => Promise<Turn>) {
    this.root.setAttribute('role', 'group');
    this.root.setAttribute('aria-label', 'A game against the engine');
    this.invitation.setAttribute('aria-live', 'polite');
    this.remarks.setAttribute('aria-live', 'polite');
    // A spot's own name says the same.
    this.pointed.setAttribute('aria-hidden', 'true');
    this.root.addEventListener('keydown', (event) => event.key === 'Escape' && this.letGo());
  }

  async say(line: string): Promise<boolean> {
    if (this.isBusy) return false;
    this.setBusy(true);
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const place = this.table.root.contains(focused) ? focused?.getBoundingClientRect() : undefined;
    const wasInList = this.list.root.contains(focused);
    try {
      const turn = await this.ask(line);
      if (turn.reply) await this.showReply(turn.reply, turn);
      this.show(turn);
      return !turn.remarks.some(({ kind }) => kind === 'refusal');
    } catch (failure) {
      this.tell([{ kind: 'refusal', text: failure instanceof Error ? failure.message : String(failure) }]);
      if (!this.turn) this.remarks.append(button('button', () => void this.say(''), 'Try again'));
      return false;
    } finally {
      this.setBusy(false);
      if (focused) this.keepFocus(wasInList, place);
    }
  }

  pick(spot: SpotId): void {
    if (this.isBusy || this.turn?.over) return;
    const played = this.picking.playedBy(spot);
    if (played) void this.say(played.move.line);
    else if (this.picking.isInSomeMove(spot)) this.narrow(this.picking.after(spot));
    else this.invitation.textContent = 'No move can be picked there.';
  }

  point(spot: SpotId | undefined): void {
    const played = spot === undefined || this.isBusy ? undefined : this.picking.playedBy(spot);
    this.preview(played?.way.marks ?? []);
    this.pointed.textContent = played?.move.text ?? '';
  }

  preview(spots: readonly SpotId[]): void {
    this.table.mark(this.isBusy ? [] : spots, 'preview');
  }

  private control(name: string, line: string, meaning: string): HTMLButtonElement {
    const made = button('button', () => void this.say(line), name);
    return Object.assign(made, { title: meaning, disabled: true });
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.root.classList.toggle('busy', isBusy);
    this.table.root.setAttribute('aria-busy', String(isBusy));
  }

  private async ask(line: string): Promise<Turn> {
    const timer = setTimeout(() => (this.pointed.textContent = 'The engine is thinking…'), PATIENCE_MILLISECONDS);
    try {
      return await this.act(line);
    } finally {
      clearTimeout(timer);
      this.pointed.textContent = '';
    }
  }

  private async showReply(reply: NonNullable<Turn['reply']>, turn: Turn): Promise<void> {
    this.table.draw(reply.panels, turn.title);
    this.table.mark(reply.marks, 'reply');
    this.pointed.textContent = 'The engine moves…';
    this.candidates.replaceChildren();
    this.tell([]);
    await new Promise((done) => setTimeout(done, REPLY_MILLISECONDS));
  }

  private show(turn: Turn): void {
    const hasMoved = this.turn?.title !== turn.title;
    this.turn = turn;
    this.title.textContent = this.title.title = turn.caption || turn.title;
    this.rule.textContent = turn.rule;
    this.hint.disabled = this.swap.disabled = turn.over;
    this.undo.disabled = !turn.canUndo;
    this.root.classList.toggle('over', turn.over);
    this.table.draw(turn.panels, turn.title);
    this.table.mark(turn.hint ?? [], 'hint');
    this.narrow(Picking.among(turn.choice?.moves ?? []));
    this.list.show(turn.choice);
    this.tell(turn.remarks);
    if (hasMoved && !turn.over) this.remarks.append(element('p', 'spoken', `The position is ${turn.title}.`));
  }

  private tell(remarks: readonly Remark[]): void {
    this.remarks.replaceChildren(...remarks.map(({ kind, text }) => sentence(`play-said-${kind}`, text)));
  }

  private letGo(): void {
    if (this.isBusy || this.picking.picked.length === 0) return;
    this.narrow(this.picking.cleared());
    this.keepFocus(false, undefined);
  }

  private narrow(picking: Picking): void {
    this.picking = picking;
    this.table.offer(picking);
    this.point(undefined);
    const candidates = picking.candidates();
    const complete = candidates.filter((candidate) => picking.isComplete(candidate));
    // No pick can tell complete moves apart, so each needs its button.
    const shown = candidates.slice(0, Math.max(MOST_CANDIDATES, complete.length));
    this.candidates.replaceChildren(
      ...shown.map(({ move, way }, i) => {
        const made = moveButton(move, way.marks, this);
        made.classList.toggle('primary', i === 0 && complete.length === 1);
        return made;
      }),
    );
    if (shown.length < candidates.length) {
      this.candidates.append(element('span', 'play-note', `and ${candidates.length - shown.length} more`));
    }
    if (shown.length > 0) this.candidates.append(button('button quiet', () => this.letGo(), 'Cancel'));
    this.invitation.textContent = this.invite(candidates.length > 0, picking.onward().size > 0);
  }

  private invite(hasPicked: boolean, canGoOn: boolean): string {
    if (hasPicked) return canGoOn ? 'Pick more, or choose one of these moves.' : 'Choose one of these moves.';
    return this.turn?.choice ? INVITATIONS[this.turn.choice.onTable] : '';
  }

  /** What had the focus may have been redrawn, hidden or disabled. If the user has moved it elsewhere, it stays there. */
  private keepFocus(wasInList: boolean, place: DOMRect | undefined): void {
    const now = document.activeElement;
    const isLost = now === document.body || (this.root.contains(now) && now?.matches(':disabled, [hidden] *'));
    if (!isLost || (wasInList && this.list.focus()) || this.table.focus(place) || this.list.focus()) return;
    this.undo.focus({ preventScroll: true });
  }
}

export function showGame(container: HTMLElement, act: (line: string) => Promise<Turn>): void {
  const game = new Game(act);
  container.replaceChildren(game.root);
  void game.say('');
}
