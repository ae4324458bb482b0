import * as v from 'valibot';
import { create } from 'zustand';
import { LIST_GAMES, type List, type ListGame } from '../../features/lists/list.ts';
import { readList } from '../../features/lists/reading/read-list.ts';
import { SEPARATORS, type Reading } from '../../features/lists/reading/reading.ts';
import { AS_TYPED, listAsText } from '../../features/lists/write-list.ts';
import { watchStorage } from '../../platform/storage.ts';
import { LIST_DRAFTS_KEY } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';

/** A list being written. */
export interface Draft {
  readonly name: string;
  readonly game: ListGame;
  readonly text: string;
  readonly chosen: Partial<Reading>;
}

interface Drafts {
  readonly fresh: Draft;
  /** Changes to a saved list. They are kept apart, so that editing costs no unsaved new list. */
  readonly edit: (Draft & { readonly id: string }) | null;
}

export const BLANK: Draft = { name: '', game: 'word', text: '', chosen: {} };
/** More than this would crowd the games' saves out of storage, and is sure to be in a file. */
const MAX_KEPT_LENGTH = 200_000;

const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const draftFields = {
  name: v.string(),
  game: v.picklist(LIST_GAMES),
  text: v.string(),
  chosen: v.partial(
    v.object({
      separator: v.picklist(SEPARATORS),
      headings: place,
      skipsSubheadings: v.boolean(),
      bracketsAreClues: v.boolean(),
      entryColumn: v.union([place, v.literal('all')]),
      clueColumn: v.nullable(place),
    }),
  ),
};
const draftsSchema = v.object({
  fresh: v.object(draftFields),
  edit: v.nullable(v.object({ ...draftFields, id: v.string() })),
});

const record = storedRecord<Drafts>(LIST_DRAFTS_KEY, (data) => {
  const parsed = v.safeParse(draftsSchema, data);
  return parsed.success ? parsed.output : undefined;
});

const NO_DRAFTS: Drafts = { fresh: BLANK, edit: null };

export const useDrafts = create<Drafts>(() => NO_DRAFTS);

/** Tabs share the drafts, so that typing in one never overwrites what was typed in another. */
function followOtherTabs(): void {
  if (record.isStale()) useDrafts.setState(record.read() ?? NO_DRAFTS);
}

if (!import.meta.env.SSR) {
  followOtherTabs();
  watchStorage(followOtherTabs);
}

export function setDrafts(changes: Partial<Drafts>): void {
  followOtherTabs();
  useDrafts.setState(changes);
  const { fresh, edit } = useDrafts.getState();
  const fits = (draft: Draft): boolean => draft.text.length <= MAX_KEPT_LENGTH;
  record.write({ fresh: fits(fresh) ? fresh : BLANK, edit: edit && fits(edit) ? edit : null });
}

export function beginEditing(list: List): void {
  const { id, name, game, entries } = list;
  const text = listAsText(list);
  const read = readList(text, game);
  // The reader is overruled only where it must be, so that it can still make sense of a paste.
  const readsBack = read.ok && JSON.stringify(read.entries) === JSON.stringify(entries);
  setDrafts({ edit: { id, name, game, text, chosen: readsBack ? {} : AS_TYPED } });
}
