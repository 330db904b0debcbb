/** Words and mathematics. A formula shows its spelling until KaTeX has come, or if KaTeX cannot set it. */

import type { Piece, Sentence } from '../../engine/protocol.ts';
import { element } from '../dom.ts';

type Katex = typeof import('./katex.ts');

/** A long formula takes KaTeX too long, and is no easier to read for it. */
const LONGEST_FORMULA = 4000;

let katex: Katex | undefined;
let loading: Promise<Katex | undefined> | undefined;

/** A number is the same in the type of the words. */
function needsKatex(piece: Piece | undefined): piece is Required<Piece> {
  return piece?.tex !== undefined && piece.tex.length <= LONGEST_FORMULA && !/^\d+$/.test(piece.tex);
}

function typeset(text: string, tex: string): Node {
  const formula = element('span', 'formula', text);
  const set = (loaded: Katex | undefined) => {
    if (!loaded?.typeset(tex, formula)) formula.textContent = text;
  };
  if (katex) {
    set(katex);
  } else {
    loading ??= import('./katex.ts').then(
      (loaded) => (katex = loaded),
      () => (loading = undefined),
    );
    void loading.then(set);
  }
  return formula;
}

export function sentence(pieces: Sentence): Node[] {
  // A line may break after any formula, so the stop that follows one is moved inside it.
  const stopAfter = (index: number) => {
    const next = pieces[index + 1];
    return (needsKatex(pieces[index]) && next?.tex === undefined && next?.text.match(/^[,.:;]/)?.[0]) || '';
  };
  return pieces.map((piece, index) => {
    if (!needsKatex(piece)) return new Text(piece.text.slice(stopAfter(index - 1).length));
    const stop = stopAfter(index);
    return typeset(piece.text + stop, stop ? `${piece.tex}\\text{${stop}}` : piece.tex);
  });
}

export function spelling(pieces: Sentence): string {
  return pieces.map(({ text }) => text).join('');
}
