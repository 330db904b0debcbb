/** The visitor's data files, byte for byte, in IndexedDB. */

import { warn } from '../notices.ts';

const DATABASE = 'grundy';
const STORE = 'files';

type Bytes = Uint8Array<ArrayBuffer>;

interface Entry {
  readonly path: string;
  readonly bytes: Bytes;
}

async function transact<Answer>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Answer>,
): Promise<Answer> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'path' });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error('no database'));
  });
  return new Promise<Answer>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error('refused'));
  }).finally(() => database.close());
}

export class DataFiles {
  private stored = new Map<string, Bytes>();
  /** What the browser refused to store lasts as long as the tab. */
  private readonly unstored = new Map<string, Bytes>();
  private readonly otherTabs = new BroadcastChannel('grundy.files');

  constructor(private readonly changed: () => void) {
    this.otherTabs.onmessage = () => void this.load().then(changed);
  }

  all(): ReadonlyMap<string, Bytes> {
    return new Map([...this.stored, ...this.unstored]);
  }

  async load(): Promise<void> {
    const entries = await transact('readonly', (store) => store.getAll() as IDBRequest<Entry[]>).catch(() => []);
    this.stored = new Map(entries.map(({ path, bytes }) => [path, bytes]));
  }

  /** Says whether the file will survive a reload. */
  async set(path: string, bytes: Bytes): Promise<boolean> {
    try {
      await transact('readwrite', (store) => store.put({ path, bytes } satisfies Entry));
      this.stored.set(path, bytes);
      this.unstored.delete(path);
    } catch {
      this.unstored.set(path, bytes);
      // An older file of this name must not come back in its place.
      await this.unstore(path);
      warn('storage', `This browser's storage is full or turned off, so ${path} must be opened again after a reload.`);
    }
    this.announce();
    return !this.unstored.has(path);
  }

  async remove(path: string): Promise<void> {
    this.unstored.delete(path);
    await this.unstore(path);
    this.announce();
  }

  private async unstore(path: string): Promise<void> {
    if (!this.stored.delete(path)) return;
    await transact('readwrite', (store) => store.delete(path)).catch(() => {
      warn('storage', `This browser would not remove ${path}, so it will be back after a reload.`);
    });
  }

  private announce(): void {
    this.otherTabs.postMessage(null);
    this.changed();
  }
}
