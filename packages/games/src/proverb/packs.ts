import type { ProverbPack } from '@parlour/core/proverb/packs';
import { languageOf, LANGUAGES, type Language } from '../locales/index.ts';
import { useLoaded } from '../kit/hooks.ts';

type Packs = readonly ProverbPack[];

/** Downloads a language's packs. */
export async function loadProverbPacks(language: Language): Promise<readonly ProverbPack[]> {
  return (await LANGUAGES[language].proverbs()).proverbPacks;
}

/** A language's packs: `undefined` while they are on their way, and for no language. */
export function useProverbPacks(language: Language | undefined): Packs | 'failed' | undefined {
  const loaded = useLoaded(language ? LANGUAGES[language].proverbs : null);
  return typeof loaded === 'object' ? loaded.proverbPacks : loaded;
}

function meaningIn(packs: Packs, text: string): string | undefined {
  return packs.flatMap((pack) => pack.proverbs).find((entry) => entry.text === text)?.meaning;
}

/** Version 1 of the rules had English packs only, and so its deals name no language. */
const packsOfDeal = (language: string | null | undefined): Language | undefined =>
  languageOf(language ?? 'en');

/** A proverb's meaning. A player's own puzzle has none on record. */
export async function loadMeaning(text: string, language?: string): Promise<string | undefined> {
  const packs = packsOfDeal(language);
  return packs && meaningIn(await loadProverbPacks(packs), text);
}

/** A proverb's meaning, once its pack has arrived. Nothing is downloaded while `text` is `null`. */
export function useMeaning(text: string | null, language: string | null): string | undefined {
  const packs = useProverbPacks(text === null ? undefined : packsOfDeal(language));
  return text !== null && typeof packs === 'object' ? meaningIn(packs, text) : undefined;
}
