/** The paragraphs, tables and figures of a result. */

import type { Block, Cell, Figure, Paragraph, Sentence, Table } from '../../engine/protocol.ts';
import { element, scroller, svgImage } from '../dom.ts';
import { Lines } from './lines.ts';
import { Portions } from './portions.ts';
import { sentence, spelling } from './sentence.ts';

const CELLS_AT_ONCE = 2000;
const ROWS_AT_ONCE = 60;
const ITEMS_AT_ONCE = 50;

function paragraph({ role, text, items }: Paragraph): HTMLElement[] {
  const lead = element('p', `role-${role}`, ...sentence(text));
  if (items.length === 0) return [lead];
  const list = element('ul');
  const portions = new Portions<Paragraph>(ITEMS_AT_ONCE, 'item', (item) => {
    list.append(element('li', '', ...paragraph(item)));
  });
  return [lead, list, portions.add(items).more];
}

/** A screen reader repeats a header with each cell, and leaves out any MathML when it does. */
function header(text: Sentence): Node[] {
  const nodes = sentence(text);
  if (nodes.every((node) => node instanceof Text)) return nodes;
  const seen = element('span', '', ...nodes);
  seen.setAttribute('aria-hidden', 'true');
  return [seen, element('span', 'spoken', spelling(text))];
}

function table({ head, rows, alignment, totals }: Table): HTMLElement[] {
  const row = (cells: readonly Cell[], isHead: boolean) => {
    const made = element('tr');
    cells.forEach(({ text, bold }, column) => {
      const isHeader = (isHead || column === 0) && spelling(text).trim() !== '';
      const side = alignment[column] === 'r' ? 'right' : '';
      const cell = isHeader ? element('th', side, ...header(text)) : element('td', side, ...sentence(text));
      if (isHeader) cell.scope = isHead ? 'col' : 'row';
      if (bold) cell.classList.add('bold');
      made.append(cell);
    });
    return made;
  };
  const body = element('tbody');
  const foot = element('tfoot');
  const portion = Math.min(ROWS_AT_ONCE, Math.ceil(CELLS_AT_ONCE / Math.max(1, alignment.length)));
  const portions = new Portions<readonly Cell[]>(Math.max(3, portion), 'row', (cells, index) => {
    (index < rows.length - totals ? body : foot).append(row(cells, false));
  });
  const top = element('thead', '', ...(head.length > 0 ? [row(head, true)] : []));
  return [scroller('Table', element('table', '', top, body, foot)), portions.add(rows).more];
}

function figure({ svg, title, width, height }: Figure): HTMLElement {
  const image = svgImage(svg, title || 'Picture');
  image.width = Math.round(width);
  image.height = Math.round(height);
  // The labels of a picture at less than this scale cannot be read, so it scrolls instead.
  image.style.minWidth = `${Math.round(0.55 * width)}px`;
  const frame = scroller('Picture', image);
  frame.classList.add('figure');
  return frame;
}

export function block(content: Block): HTMLElement[] {
  switch (content.type) {
    case 'paragraph':
      return paragraph(content);
    case 'table':
      return table(content);
    case 'figure':
      return [figure(content)];
    case 'lines':
      return new Lines('scrolls').add(content.text).nodes;
  }
}
