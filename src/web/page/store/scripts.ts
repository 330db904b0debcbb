/** The visitor's scripts. Each has a key of its own, so that two tabs never write over each other's list. */

import { dismiss, warn } from '../notices.ts';
import { lasting } from './storage.ts';

const KEY = 'script.';

export function isScript(name: string): boolean {
  return /\.game$/i.test(name);
}

export class Scripts {
  /** What the browser refused to store lasts as long as the tab. */
  private readonly unstored = new Map<string, string>();

  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  onChangeElsewhere(listener: () => void): void {
    lasting.onChangeElsewhere(KEY, listener);
  }

  names(): string[] {
    const stored = lasting.keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
    return [...new Set([...stored, ...this.unstored.keys()])].sort();
  }

  get(name: string): string | undefined {
    return this.unstored.get(name) ?? lasting.get(KEY + name);
  }

  set(name: string, text: string): void {
    if (lasting.set(KEY + name, text)) {
      this.forgetUnstored(name);
    } else if (this.unstored.has(name)) {
      this.unstored.set(name, text);
    } else {
      this.unstored.set(name, text);
      warn(
        'storage',
        `This browser's storage is full or turned off, so ${name} will not survive a reload. Use Save, under Files.`,
      );
    }
  }

  remove(name: string): void {
    lasting.set(KEY + name, undefined);
    this.forgetUnstored(name);
  }

  /** `sheet.game` if no script has that name, or else `sheet-2.game`, and so on. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.get(name) !== undefined; copy++) name = wanted.replace(/(?=\.game$)/i, `-${copy}`);
    return name;
  }

  /** Keeps a text without touching any other, and gives the name that it now has. */
  add(wanted: string, text: string): string {
    const name = this.get(wanted) === text ? wanted : this.freeName(wanted);
    this.set(name, text);
    return name;
  }

  private forgetUnstored(name: string): void {
    if (this.unstored.delete(name) && !this.hasUnstored) dismiss('storage');
  }
}
