/** The browser's storage of strings, which may be full or forbidden. */

const PREFIX = 'grundy.';

export class Strings {
  /** Where storage is forbidden, even to name it throws. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | undefined {
    try {
      return this.storage().getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Removes the key if there is no value. Says whether the browser did as asked. */
  set(key: string, value: string | undefined): boolean {
    try {
      if (value === undefined) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** Listens for another tab's changes to the keys with a given start. */
  onChangeElsewhere(start: string, listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === null || key.startsWith(PREFIX + start)) listener();
    });
  }

  keys(): string[] {
    try {
      return Object.keys(this.storage()).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    } catch {
      return [];
    }
  }
}

/** Shared by all tabs. */
export const lasting = new Strings(() => localStorage);

export const perTab = new Strings(() => sessionStorage);
