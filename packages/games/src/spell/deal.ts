import { spell, type SpellDeal, type SpellOptions, type SpellPrompt } from '@parlour/core/spell';
import type { Host, ListEntry, OwnList, PreferenceSpec } from '../kit/index.ts';
import { listOfPack, OWN_PACK, PACK_FIELDS, pickUnplayed, type PackChoices } from '../kit/packs.ts';
import { withWordPacks } from '../kit/word-packs.ts';
import { languageOf, languageToDeal } from '../locales/index.ts';

interface Choices extends PackChoices {
  readonly prompt: SpellPrompt;
  readonly accents: boolean;
}

export const PROMPTS: readonly SpellPrompt[] = ['hear', 'look', 'clue'];
export const EVERY_THEME = 'all';

export const choicesSpec: PreferenceSpec<Choices> = {
  kind: 'choices',
  game: 'spell',
  defaults: { prompt: 'hear', pack: EVERY_THEME, accents: true },
  allowed: { prompt: PROMPTS, accents: [true, false], ...PACK_FIELDS },
};

type Dealt = SpellDeal | Promise<SpellDeal>;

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

function dealFromPack(seed: string, host: Host, chosen: PackChoices, options: SpellOptions): Dealt {
  const language = languageToDeal(host, chosen.language);
  return withWordPacks(language, (packs) => {
    const pack = packs.find(({ id }) => id === chosen.pack);
    // The theme tells "pear" from "pair", but cannot stand for a word on its own.
    const entries = (pack ? [pack] : packs).flatMap(({ theme, words }) =>
      words.map((text) => ({ text, clue: theme })),
    );
    const prompt = options.prompt === 'clue' ? 'look' : options.prompt;
    const words = drawRound(seed, host, entries, options.count);
    return spell.deal(seed, { ...options, words, prompt, language: options.language ?? language });
  });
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

function dealByOptions(seed: string, host: Host, options: SpellOptions): Dealt {
  const { words, language } = options;
  if (words !== undefined) return spell.deal(seed, options);
  // Another language's words would be spoken by the wrong voice.
  if (language !== undefined && !languageOf(language)) {
    throw new Error(`There are no word packs for the language "${language}". Give "words" too.`);
  }
  return dealFromPack(seed, host, { pack: EVERY_THEME, language }, options);
}

/** Deals by the options or the player's choices. It gives a promise only if words must be loaded. */
export function deal(seed: string, host: Host, options?: SpellOptions): Dealt {
  if (options) return dealByOptions(seed, host, options);
  const choices = host.preference(choicesSpec);
  const { pack, language, prompt, accents } = choices.get();
  const rules = { prompt, accents };
  if (!pack.startsWith(OWN_PACK)) return dealFromPack(seed, host, { pack, language }, rules);
  return listOfPack(host, pack).then((list) => {
    if (typeof list === 'object') return dealFromList(seed, host, list, rules);
    host.packs?.reportProblem(list);
    // The choice is forgotten only if the list is known to have gone.
    if (list === 'missing') choices.set({ pack: EVERY_THEME });
    return dealFromPack(seed, host, { pack: EVERY_THEME }, rules);
  });
}
