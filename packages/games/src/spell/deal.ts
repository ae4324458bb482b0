import { spell, type SpellDeal, type SpellOptions } from '@parlour/core/spell';
import { wordPacks } from '@parlour/core/word/packs';
import type { Host, ListEntry, OwnList } from '../kit/index.ts';
import { listOfPack, OWN_PACK } from '../kit/packs/own-pack.ts';
import { pickUnplayed } from '../kit/packs/unplayed.ts';
import { choicesSpec, EVERY_THEME } from './choices.ts';

const ROUND_WORDS = 10;
/** A week's list is practised whole. A longer one is taken a round at a time. */
const WHOLE_LIST = 30;

/** A round's worth of entries, none of which comes back until the others have been played. */
function drawRound(
  seed: string,
  host: Host,
  entries: readonly ListEntry[],
  count = ROUND_WORDS,
): ListEntry[] {
  const rest = new Map(entries.map((entry) => [entry.text, entry]));
  return Array.from({ length: Math.min(count, rest.size) }, (_, n) => {
    const text = pickUnplayed(host, spell.id, `${seed}/${n}`, [...rest.keys()]);
    const entry = rest.get(text) as ListEntry;
    rest.delete(text);
    return entry;
  });
}

function dealFromPack(seed: string, host: Host, id: string, options: SpellOptions): SpellDeal {
  const chosen = wordPacks.filter((pack) => pack.id === id);
  // The theme tells "pear" from "pair", but cannot stand for a word on its own.
  const entries = (chosen.length > 0 ? chosen : wordPacks).flatMap(({ theme, words }) =>
    words.map((text) => ({ text, clue: theme })),
  );
  const prompt = options.prompt === 'clue' ? 'look' : options.prompt;
  const words = drawRound(seed, host, entries, options.count);
  return spell.deal(seed, { ...options, words, prompt });
}

function dealFromList(
  seed: string,
  host: Host,
  { entries, language }: OwnList,
  options: SpellOptions,
): SpellDeal {
  const words = entries.length > WHOLE_LIST ? drawRound(seed, host, entries) : entries;
  return spell.deal(seed, { ...options, words, language, count: words.length });
}

/** Deals by the options or else by the player's choices, and without waiting whenever it can. */
export function deal(
  seed: string,
  host: Host,
  options?: SpellOptions,
): SpellDeal | Promise<SpellDeal> {
  if (options?.words !== undefined) return spell.deal(seed, options);
  if (options) return dealFromPack(seed, host, EVERY_THEME, options);

  const choices = host.preference(choicesSpec);
  const { pack, prompt, accents } = choices.get();
  if (!pack.startsWith(OWN_PACK)) return dealFromPack(seed, host, pack, { prompt, accents });
  return listOfPack(host, pack).then((list) => {
    if (typeof list === 'object') return dealFromList(seed, host, list, { prompt, accents });
    host.packs?.reportProblem(list);
    // The choice is forgotten only if the list is known to have gone.
    if (list === 'missing') choices.set({ pack: EVERY_THEME });
    return dealFromPack(seed, host, EVERY_THEME, { prompt, accents });
  });
}
