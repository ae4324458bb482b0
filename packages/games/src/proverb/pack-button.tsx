import { ChevronDown } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { LazyDialog } from '../kit/dialogs.tsx';
import { useReady } from '../kit/game-screen.tsx';
import { useHost, usePreference, type Host } from '../kit/host.ts';
import { listOfPack, OWN_PACK } from '../kit/packs/own-pack.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { proverbCatalogue } from './catalogue.ts';
import { CHOICES, EVERY_PACK, STANDARD_PACK } from './choices.ts';
import { loadPacks } from './load-packs.ts';

const loadList = (): Promise<typeof import('./options/pack-list.tsx')> =>
  import('./options/pack-list.tsx');

/** The name of a pack, or of one of the player's own lists; `undefined` if there is no such. */
async function nameOf(host: Host, id: string): Promise<string | undefined> {
  const t = host.text(proverbCatalogue);
  if (id === EVERY_PACK) return t('everyPack');
  if (!id.startsWith(OWN_PACK)) return (await loadPacks()).findPack(id)?.theme;
  const list = await listOfPack(host, id);
  return typeof list === 'object' ? list.name : undefined;
}

export function PackButton(): ReactNode {
  const host = useHost();
  const t = host.text(proverbCatalogue);
  const ready = useReady();
  const { pack } = usePreference(CHOICES);
  const isStandard = pack === STANDARD_PACK.id;
  const loadName = useCallback(
    async () => ({ name: (await nameOf(host, pack)) ?? STANDARD_PACK.theme }),
    [host, pack],
  );
  const loaded = useLoaded(isStandard ? null : loadName);
  const named = isStandard ? { name: STANDARD_PACK.theme } : loaded;
  const children = (
    <>
      <span>{ready && typeof named === 'object' ? t('packNamed', named) : t('pack')}</span>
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
