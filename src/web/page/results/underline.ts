/** Underlines the place of a problem that only running could find, which the language server does not report. */

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Range } from '../../engine/protocol.ts';

const mark = Decoration.mark({ class: 'at-fault' });

export const underline = StateEffect.define<Range | null>();

export const underlined = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged }) {
    const range = effects.find((effect) => effect.is(underline))?.value;
    if (range === undefined && !docChanged) return old;
    return range && range.from < range.to ? Decoration.set(mark.range(range.from, range.to)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
