import { ChevronDown } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { LazyDialog } from '../kit/dialogs.tsx';
import { useReady } from '../kit/game-screen.tsx';
import { useHost, usePreference, type Host } from '../kit/host.ts';
import { isolate } from '../kit/isolate.ts';
import { languageToDeal, type PackLanguage } from '../kit/packs/languages.ts';
import { listOfPack, OWN_PACK } from '../kit/packs/own-pack.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { proverbCatalogue } from './catalogue.ts';
import { choicesSpec, EVERY_PACK, STANDARD_PACK } from './choices.ts';
import { loadProverbPacks } from './packs.ts';
import { usualLanguage, usualTheme } from './usual-packs.en.ts';

const loadList = (): Promise<typeof import('./options/pack-list.tsx')> =>
  import('./options/pack-list.tsx');

/** The name of a pack, or of one of the player's own lists; `undefined` for a list that has gone. */
async function nameOf(host: Host, id: string, language: PackLanguage): Promise<string | undefined> {
  const t = host.text(proverbCatalogue);
  if (id === EVERY_PACK) return t('everyPack');
  if (id.startsWith(OWN_PACK)) {
    const list = await listOfPack(host, id);
    return typeof list === 'object' ? isolate(list.name) : undefined;
  }
  const packs = await loadProverbPacks(language);
  return (packs.find((pack) => pack.id === id) ?? packs[0])?.theme;
}

export function PackButton(): ReactNode {
  const host = useHost();
  const t = host.text(proverbCatalogue);
  const ready = useReady();
  const { pack, language: chosen } = usePreference(choicesSpec);
  const language = languageToDeal(host, chosen);
  const isUsual = pack === STANDARD_PACK && language === usualLanguage;
  const loadName = useCallback(
    async () => ({ name: await nameOf(host, pack, language) }),
    [host, pack, language],
  );
  const loaded = useLoaded(isUsual ? null : loadName);
  const name = isUsual ? usualTheme : typeof loaded === 'object' && loaded.name;
  const children = (
    <>
      <span>{ready && name ? t('packNamed', { name }) : t('pack')}</span>
      <ChevronDown size={18} />
    </>
  );
  return (
    <LazyDialog
      title={t('choosePack')}
      button={{ variant: 'quiet', className: 'proverb-pack', disabled: !ready, children }}
      load={loadList}
    >
      {({ PackList }, close) => <PackList everyPack={t('everyPack')} close={close} />}
    </LazyDialog>
  );
}
