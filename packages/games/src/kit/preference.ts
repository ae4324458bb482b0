import { createStore, type StoreApi } from 'zustand';
import { fieldsOf } from './fields.ts';

/** What a game asks its host to remember between rounds. */
export interface PreferenceSpec<Fields> {
  /** `choices` shape the next deal, `aids` apply at once, `records` are bests, `played` is history. */
  readonly kind: 'choices' | 'aids' | 'records' | 'played';
  /** The id of the game in core. */
  readonly game: string;
  readonly defaults: Fields;
  /** For each field, the values that it may have, or a check. */
  readonly allowed: {
    readonly [Name in keyof Fields]: readonly Fields[Name][] | ((raw: unknown) => boolean);
  };
}

/** A few remembered fields. Its initial state is the defaults, as a prerendered page has them. */
export interface Preference<Fields> extends Pick<
  StoreApi<Fields>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /** The fields as they are now, even if another tab has only just changed them. */
  readonly get: () => Fields;
  readonly set: (changes: Partial<Fields>) => void;
}

/** Stored data to its fields, or `undefined` if it is damaged. */
export function parsePreference<Fields>(
  { defaults, allowed }: Pick<PreferenceSpec<Fields>, 'defaults' | 'allowed'>,
  data: unknown,
): Fields | undefined {
  if (data !== fieldsOf(data) || Array.isArray(data)) return undefined;
  // Missing fields take their defaults and unknown ones are kept, so a release can add a field.
  const fields: Fields = { ...defaults, ...fieldsOf(data) };
  const valid = (Object.keys(allowed) as (keyof Fields)[]).every((name) => {
    const rule = allowed[name];
    return typeof rule === 'function' ? rule(fields[name]) : rule.includes(fields[name]);
  });
  return valid ? fields : undefined;
}

/** A preference that lasts as long as it is kept. */
export function createMemoryPreference<Fields>(defaults: Fields): Preference<Fields> {
  const store = createStore<Fields>(() => defaults);
  return { ...store, get: store.getState, set: (changes) => store.setState(changes) };
}
