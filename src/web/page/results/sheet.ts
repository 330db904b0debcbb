/** The results of the open script, each tied to its statement while the text is edited. */

import { ChangeSet, Text, type ChangeDesc, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Engine, Outcome, Range } from '../../engine/protocol.ts';
import { element } from '../dom.ts';
import { Layout } from './layout.ts';
import { Row } from './row.ts';
import { underline, underlined } from './underline.ts';

/** After this much work, the page is given a turn to answer the visitor. */
const SLICE_MILLISECONDS = 30;

function mapped({ from, to }: Range, changes: ChangeDesc): Range {
  const end = changes.mapPos(to, -1);
  return { from: Math.min(changes.mapPos(from, 1), end), to: end };
}

export class Sheet {
  readonly extension: Extension;
  private readonly list = element('section', 'results', element('h2', 'spoken', 'Results'));
  private readonly layout: Layout;
  /** In the order of their statements' ends. */
  private rows: Row[] = [];
  /** The rows of the latest run, by their statements' offsets in its text. */
  private readonly latest = new Map<string, Row>();
  /** The rows of earlier runs that have yet to be replaced, last first. */
  private earlier: Row[] = [];
  private runText = Text.empty;
  private editsSinceRun = ChangeSet.empty(0).desc;
  private isOutdated = false;
  private waiting: (() => void)[] = [];
  private timer?: number;
  private fault?: Row;
  private current?: Row;

  constructor(
    private readonly view: EditorView,
    private readonly engine: Engine,
  ) {
    this.layout = new Layout(view, () => this.rows);
    this.list.setAttribute('aria-label', 'Results');
    this.list.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.returnToStatement(event.target as Node);
    });
    view.scrollDOM.append(this.list);
    this.extension = [
      this.layout.extension,
      underlined,
      keymap.of([{ key: 'Alt-Enter', run: () => this.focusResult() }]),
      EditorView.updateListener.of(({ docChanged, selectionSet, changes }) => {
        if (docChanged) this.follow(changes);
        if (selectionSet) this.markCurrent();
      }),
    ];
  }

  /** For another script, whose text is now in the editor. */
  clear(): void {
    this.discard(this.rows);
    this.begin();
  }

  begin(): void {
    this.outdate();
    this.isOutdated = false;
    this.waiting = [];
    this.latest.clear();
    this.earlier = this.rows.toReversed();
    this.fault = undefined;
    this.view.dispatch({ effects: underline.of(null) });
    this.runText = this.view.state.doc;
    this.editsSinceRun = ChangeSet.empty(this.runText.length).desc;
  }

  /** A problem with no place of its own is shown at the given one. */
  add(outcome: Outcome, otherwise: Range): void {
    this.later(() =>
      this.place(outcome, (outcome.type === 'problem' ? outcome.place : outcome.statement) ?? otherwise),
    );
  }

  /** After a mistake that let nothing run, the earlier results stay, dimmed, so that the page does not jump. */
  end(keepsEarlier: boolean): void {
    this.later(() => this.discard(this.earlier.filter((row) => row.isProblem || !keepsEarlier)));
  }

  /** What is shown no longer answers the script. */
  outdate(): void {
    this.isOutdated = true;
    for (const row of this.rows) row.makeStale();
  }

  /** Goes to the problem, or else to the first check that failed. */
  showFault(): void {
    if (!this.fault) return;
    const { from } = this.fault.range;
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    this.view.focus();
  }

  private later(step: () => void): void {
    this.waiting.push(step);
    this.list.setAttribute('aria-busy', 'true');
    this.timer ??= window.setTimeout(() => this.work());
  }

  private work(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let done = 0;
    while (done < this.waiting.length && performance.now() < deadline) this.waiting[done++]?.();
    this.waiting = this.waiting.slice(done);
    this.timer = this.waiting.length > 0 ? window.setTimeout(() => this.work()) : undefined;
    this.list.setAttribute('aria-busy', String(this.timer !== undefined));
    this.markCurrent();
  }

  private place(outcome: Outcome, statement: Range): void {
    const isProblem = outcome.type === 'problem';
    const key = `${statement.from} ${statement.to} ${isProblem}`;
    const row = this.latest.get(key) ?? this.insert(statement, outcome.type);
    this.latest.set(key, row);
    row.add(outcome);
    if (isProblem && outcome.kind === 'error' && outcome.place && !row.isStale) {
      this.view.dispatch({ effects: underline.of(row.range) });
    }
    if (isProblem) this.fault = row;
    else if (outcome.type === 'result' && outcome.passed === false) this.fault ??= row;
  }

  private insert(statement: Range, type: Outcome['type']): Row {
    const isProblem = type === 'problem';
    const { runText } = this;
    const to = Math.min(statement.to, runText.length);
    const from = Math.min(statement.from, to);
    const range = mapped({ from, to }, this.editsSinceRun);
    const row = new Row(range, isProblem, runText.lineAt(from).number, runText.sliceString(from, to), this.engine);
    if (this.isOutdated) row.makeStale();
    const replaced = type === 'game' ? this.earlier.find((old) => old.range.from === range.from) : undefined;
    if (replaced) row.dom.style.setProperty('--earlier-height', `${replaced.dom.offsetHeight}px`);
    if (!isProblem) this.discardEarlierUpTo(this.view.state.doc.lineAt(range.to).to);

    const index = this.rows.findLastIndex((other) => other.range.to <= range.to) + 1;
    this.list.insertBefore(row.dom, this.rows[index]?.dom ?? null);
    this.rows.splice(index, 0, row);
    this.layout.watch(row);
    return row;
  }

  private discardEarlierUpTo(offset: number): void {
    this.discard(this.earlier.splice(this.earlier.findLastIndex(({ range }) => range.to > offset) + 1));
  }

  private discard(rows: readonly Row[]): void {
    if (rows.length === 0) return;
    for (const row of rows) {
      row.dom.remove();
      this.layout.forget(row);
    }
    const gone = new Set(rows);
    this.rows = this.rows.filter((row) => !gone.has(row));
  }

  private follow(changes: ChangeDesc): void {
    this.editsSinceRun = this.editsSinceRun.composeDesc(changes);
    this.outdate();
    for (const row of this.rows) row.range = mapped(row.range, changes);
    this.discard(this.rows.filter(({ range, isProblem }) => range.from === range.to && !isProblem));
  }

  private rowAtCursor(): Row | undefined {
    const { doc, selection } = this.view.state;
    const { from } = doc.lineAt(selection.main.head);
    return this.rows.find(({ range }) => range.to >= from);
  }

  private markCurrent(): void {
    const { doc, selection } = this.view.state;
    const row = this.rowAtCursor();
    this.current?.dom.classList.remove('current');
    this.current = row && row.range.from <= doc.lineAt(selection.main.head).to ? row : undefined;
    this.current?.dom.classList.add('current');
  }

  private focusResult(): boolean {
    (this.rowAtCursor() ?? this.rows.at(-1))?.dom.focus();
    return true;
  }

  private returnToStatement(focused: Node): void {
    const row = this.rows.find(({ dom }) => dom.contains(focused));
    if (row) this.view.dispatch({ selection: { anchor: row.range.to }, scrollIntoView: true });
    this.view.focus();
  }
}
