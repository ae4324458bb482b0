import { parseLanguage } from '@parlour/core/language';
import type { Game, WordMode } from '@parlour/core';
import { LIST_GAMES, MAX_ENTRIES, MAX_NAME, type List, type ListEntry } from './list.ts';
import { dealEntry, fieldsOf, textOfDeal } from '@parlour/games/kit';
import { pack, unpack, type Unpacked } from '../links/packing.ts';

/** A list as a link carries it. */
export interface SharedList extends Pick<List, 'name' | 'game' | 'entries'> {
  /** How the word puzzle is played. A list of proverbs has none. */
  readonly mode?: WordMode;
  /** A BCP 47 tag. A list without one is dealt without one. */
  readonly language?: string;
}

export function packList({ name, game, mode, language, entries }: SharedList): string | null {
  // No field names on the entries: the shorter the link, the easier its QR code is to scan.
  const rows = entries.map(({ text, clue }) => (clue ? [text, clue] : text));
  return pack({ name, game, mode, language, entries: rows });
}

/** The entry as the rules would deal it, or `undefined` if they refuse its text, clue or mode. */
function parseEntry(
  game: Game,
  row: unknown,
  mode: unknown,
  language?: string,
): ListEntry | undefined {
  const [text, clue]: unknown[] = Array.isArray(row) ? row : [row];
  try {
    const deal = fieldsOf(
      dealEntry(game, [{ text, clue } as ListEntry], 0, mode as WordMode, language),
    );
    const dealt = { text: textOfDeal(game, deal) };
    return typeof deal.clue === 'string' ? { ...dealt, clue: deal.clue } : dealt;
  } catch {
    return undefined;
  }
}

export function unpackList(game: Game, text: string): Unpacked<SharedList> {
  const unpacked = unpack(text);
  if (!unpacked.ok) return unpacked;
  const damaged = { ok: false, error: 'damaged' } as const;
  const { name, game: id, mode, language: tag, entries: rows } = fieldsOf(unpacked.value);
  const listGame = LIST_GAMES.find((known) => known === id);

  if (!listGame || !Array.isArray(rows) || rows.length === 0) return damaged;
  if (listGame !== game.id) return { ok: false, error: 'other-game' };
  if (rows.length > MAX_ENTRIES) return { ok: false, error: 'too-long' };
  if (typeof name !== 'string' || !name.trim() || name.length > MAX_NAME) return damaged;

  const language = parseLanguage(tag);
  if (tag !== undefined && !language) return damaged;

  const entries = rows.flatMap((row) => parseEntry(game, row, mode, language) ?? []);
  // A player's place in the list is known by its text, so none may come twice.
  if (new Set(entries.map((entry) => entry.text)).size < rows.length) return damaged;
  const rules = listGame === 'word' ? { mode: mode as WordMode } : {};
  return {
    ...unpacked,
    value: { name, game: listGame, ...rules, ...(language && { language }), entries },
  };
}
