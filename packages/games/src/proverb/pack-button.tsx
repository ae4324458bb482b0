import { ChevronDown } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { LazyDialog } from '../kit/dialogs.tsx';
import { useReady } from '../kit/session.tsx';
import { useHost, usePreference, type Host } from '../kit/host.ts';
import { isolate } from '../kit/text.ts';
import { languageToDeal, type Language } from '../locales/index.ts';
import { listOfPack, OWN_PACK } from '../kit/packs.ts';
import { useLoaded } from '../kit/hooks.ts';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, EVERY_PACK, STANDARD_PACK } from './choices.ts';
import { loadProverbPacks } from './packs.ts';
import { bundledLanguage, bundledProverbs } from '../locales/bundled.ts';

const loadList = (): Promise<typeof import('./options/pack-list.tsx')> =>
  import('./options/pack-list.tsx');

/** The name of a pack, or of one of the player's own lists; `undefined` for a list that has gone. */
async function nameOf(host: Host, id: string, language: Language): Promise<string | undefined> {
  const t = host.text(catalogue('proverb'));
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
  const t = host.text(catalogue('proverb'));
  const ready = useReady();
  const { pack, language: chosen } = usePreference(choicesSpec);
  const language = languageToDeal(host, chosen);
  const isBundled = pack === STANDARD_PACK && language === bundledLanguage;
  const loadName = useCallback(
    async () => ({ name: await nameOf(host, pack, language) }),
    [host, pack, language],
  );
  const loaded = useLoaded(isBundled ? null : loadName);
  const name = isBundled ? bundledProverbs.theme : typeof loaded === 'object' && loaded.name;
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
