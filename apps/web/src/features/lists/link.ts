// The two links of a shared list: the one that takes it to a player, and the one that brings results back.
import type { Game, WordMode } from '@parlour/core';
import { parseLanguage } from '@parlour/core/language';
import type { SpellDeal, SpellPrompt } from '@parlour/core/spell';
import { dealEntry, textOfDeal } from '@parlour/games/kit';
import * as v from 'valibot';
import { pack, unpack, type LinkFailure, type Unpacked } from '../links/packing.ts';
import {
  languageSchema,
  MAX_ENTRIES,
  MAX_NAME,
  SHARED_GAMES,
  type ListEntry,
  type SharedGame,
} from './list.ts';

/** A list as a link carries it. */
export interface SharedList {
  readonly name: string;
  readonly game: SharedGame;
  readonly entries: readonly ListEntry[];
  /** A BCP 47 tag. A list without one is dealt without one. */
  readonly language?: string;
  /** The id of the class's assignment that it is, which keeps its results apart from any other's. */
  readonly assignment?: string;
  /** Only for the word puzzle. */
  readonly mode?: WordMode;
  /** This and `accents` are only for Spell it. */
  readonly prompt?: SpellPrompt;
  readonly accents?: boolean;
  /** Core's option, for words. Links from before it have none, and keep marking 1. */
  readonly marking?: 2;
}

/** Spell it has the whole list in one round. The puzzles have a round for each entry. */
export const roundCount = ({ game, entries }: SharedList): number =>
  game === 'spell' ? 1 : entries.length;

/** Deals one of a list's rounds. `game` is the one that the list names. */
export function dealRound(game: Game, list: SharedList, index: number): object {
  const { entries, language, mode, prompt, accents, marking = 1 } = list;
  if (list.game !== 'spell') return dealEntry(game, entries, index, mode, language, marking);
  // Every rule is spelt out, so that a later change of default cannot alter a link.
  const rules = { prompt, accents, capitals: false, tries: 3, marking };
  return game.deal('', { words: entries, language, ...rules });
}

/** A list as JSON for a link. Entries have no field names: a short link makes a clearer QR code. */
export function listAsJson(list: SharedList): object {
  const { name, game, mode, prompt, accents, marking, language, entries } = list;
  const rows = entries.map(({ text, clue }) => (clue ? [text, clue] : text));
  return {
    name,
    game,
    mode,
    prompt,
    accents,
    marking,
    language,
    entries: rows,
    assignment: list.assignment,
  };
}

export const packList = (list: SharedList): string | null => pack(listAsJson(list));

type DealtEntry = SpellDeal['words'][number];

/** The entry as the rules would deal it, or `undefined` if they refuse it or the list's options. */
function parseEntry(game: Game, list: SharedList, row: unknown): ListEntry | undefined {
  const [text, clue]: unknown[] = Array.isArray(row) ? row : [row];
  try {
    const deal = dealRound(game, { ...list, entries: [{ text, clue } as ListEntry] }, 0);
    const dealt =
      list.game === 'spell'
        ? ((deal as SpellDeal).words[0] as DealtEntry)
        : { text: textOfDeal(game, deal), clue: (deal as Pick<DealtEntry, 'clue'>).clue };
    return dealt.clue ? { text: dealt.text, clue: dealt.clue } : { text: dealt.text };
  } catch {
    return undefined;
  }
}

/** Enough to tell which game a list is for and how long it is, which have errors of their own. */
const outlineSchema = v.looseObject({
  game: v.picklist(SHARED_GAMES),
  entries: v.pipe(v.array(v.unknown()), v.nonEmpty()),
});

const labelsSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME), v.regex(/\S/)),
  language: languageSchema,
  assignment: v.optional(v.pipe(v.string(), v.maxLength(64))),
});

/** Reads untrusted JSON as a list that `game` can deal. The game's rules check the options and entries. */
export function parseList(game: Game, raw: unknown): SharedList | LinkFailure['error'] {
  if (!v.is(outlineSchema, raw)) return 'damaged';
  const { game: known, entries: rows, mode, prompt, accents, marking } = raw;
  if (known !== game.id) return 'other-game';
  if (rows.length > MAX_ENTRIES) return 'too-long';
  if (!v.is(labelsSchema, raw)) return 'damaged';
  const { name, assignment } = raw;
  const language = parseLanguage(raw.language);

  const options = { word: { mode }, spell: { prompt, accents }, proverb: {} }[known];
  const added = {
    ...(language && { language }),
    ...(assignment && { assignment }),
    ...(marking !== undefined && { marking }),
  };
  const list = { name, game: known, ...options, ...added } as SharedList;
  const entries = rows.flatMap((row) => parseEntry(game, list, row) ?? []);
  // A player's place in the list is found from the text of their round, so no text may come twice.
  const isWhole = new Set(entries.map((entry) => entry.text)).size === rows.length;
  return isWhole ? { ...list, entries } : 'damaged';
}

export function unpackList(game: Game, text: string): Unpacked<SharedList> {
  const unpacked = unpack(text);
  if (!unpacked.ok) return unpacked;
  const list = parseList(game, unpacked.value);
  return typeof list === 'string' ? { ok: false, error: list } : { ...unpacked, value: list };
}

export const RESULT_LINK_FORMAT = 1;

/** What a pupil hands in. It holds moves and no marks: the teacher's device replays them. */
interface HandIn {
  readonly list: SharedList;
  /** Tells one attempt at the list from another, so that a link sent twice counts once. */
  readonly id: string;
  readonly name: string;
  /** When the pupil gave that name. Of two links of one attempt, the later name is the right one. */
  readonly namedAt?: number;
  /** The list's rounds in order, as far as the pupil has got. */
  readonly rounds: readonly { readonly actions: readonly unknown[]; readonly helped: boolean }[];
}

/** The text of a result link, or `null` if it would be too long. */
export function packHandIn({ list, id, name, namedAt, rounds }: HandIn): string | null {
  return pack({ format: RESULT_LINK_FORMAT, list: listAsJson(list), id, name, namedAt, rounds });
}
