import * as v from 'valibot';
import { create } from 'zustand';
import { languageSchema, LIST_GAMES, type List, type ListGame } from '../../features/lists/list.ts';
import { SEPARATORS, type Chosen } from '../../features/lists/reading/reading.ts';
import { versionOf } from '../../features/lists/versions.ts';
import { AS_TYPED, listAsText } from '../../features/lists/write-list.ts';
import { watchStorage } from '../../platform/storage.ts';
import { LIST_DRAFTS_KEY } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';
import { readDraft } from './read-draft.ts';

/** A list being written. */
export interface Draft {
  readonly name: string;
  readonly game: ListGame;
  readonly text: string;
  readonly chosen: Chosen;
  /** Until the user picks one, it is proposed from the entries. */
  readonly language?: string;
}

interface Drafts {
  readonly fresh: Draft;
  /** Changes to a version of a saved list. They are kept apart, so that editing costs no unsaved new list. */
  readonly edit: (Draft & { readonly id: string; readonly version?: string }) | null;
}

export const BLANK: Draft = { name: '', game: 'word', text: '', chosen: {} };
/** A longer draft is not stored: it would crowd out the games' saves, and surely came from a file. */
const MAX_KEPT_LENGTH = 200_000;

export const isTooLongToKeep = (draft: Draft | null): boolean =>
  draft !== null && draft.text.length > MAX_KEPT_LENGTH;

const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const draftFields = {
  name: v.string(),
  game: v.picklist(LIST_GAMES),
  text: v.string(),
  language: languageSchema,
  chosen: v.partial(
    v.object({
      separator: v.picklist(SEPARATORS),
      mark: v.string(),
      sideBySide: v.boolean(),
      headings: place,
      skipsSubheadings: v.boolean(),
      bracketsAreClues: v.boolean(),
      stripsHtml: v.boolean(),
      exact: v.boolean(),
      kept: v.array(v.string()),
      leftOut: v.array(v.string()),
      entryColumn: v.union([place, v.literal('all')]),
      clueColumn: v.nullable(place),
    }),
  ),
};
const draftsSchema = v.object({
  fresh: v.object(draftFields),
  edit: v.nullable(v.object({ ...draftFields, id: v.string(), version: v.optional(v.string()) })),
});

const record = storedRecord<Drafts>(LIST_DRAFTS_KEY, (data) => {
  const parsed = v.safeParse(draftsSchema, data);
  return parsed.success ? parsed.output : undefined;
});

const NO_DRAFTS: Drafts = { fresh: BLANK, edit: null };

export const useDrafts = create<Drafts>(() => NO_DRAFTS);

/** Tabs share the drafts, so that typing in one never overwrites what was typed in another. */
function followOtherTabs(): void {
  if (!record.isStale()) return;
  const theirs = record.read() ?? NO_DRAFTS;
  // A draft that is too long to store exists only in this tab, so it must not be replaced.
  useDrafts.setState(({ fresh, edit }) => ({
    fresh: isTooLongToKeep(fresh) ? fresh : theirs.fresh,
    edit: isTooLongToKeep(edit) ? edit : theirs.edit,
  }));
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  Object.assign(event, { returnValue: true });
}

if (!import.meta.env.SSR) {
  followOtherTabs();
  watchStorage(followOtherTabs);
}

export function setDrafts(changes: Partial<Drafts>): void {
  followOtherTabs();
  useDrafts.setState(changes);
  const { fresh, edit } = useDrafts.getState();
  record.write({
    fresh: isTooLongToKeep(fresh) ? BLANK : fresh,
    edit: isTooLongToKeep(edit) ? null : edit,
  });
  if ([fresh, edit].some(isTooLongToKeep)) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
}

export function beginEditing(list: List): void {
  const { id, name, game, language, entries } = list;
  const text = listAsText(list);
  const byDefault = {};
  const read = readDraft({ text, game, chosen: byDefault });
  // The exact reading is forced only if the default would change the list, because it also stops
  // the reader from tidying whatever the user pastes in next.
  const readsBack = read.ok && JSON.stringify(read.entries) === JSON.stringify(entries);
  const chosen = readsBack ? byDefault : AS_TYPED;
  setDrafts({ edit: { id, version: versionOf(list), name, game, language, text, chosen } });
}
