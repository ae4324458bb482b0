import { fieldsOf } from '@parlour/games/kit';
import { createStore } from 'zustand';
import { now } from '../platform/clock.ts';
import { isErased, readText, writeText } from '../platform/storage.ts';
import { setAsideKey } from './keys.ts';

/** Storage is blocked or full; a record was damaged; a record is from a later release; all was erased. */
export type StorageProblem = 'unsaved' | 'damaged' | 'newer' | 'erased';

/** The problems met on this page. The shell tells the player of each one once. */
export const storageProblems = createStore<readonly StorageProblem[]>(() => []);

export function reportStorage(found: StorageProblem): void {
  const problem = isErased() ? 'erased' : found;
  storageProblems.setState((met) => (met.includes(problem) ? met : [...met, problem]), true);
}

export const RECORD_FORMAT = 1;

/** What a parser answers for data that only a later release can read. */
export const NEWER = Symbol('newer');

/** Stored data to a value, or `undefined` if it is damaged. */
export type Parse<Value> = (data: unknown) => Value | typeof NEWER | undefined;

/** One localStorage key. It never overwrites what it cannot read, and never throws. */
export interface StoredRecord<Value> {
  read(): Value | undefined;
  /** Call `read` first: that is when an unreadable record is set aside. */
  write(data: unknown): void;
  /** Whether another tab has written since this one last read or wrote. */
  isStale(): boolean;
  /** Moves the record to a key of its own, making way for a fresh one. */
  setAside(): void;
}

/** Whether a record says that its format is later than the one that this release reads. */
export function isNewerThan(format: number, raw: unknown): boolean {
  const given = fieldsOf(raw).format;
  return Number.isInteger(given) && (given as number) > format;
}

function decode<Value>(text: string, parse: Parse<Value>): ReturnType<Parse<Value>> {
  try {
    const { format, data } = fieldsOf(JSON.parse(text));
    if (format === RECORD_FORMAT) return parse(data);
    return typeof format === 'number' && format > RECORD_FORMAT ? NEWER : undefined;
  } catch {
    return undefined;
  }
}

export function storedRecord<Value>(key: string, parse: Parse<Value>): StoredRecord<Value> {
  let lastSeen: string | null = null;
  let leftAlone = false;

  function setAside(): void {
    if (lastSeen === null) return;
    if (writeText(setAsideKey(key, now()), lastSeen) && writeText(key, null)) {
      lastSeen = null;
      reportStorage('damaged');
    } else {
      leftAlone = true;
      reportStorage('unsaved');
    }
  }

  return {
    setAside,
    isStale: () => readText(key) !== lastSeen,
    read() {
      lastSeen = readText(key);
      leftAlone = false;
      if (lastSeen === null) return undefined;
      const value = decode(lastSeen, parse);
      if (value === NEWER) {
        leftAlone = true;
        reportStorage('newer');
        return undefined;
      }
      if (value === undefined) setAside();
      return value;
    },
    write(data) {
      if (leftAlone) return;
      const text = JSON.stringify({ format: RECORD_FORMAT, data });
      if (writeText(key, text)) lastSeen = text;
      else reportStorage('unsaved');
    },
  };
}
