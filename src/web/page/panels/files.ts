/** The lists of the visitor's scripts and data files. */

import type { Desk } from '../desk.ts';
import { button, byId, element, iconButton } from '../dom.ts';
import { inform } from '../notices.ts';
import { isScript } from '../store/scripts.ts';
import { download } from '../transfer.ts';

interface Entry {
  readonly name: string;
  readonly label: HTMLElement;
  readonly content: () => BlobPart;
  readonly rename: (name: string) => void;
  /** Gives the way to undo it. */
  readonly remove: () => () => void;
}

export class FileLists {
  private readonly title = byId('files-title', HTMLElement);

  constructor(private readonly desk: Desk) {}

  refresh(): void {
    const hadFocus = document.activeElement?.closest('.files');
    const scripts = this.desk.scripts.names().map((name) => this.script(name));
    const data = [...this.desk.data.all()].map(([path, bytes]) => this.dataFile(path, bytes));
    byId('script-list', HTMLElement).replaceChildren(...scripts.map((entry) => this.item(entry)));
    byId('data-list', HTMLElement).replaceChildren(...data.map((entry) => this.item(entry)));
    if (hadFocus) (document.querySelector<HTMLElement>('.files [aria-current]') ?? this.title).focus();
  }

  private script(name: string): Entry {
    const { desk } = this;
    const label = button('name', () => desk.open(name), name);
    if (desk.isKept && desk.script.name === name) label.setAttribute('aria-current', 'true');
    const content = () => desk.scripts.get(name) ?? '';
    return {
      name,
      label,
      content,
      rename: (newName) => desk.rename(name, newName),
      remove() {
        const text = content();
        desk.remove(name);
        return () => desk.add(name, text);
      },
    };
  }

  private dataFile(name: string, bytes: Uint8Array<ArrayBuffer>): Entry {
    const { data } = this.desk;
    return {
      name,
      label: element('span', 'name', name),
      content: () => bytes,
      rename: (newName) => void data.set(newName, bytes).then(() => data.remove(name)),
      remove() {
        void data.remove(name);
        return () => void data.set(name, bytes);
      },
    };
  }

  private item(entry: Entry): HTMLElement {
    const { name } = entry;
    const remove = () => inform('files', `Removed ${name}.`, { label: 'Undo', perform: entry.remove() });
    const item: HTMLElement = element(
      'li',
      '',
      entry.label,
      iconButton('rename', `Rename ${name}`, () => this.askName(item, entry)),
      iconButton('save', `Download ${name}`, () => download(name, entry.content())),
      iconButton('remove', `Remove ${name}`, remove),
    );
    return item;
  }

  private askName(item: HTMLElement, entry: Entry): void {
    const input = element('input');
    input.value = entry.name;
    input.spellcheck = false;
    input.autocapitalize = 'none';
    input.setAttribute('aria-label', `New name for ${entry.name}`);
    const confirm = () => {
      const typed = input.value.trim();
      const name = isScript(entry.name) && !isScript(typed) && typed ? `${typed}.game` : typed;
      input.setCustomValidity(name === entry.name ? '' : this.objection(entry.name, name));
      if (!input.reportValidity()) return;
      if (name === entry.name) this.refresh();
      else entry.rename(name);
    };
    input.addEventListener('input', () => input.setCustomValidity(''));
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      event.preventDefault();
      if (event.key === 'Enter') confirm();
      else this.refresh();
    });
    item.replaceChildren(input, button('button small', confirm, 'Rename'));
    input.focus();
    input.setSelectionRange(0, entry.name.replace(/\.[^.]*$/, '').length);
  }

  /** Empty if the name will do. */
  private objection(old: string, name: string): string {
    if (name.split('/').some((part) => /^\.{0,2}$|["\\]/.test(part))) return 'Write a name, such as data/edges.txt.';
    if (isScript(name) && !isScript(old)) return 'Only a script can end in .game.';
    const isTaken = this.desk.scripts.get(name) !== undefined || this.desk.data.all().has(name);
    return isTaken ? `There is already a file named ${name}.` : '';
  }
}
