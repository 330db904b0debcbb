/** Copies and downloads a result in its formats. */

import type { Engine, Format, Result } from '../../engine/protocol.ts';
import { button, element, icon, iconButton } from '../dom.ts';
import { dismiss, toast, warn } from '../notices.ts';
import { copy, download } from '../transfer.ts';
import { reason } from '../words.ts';
import { spelling } from './sentence.ts';

const NAMES: Record<Format, string> = {
  txt: 'Text',
  md: 'Markdown',
  tex: 'LaTeX',
  csv: 'CSV',
  json: 'JSON',
  svg: 'SVG',
  png: 'PNG',
  dot: 'Graphviz',
  smt2: 'SMT-LIB',
};

const MARGIN_PIXELS = 8;

function fileName({ file, title }: Result, format: Format): string {
  const words = spelling(title).match(/[\p{L}\p{N}]+/gu) ?? ['result'];
  return file ?? `${words.join('-').slice(0, 60)}.${format}`;
}

function attempt(work: Promise<unknown>): void {
  dismiss('export');
  work.catch((refusal: unknown) => warn('export', reason(refusal)));
}

function save(engine: Engine, result: Result, format: Format): void {
  attempt(engine.export(result.id, format).then((bytes) => download(fileName(result, format), bytes)));
}

function copyAs(engine: Engine, result: Result, format: Format): void {
  const copying = copy(engine.export(result.id, format), format === 'png' ? 'image/png' : 'text/plain');
  attempt(copying.then(() => toast(`Copied as ${NAMES[format]}`)));
}

export function copyText(text: string, confirmation = 'Copied'): void {
  attempt(copy(text).then(() => toast(confirmation)));
}

/** A modal dialog keeps the focus inside it, closes on Escape, and gives the focus back. */
function openMenu(engine: Engine, result: Result, opener: HTMLElement): void {
  const menu = element('dialog', 'formats');
  menu.setAttribute('aria-label', 'Copy or download');
  const choice = (verb: string, format: Format, perform: typeof save) => {
    const choose = () => {
      menu.close();
      perform(engine, result, format);
    };
    const made = button('button quiet small', choose, icon(perform === save ? 'save' : 'copy'), verb);
    made.setAttribute('aria-label', `${verb} ${NAMES[format]}`);
    return made;
  };
  const choices = result.formats.flatMap((format) => [
    element('span', '', NAMES[format]),
    choice('Copy', format, copyAs),
    choice('Download', format, save),
  ]);
  menu.append(element('div', '', ...choices));
  menu.addEventListener('close', () => menu.remove());
  menu.addEventListener('click', ({ target }) => {
    if (target === menu) menu.close();
  });
  document.body.append(menu);
  menu.showModal();
  const { right, bottom } = opener.getBoundingClientRect();
  menu.style.left = `${Math.max(MARGIN_PIXELS, right - menu.offsetWidth)}px`;
  menu.style.top = `${Math.max(MARGIN_PIXELS, Math.min(bottom, innerHeight - menu.offsetHeight - MARGIN_PIXELS))}px`;
}

export function copyButton(text: () => string): HTMLElement {
  return iconButton('copy', 'Copy', () => copyText(text()));
}

export function exportButton(engine: Engine, result: Result): HTMLElement {
  if (result.formats.length === 0) return copyButton(() => result.text);
  const opener = iconButton('save', 'Copy or download', () => openMenu(engine, result, opener));
  opener.setAttribute('aria-haspopup', 'dialog');
  return opener;
}

/** Offers the file that a statement wrote. */
export function fileButton(engine: Engine, result: Result, format: Format): HTMLElement {
  const label = `Download ${fileName(result, format)}`;
  return button('button small written', () => save(engine, result, format), icon('save'), label);
}
