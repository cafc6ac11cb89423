import { readSession } from '../../../api/session/stored-session';
import type { ChosenPhoto } from '../../documents/photos/prepare-photo';
import type { Unsent } from './unsent';

/*
 * Keeps each user's unsent work on the device. Changes go to localStorage, which has written each
 * keystroke before a reload can begin, with a key for each, so that two tabs lose nothing. Photos are
 * too large for that, and go to IndexedDB. What the browser will not store stays in memory.
 */

const prefix = () => `roomledger.unsent.${readSession()?.user.id}.`;

const changesInMemory = new Map<string, Unsent>();
const photosInMemory = new Map<string, ChosenPhoto>();

/** Whether closing the page would lose something. */
export const hasWorkInMemory = () => changesInMemory.size + photosInMemory.size > 0;

/** Oldest first. */
export function readChanges(): Unsent[] {
  const names = new Set([...Object.keys(localStorage), ...changesInMemory.keys()]);
  return [...names]
    .filter((name) => name.startsWith(prefix()))
    .map((name) => changesInMemory.get(name) ?? parse(localStorage.getItem(name)))
    .filter((change) => change !== null)
    .sort((a, b) => a.madeAt - b.madeAt);
}

function parse(text: string | null): Unsent | null {
  try {
    return JSON.parse(text ?? 'null') as Unsent | null;
  } catch {
    return null;
  }
}

export function storeChange(change: Unsent): void {
  const name = prefix() + change.slot;
  try {
    localStorage.setItem(name, JSON.stringify(change));
    changesInMemory.delete(name);
  } catch {
    changesInMemory.set(name, change);
  }
}

export function removeChange({ slot, kind, key }: Unsent): void {
  localStorage.removeItem(prefix() + slot);
  changesInMemory.delete(prefix() + slot);
  if (kind !== 'photo') return;

  photosInMemory.delete(key);
  inPhotoStore('readwrite', (store) => store.delete(key)).catch(() => undefined);
}

const PHOTOS = 'unsent-photos';

/** Resolves once the transaction is on disk. */
function inPhotoStore<Result>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The browser's storage failed"));
    const opening = indexedDB.open('roomledger');
    opening.onerror = fail;
    opening.onupgradeneeded = () => opening.result.createObjectStore(PHOTOS);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(PHOTOS, mode, { durability: 'strict' });
      const request = ask(transaction.objectStore(PHOTOS));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}

/** Holds bytes, since Safari's private windows store no files. */
interface StoredPhoto {
  name: string;
  bytes: ArrayBuffer;
  preview: string;
}

export async function storePhoto(photo: ChosenPhoto): Promise<void> {
  const { key, file, preview } = photo;
  photosInMemory.set(key, photo);
  try {
    const stored: StoredPhoto = { name: file.name, bytes: await file.arrayBuffer(), preview };
    await inPhotoStore('readwrite', (store) => store.put(stored, key));
    photosInMemory.delete(key);
  } catch {
    // It can still be sent from memory, and the page warns before it is closed.
  }
}

export async function readPhoto(key: string): Promise<ChosenPhoto | undefined> {
  const inMemory = photosInMemory.get(key);
  if (inMemory) return inMemory;

  const stored = await inPhotoStore(
    'readonly',
    (store) => store.get(key) as IDBRequest<StoredPhoto | undefined>,
  );
  return stored && { key, file: new File([stored.bytes], stored.name), preview: stored.preview };
}
