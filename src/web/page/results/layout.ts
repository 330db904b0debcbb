/**
 * Sets each row of results beside its statement, or under it if the editor is narrow.
 *
 * The rows lie over the editor, and not in its text, where a screen reader could not read their tables nor press their
 * buttons. The text only holds gaps, which make room for them.
 */

import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { BlockType, Decoration, EditorView, WidgetType, type BlockInfo } from '@codemirror/view';
import type { Range } from '../../engine/protocol.ts';
import { element } from '../dom.ts';

const LEAST_PIXELS_FOR_TWO_COLUMNS = 840;

export interface Placed {
  readonly range: Range;
  readonly dom: HTMLElement;
}

/** Room after the line that holds an offset. */
interface Gap {
  readonly after: number;
  readonly height: number;
}

class GapWidget extends WidgetType {
  constructor(private readonly height: number) {
    super();
  }

  override get estimatedHeight(): number {
    return this.height;
  }

  override eq(other: GapWidget): boolean {
    return this.height === other.height;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const dom = element('div', 'gap');
    dom.style.height = `${this.height}px`;
    return dom;
  }
}

const setGaps = StateEffect.define<readonly Gap[]>();

const gaps = StateField.define<readonly Gap[]>({
  create: () => [],
  update(old, { effects, changes }) {
    const fresh = effects.find((effect) => effect.is(setGaps))?.value;
    return fresh ?? (changes.empty ? old : old.map((gap) => ({ ...gap, after: changes.mapPos(gap.after, -1) })));
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) =>
      Decoration.set(state.field(field).map((gap) => decorate(gap, state.doc))),
    ),
});

/** A gap belongs to the next line, if any: CodeMirror loses the line break when one types just before a block widget. */
function decorate({ after, height }: Gap, doc: Text) {
  const end = doc.lineAt(after).to;
  const spec = { widget: new GapWidget(height), block: true };
  return end < doc.length
    ? Decoration.widget({ ...spec, side: -1 }).range(end + 1)
    : Decoration.widget({ ...spec, side: 1 }).range(end);
}

/** The line that holds an offset, without its gaps. */
function textAt(view: EditorView, offset: number): BlockInfo {
  const line = view.lineBlockAt(offset);
  const parts = typeof line.type === 'number' ? [] : line.type;
  return parts.find(({ type }) => type === BlockType.Text) ?? line;
}

/** Keeps the line that is being typed still on the screen, while results above it grow or shrink. */
function holdCursor(view: EditorView): StateEffect<unknown>[] {
  const { head } = view.state.selection.main;
  const frame = view.scrollDOM.getBoundingClientRect();
  const cursor = view.hasFocus && view.scrollDOM.scrollTop > 0 ? view.coordsAtPos(head) : null;
  if (!cursor || cursor.top < frame.top || cursor.bottom > frame.bottom) return [];
  return [EditorView.scrollIntoView(head, { y: 'start', yMargin: cursor.top - frame.top })];
}

export class Layout {
  readonly extension: Extension = [
    gaps,
    EditorView.updateListener.of(({ geometryChanged }) => {
      if (geometryChanged) this.request();
    }),
  ];
  private readonly sizes = new ResizeObserver(() => this.request());
  private isRequested = false;

  /** The rows are in the order of their statements' ends. */
  constructor(
    private readonly view: EditorView,
    private readonly rows: () => readonly Placed[],
  ) {
    this.sizes.observe(view.scrollDOM);
  }

  watch(row: Placed): void {
    this.sizes.observe(row.dom);
    this.request();
  }

  forget(row: Placed): void {
    this.sizes.unobserve(row.dom);
    this.request();
  }

  private request(): void {
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame(() => {
      this.isRequested = false;
      this.arrange();
    });
  }

  private arrange(): void {
    const { view } = this;
    const old = view.state.field(gaps, false);
    if (!old || view.dom.offsetWidth === 0) return;
    const isBeside = view.dom.offsetWidth >= LEAST_PIXELS_FOR_TWO_COLUMNS;
    view.scrollDOM.classList.toggle('beside', isBeside);
    view.scrollDOM.style.setProperty('--gutter', `${view.contentDOM.offsetLeft}px`);

    const bands = this.bands(isBeside);
    const wanted = bands.flatMap(({ after, overhang }) => (overhang > 0 ? [{ after, height: overhang }] : []));
    if (JSON.stringify(wanted) !== JSON.stringify(old)) {
      view.dispatch({ effects: [setGaps.of(wanted), ...holdCursor(view)] });
    }

    const tops = bands.map(({ after, rise }) => view.documentPadding.top + textAt(view, after).bottom - rise);
    bands.forEach(({ rows }, index) => {
      for (const { dom, offset } of rows) dom.style.top = `${(tops[index] ?? 0) + offset}px`;
    });
  }

  /**
   * Stacks the rows whose statements end on one line. The stack starts `rise` above the foot of that line, and ends
   * `overhang` below it.
   */
  private bands(isBeside: boolean) {
    const { view } = this;
    const { doc } = view.state;
    const bands: { after: number; rise: number; height: number; rows: { dom: HTMLElement; offset: number }[] }[] = [];
    for (const { range, dom } of this.rows()) {
      let band = bands.at(-1);
      const free = band ? doc.lineAt(band.after).to + 1 : 0;
      if (!band || range.to >= free) {
        const top = textAt(view, Math.max(range.from, free)).top;
        band = {
          after: range.to,
          rise: isBeside ? textAt(view, range.to).bottom - top : 0,
          height: 0,
          rows: [],
        };
        bands.push(band);
      }
      band.rows.push({ dom, offset: band.height });
      band.height += dom.offsetHeight;
    }
    return bands.map((band) => ({ ...band, overhang: Math.round(band.height - band.rise) }));
  }
}
