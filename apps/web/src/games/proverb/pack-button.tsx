import { ChevronDown } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { LazyDialog } from '../../shell/lazy-dialog.tsx';
import { useLoaded } from '../../shell/use-loaded.ts';
import { loadPacks } from './load-packs.ts';
import { choices, STANDARD_PACK } from './store.ts';

const loadList = (): Promise<typeof import('./pack-list.tsx')> => import('./pack-list.tsx');

export function PackButton({ ready }: { readonly ready: boolean }): ReactNode {
  const { pack } = choices.use();
  const isStandard = pack === STANDARD_PACK.id;
  const loadLabel = useCallback(
    async () => `Pack: ${(await (await loadPacks()).nameOf(pack)) ?? STANDARD_PACK.theme}`,
    [pack],
  );
  const loaded = useLoaded(isStandard ? null : loadLabel);
  const label = isStandard ? `Pack: ${STANDARD_PACK.theme}` : loaded;
  const children = (
    <>
      <span>{ready && label && label !== 'failed' ? label : 'Pack'}</span>
      <ChevronDown size={18} />
    </>
  );
  return (
    <LazyDialog
      title="Choose a pack"
      button={{ variant: 'quiet', className: 'proverb-pack', disabled: !ready, children }}
      load={loadList}
    >
      {({ PackList }, close) => <PackList close={close} />}
    </LazyDialog>
  );
}
