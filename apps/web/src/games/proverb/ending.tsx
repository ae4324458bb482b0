import { Stars } from '@parlour/ui';
import '@parlour/ui/styles/stars.css';
import type { ReactNode } from 'react';
import { RoundActions } from '../../play/round-actions.tsx';
import { entry } from './entry.ts';
import { store, type ProverbTable } from './store.ts';
import { verdict } from './wording.ts';

export function Ending({ table: { view } }: { readonly table: ProverbTable }): ReactNode {
  return (
    <>
      {view.stars !== null && <Stars count={view.stars} />}
      <h2>{verdict(view)}</h2>
      <div className="proverb-answer">
        <p>{`“${view.answer}”`}</p>
      </div>
      <RoundActions entry={entry} store={store} nextLabel="Next proverb" />
    </>
  );
}
