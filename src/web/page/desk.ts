/**
 * Decides which script is open, and keeps it.
 *
 * A link, a sample or an example is only on loan: the page's address holds it. It becomes one of the visitor's scripts,
 * under a name that is free, when it is first edited. So opening something never overwrites anything.
 */

import type { Files, Script } from '../engine/protocol.ts';
import { codeFragment, readLink, sampleFragment, withFragment } from './link.ts';
import { dismiss, inform, warn } from './notices.ts';
import { samples, type Sample } from './samples.ts';
import { DataFiles } from './store/data.ts';
import { Scripts } from './store/scripts.ts';
import { lasting, perTab } from './store/storage.ts';

const LAST_OPEN = 'open';

export interface DeskListener {
  /** Another text is to be shown. */
  opened(script: Script): void;
  /** Another tab has changed the open script. */
  replaced(script: Script): void;
  /** The open script's name changed, or the list of scripts did. */
  listed(): void;
  /** What the open script can read has changed. */
  filesChanged(): void;
}

export class Desk {
  readonly scripts = new Scripts();
  readonly data = new DataFiles(() => this.filesChanged());
  private current: Script = { name: '', text: '' };
  /** A script is `edited` once it has been typed in, here, since it was opened. */
  private standing: 'on_loan' | 'kept' | 'edited' = 'on_loan';

  constructor(private readonly listener: DeskListener) {}

  get script(): Script {
    return this.current;
  }

  /** Whether the open script is one of the visitor's own. */
  get isKept(): boolean {
    return this.standing !== 'on_loan';
  }

  /** Opens what the address asks for, or else what was open last. */
  async start(): Promise<void> {
    await this.data.load();
    this.followAddress();
    addEventListener('hashchange', () => this.followAddress());
    this.scripts.onChangeElsewhere(() => this.heedOtherTab());
    addEventListener('beforeunload', (event) => {
      if (this.scripts.hasUnstored) event.preventDefault();
    });
  }

  /** What the open script can read: the data files, and the other scripts. */
  files(): Files {
    const files = new Map<string, Uint8Array>(this.data.all());
    for (const name of this.scripts.names()) {
      if (name !== this.current.name) files.set(name, new TextEncoder().encode(this.scripts.get(name)));
    }
    return files;
  }

  open(name: string): void {
    const text = this.scripts.get(name);
    if (text === undefined) this.openLast();
    else this.show({ name, text }, 'kept', '');
  }

  openSample(sample: Sample): void {
    this.lend(sample.path.slice(sample.path.lastIndexOf('/') + 1), sample.text, sampleFragment(sample.path));
  }

  openExample(text: string): void {
    this.lend('example.game', text, codeFragment(text));
  }

  openBlank(): void {
    this.lend('untitled.game', '', codeFragment(''));
  }

  /** Keeps a script that came from a file, and opens it. */
  add(wanted: string, text: string): void {
    const name = this.scripts.add(wanted, text);
    this.open(name);
    if (name !== wanted) inform('script', `You already have another ${wanted}, so this one is named ${name}.`);
  }

  edit(text: string): void {
    const { name, text: before } = this.current;
    // Another tab may have written while this one was asleep.
    const isOurs = this.isKept && this.scripts.get(name) === before;
    this.current = { name: isOurs ? name : this.scripts.freeName(name), text };
    this.scripts.set(this.current.name, text);
    if (this.standing === 'edited' && isOurs) return;
    this.standing = 'edited';
    this.remember('');
    this.listener.listed();
  }

  rename(name: string, newName: string): void {
    const text = this.scripts.get(name);
    if (text === undefined) return;
    // In this order a full store has room for the new name.
    this.scripts.remove(name);
    this.scripts.set(newName, text);
    if (this.isKept && name === this.current.name) {
      this.current = { name: newName, text };
      this.remember('');
    }
    this.filesChanged();
  }

  remove(name: string): void {
    this.scripts.remove(name);
    if (this.isKept && name === this.current.name) this.openLast();
    else this.filesChanged();
  }

  private followAddress(): void {
    const link = readLink(new URL(location.href));
    const sample = link?.type === 'sample' ? samples.find(({ path }) => path === link.path) : undefined;
    if (sample) {
      this.openSample(sample);
    } else if (link?.type === 'code') {
      this.lend('link.game', link.text, location.hash);
      if (link.text && this.scripts.names().length > 0) {
        inform('script', 'This script came from a link. Your own scripts are under Files.');
      }
    } else {
      this.openLast();
      if (link) warn('script', link.type === 'broken' ? link.message : `There is no sample named ${link.path}.`);
    }
  }

  private openLast(): void {
    const names = this.scripts.names();
    const last = [perTab.get(LAST_OPEN), lasting.get(LAST_OPEN), ...names].find((name) => name && names.includes(name));
    if (last) this.open(last);
    else this.lend(samples[0].path, samples[0].text, '');
  }

  private heedOtherTab(): void {
    const { name, text } = this.current;
    const stored = this.scripts.get(name);
    if (!this.isKept || stored === text) {
      this.filesChanged();
    } else if (this.standing === 'kept' && stored === undefined) {
      this.openLast();
    } else if (this.standing === 'kept' && stored !== undefined) {
      this.current = { name, text: stored };
      this.listener.replaced(this.current);
    } else {
      const happened = stored === undefined ? 'removed or renamed' : 'changed';
      this.edit(text);
      inform('script', `Another tab ${happened} ${name}. What you wrote here is kept as ${this.current.name}.`);
      this.filesChanged();
    }
  }

  private lend(wanted: string, text: string, fragment: string): void {
    this.show({ name: this.scripts.freeName(wanted), text }, 'on_loan', fragment);
  }

  private show(script: Script, standing: 'on_loan' | 'kept', fragment: string): void {
    this.current = script;
    this.standing = standing;
    this.remember(fragment);
    dismiss('script');
    this.listener.opened(script);
    this.listener.listed();
  }

  /** Makes sure that a reload opens the same script. */
  private remember(fragment: string): void {
    history.replaceState(null, '', withFragment(location.href, fragment));
    if (!this.isKept) return;
    perTab.set(LAST_OPEN, this.current.name);
    lasting.set(LAST_OPEN, this.current.name);
  }

  private filesChanged(): void {
    this.listener.listed();
    this.listener.filesChanged();
  }
}
