import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

export function Help(): ReactNode {
  const t = useText(catalogue('shut-the-box/help'));
  return (
    <div className="stack">
      <p>{t('aim')}</p>
      <ol>
        <li>{t('stepRoll')}</li>
        <li>{t('stepFlip')}</li>
        <li>{t('stepEnd')}</li>
      </ol>
      <p>{t('ending')}</p>
      <h3>{t('puzzleTitle')}</h3>
      <p>{t('puzzle')}</p>
      <p>{t('puzzleMedals')}</p>
      <h3>{t('coachTitle')}</h3>
      <p>{t('coach')}</p>
      <h3>{t('moreTitle')}</h3>
      <p>{t('more')}</p>
      <h3>{t('keysTitle')}</h3>
      <p>{t('keys')}</p>
    </div>
  );
}
