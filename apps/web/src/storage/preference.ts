import { createStore, useStore } from 'zustand';
import { watchStorage } from '../platform/storage.ts';
import { fieldsOf } from '../platform/fields.ts';
import { storedRecord } from './record.ts';

/** For each field, the values that it may have, or a check. */
type Allowed<Fields> = {
  readonly [Name in keyof Fields]: readonly Fields[Name][] | ((raw: unknown) => boolean);
};

/** A few remembered fields, kept in step across tabs. */
export interface Preference<Fields> {
  /** A hook. It gives the defaults while the prerendered page is hydrated. */
  readonly use: () => Fields;
  readonly get: () => Fields;
  /** Stored data to the fields, or `undefined` if it is damaged. */
  readonly parse: (data: unknown) => Fields | undefined;
  readonly set: (changes: Partial<Fields>) => void;
  readonly subscribe: (listener: (fields: Fields) => void) => () => void;
}

export function createPreference<Fields extends object>(
  key: string,
  defaults: Fields,
  allowed: Allowed<NoInfer<Fields>>,
): Preference<Fields> {
  // Missing fields take their defaults and unknown ones are kept, so a release can add a field.
  function parse(data: unknown): Fields | undefined {
    if (data !== fieldsOf(data) || Array.isArray(data)) return undefined;
    const fields = { ...defaults, ...fieldsOf(data) };
    const valid = (Object.keys(allowed) as (keyof Fields)[]).every((name) => {
      const rule = allowed[name];
      return typeof rule === 'function' ? rule(fields[name]) : rule.includes(fields[name]);
    });
    return valid ? fields : undefined;
  }
  const record = storedRecord(key, parse);
  const store = createStore<Fields>(() => defaults);

  function get(): Fields {
    if (record.isStale()) store.setState(record.read() ?? defaults, true);
    return store.getState();
  }

  if (!import.meta.env.SSR) {
    get();
    watchStorage(get);
  }

  return {
    use: function usePreference() {
      return useStore(store);
    },
    get,
    parse,
    set(changes) {
      const fields = { ...get(), ...changes };
      record.write(fields);
      store.setState(fields, true);
    },
    subscribe: store.subscribe,
  };
}
