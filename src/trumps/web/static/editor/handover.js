// Photos that were dropped on the home page wait in the browser's database for the editor to open.

const STORE = "photos";

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function inStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("trumps", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const change = opening.result.transaction(STORE, "readwrite");
      const request = use(change.objectStore(STORE));
      change.oncomplete = () => resolve(request.result);
      change.onabort = reject;
    };
  });
}

/**
 * If the browser refuses, the editor opens where photos can be dropped again.
 * @param {string} deck
 * @param {File[]} files
 */
export async function leavePhotos(deck, files) {
  await inStore((store) => store.put(files, deck)).catch(() => {});
}

/**
 * @param {string} deck
 * @param {(files: File[]) => Promise<void>} add
 */
export async function collectPhotos(deck, add) {
  const files = await inStore((store) => store.get(deck)).catch(() => null);
  if (files) await add(files).finally(() => inStore((store) => store.delete(deck)));
}
