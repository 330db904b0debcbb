/** KaTeX, in a file of its own, which is loaded when the first formula is shown. */

import katex from 'katex';

/** Says whether KaTeX could read the formula. */
export function typeset(tex: string, into: HTMLElement): boolean {
  try {
    katex.render(tex, into, { strict: 'ignore', trust: false });
    return true;
  } catch {
    return false;
  }
}
