/** Words and mathematics. A formula shows its spelling until KaTeX has come, or if KaTeX cannot set it. */

import type { Piece, Sentence } from '../../engine/protocol.ts';
import { element } from '../dom.ts';

type Katex = typeof import('./katex.ts');

/** A long formula takes KaTeX too long, and is no easier to read for it. */
const LONGEST_FORMULA = 4000;

let katex: Katex | undefined;
let loading: Promise<Katex | undefined> | undefined;

function piece({ text, tex }: Piece): Node {
  if (tex === undefined || tex.length > LONGEST_FORMULA || /^\d+$/.test(tex)) return new Text(text);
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
  return pieces.map(piece);
}

export function spelling(pieces: Sentence): string {
  return pieces.map(({ text }) => text).join('');
}
