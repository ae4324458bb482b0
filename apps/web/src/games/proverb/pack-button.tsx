import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { LazyDialog } from '../../shell/lazy-dialog.tsx';
import { usePacks } from './load-packs.ts';
import { choices, STANDARD_PACK } from './store.ts';

const loadList = (): Promise<typeof import('./pack-list.tsx')> => import('./pack-list.tsx');

export function PackButton({ ready }: { readonly ready: boolean }): ReactNode {
  const { pack } = choices.use();
  const packs = usePacks(pack !== STANDARD_PACK.id);
  const { theme } = packs?.findPack(pack) ?? STANDARD_PACK;
  const known = ready && (packs !== undefined || pack === STANDARD_PACK.id);
  const children = (
    <>
      <span>{known ? `Pack: ${theme}` : 'Pack'}</span>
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
