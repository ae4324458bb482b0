import { Stars } from '@parlour/ui';
import '@parlour/ui/styles/stars.css';
import type { ReactNode } from 'react';
import { RoundActions } from '../../play/round-actions.tsx';
import { entry } from './entry.ts';
import { usePacks } from './load-packs.ts';
import { store, type ProverbTable } from './store.ts';
import { verdict } from './wording.ts';

export function Ending({ table: { view } }: { readonly table: ProverbTable }): ReactNode {
  const meaning = usePacks(true)?.meaningOf(view.answer ?? '');
  return (
    <>
      {view.stars !== null && <Stars count={view.stars} />}
      <h2>{verdict(view)}</h2>
      <div className="proverb-answer">
        <p>{`“${view.answer}”`}</p>
        <p className="soft">{meaning ?? view.clue}</p>
      </div>
      <RoundActions entry={entry} store={store} nextLabel="Next proverb" />
    </>
  );
}
