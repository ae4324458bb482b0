import { simonMedalLevels } from '@parlour/core/daily';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { earnedMedal, MEDALS } from './medals.ts';
import type { SimonScreenTypes } from './types.ts';

/** The three medals, each with its level. Those that are earned are filled. */
export function MedalTrack(): ReactNode {
  const { host, store } = useSession<SimonScreenTypes>();
  const t = host.text(catalogue('simon'));
  const best = useStore(store, earnedMedal);
  return (
    <ul className="simon-medals" aria-label={t('medals')}>
      {MEDALS.map((medal, index) => {
        const earned = best !== null && index <= MEDALS.indexOf(best);
        const values = { medal, level: simonMedalLevels[medal] };
        const name = earned ? t('medalEarnedAt', values) : t('medalAt', values);
        return (
          <li key={medal} data-medal={medal} data-earned={earned || undefined}>
            <span role="img" aria-label={name} title={name}>
              {values.level}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
