import { clueProblem, proverbProblem, wordProblem, type LanguageEntryProblem } from '@parlour/core';
import { parseLanguage } from '@parlour/core/language';
import * as v from 'valibot';
import { LIST_FORMAT, LIST_GAMES, MAX_ENTRIES, MAX_NAME, type List } from './list.ts';

/** For each game, why a text cannot be one of its puzzles. */
export const PROBLEM_OF: Record<
  List['game'],
  (text: string, language?: string) => LanguageEntryProblem | null
> = {
  word: wordProblem,
  proverb: proverbProblem,
};

export const languageSchema: v.GenericSchema<unknown, string | undefined> = v.optional(
  v.pipe(
    v.string(),
    v.check((tag) => parseLanguage(tag) !== undefined),
  ),
);

const entrySchema = v.object({
  text: v.string(),
  clue: v.optional(
    v.pipe(
      v.string(),
      v.check((clue) => clueProblem(clue) === null),
    ),
  ),
});

/** A stored or backed-up list. Every entry of one that passes can be dealt and won. */
export const listSchema: v.GenericSchema<unknown, List> = v.pipe(
  v.object({
    format: v.picklist([1, LIST_FORMAT]),
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
    name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME)),
    game: v.picklist(LIST_GAMES),
    language: languageSchema,
    // The length comes first, so that an overlong list is refused without being read.
    entries: v.pipe(
      v.custom<unknown[]>((raw) => Array.isArray(raw) && raw.length <= MAX_ENTRIES),
      v.array(entrySchema),
      v.nonEmpty(),
    ),
    updatedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  v.check(({ game, language, entries }) =>
    entries.every(({ text }) => PROBLEM_OF[game](text, language) === null),
  ),
);
