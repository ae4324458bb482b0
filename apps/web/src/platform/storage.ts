export const PREFIX = 'parlour:';

/** Written and removed at once, so that other tabs hear of an erasure that leaves nothing behind. */
const ERASING = 'erasing';
/** Settings are read again before each change, so one that follows an erasure holds nothing old. */
const SETTINGS = 'settings';

let erased = false;
const writeWatchers = new Set<() => void>();

/**
 * Whether the data was erased while this page was open. What the page holds in memory is then part
 * of that data, so its writes are refused.
 */
export const isErased = (): boolean => erased;

/** A page that begins something new, from nothing that it held, may write again. */
export function setErased(value: boolean): void {
  erased = value;
}

if (!import.meta.env.SSR) {
  let keysOnLeaving: string[] = [];
  addEventListener('storage', ({ key }) => (erased ||= key === PREFIX + ERASING));
  // A page that Back restores has heard no events, so it starts afresh if its data has all gone.
  addEventListener('pagehide', () => {
    keysOnLeaving = storedKeys('').filter((key) => key !== SETTINGS);
  });
  addEventListener('pageshow', () => {
    if (keysOnLeaving.length === 0 || keysOnLeaving.some((key) => readText(key) !== null)) return;
    erased = true;
    location.reload();
  });
}

/** The text under a key. With storage blocked, nothing is stored. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores text, or removes the key for `null`. False if storage is blocked or full. */
export function writeText(key: string, text: string | null): boolean {
  if (erased && text !== null && key !== SETTINGS) return false;
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    for (const watcher of writeWatchers) watcher();
    return true;
  } catch {
    return false;
  }
}

/** Parlour's keys that begin with `start`. Other sites on the same origin keep their own. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Removes all of Parlour's keys, and tells the other tabs so. */
export function eraseStorage(): void {
  // The keys go first: storage that is full has no room for the signal.
  for (const key of storedKeys('')) writeText(key, null);
  erased = false;
  writeText(ERASING, '1');
  writeText(ERASING, null);
  erased = true;
}

/** Calls back in the middle of each of this tab's own writes, so it must be quick. */
export function watchOwnWrites(onWrite: () => void): void {
  writeWatchers.add(onWrite);
}

/** A tab gets no event for its own writes. This tells its watchers of one that they did not make. */
export function tellOwnTab(): void {
  dispatchEvent(new StorageEvent('storage'));
}

/**
 * Calls back when another tab writes, and when Back restores this page, which has missed the
 * storage events in between.
 */
export function watchStorage(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  addEventListener('pageshow', onChange);
  return () => {
    removeEventListener('storage', onChange);
    removeEventListener('pageshow', onChange);
  };
}

let hasAsked = false;

/** Asks the browser not to clear the site's storage. Plain HTTP has no way to ask. */
export function askToPersist(): void {
  const storage: Partial<StorageManager> | undefined = navigator.storage;
  // Firefox puts the question to the player, so a page asks only once.
  if (!hasAsked) storage?.persist?.().catch(console.warn);
  hasAsked = true;
}
