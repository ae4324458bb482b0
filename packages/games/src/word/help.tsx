import type { ReactNode } from 'react';
import { useText } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';

export function Help(): ReactNode {
  const t = useText(catalogue('word/help'));
  return (
    <div className="stack">
      <p>{t('intro')}</p>
      <h3>{t('firstLetterTitle')}</h3>
      <p>{t('firstLetter')}</p>
      <h3>{t('classicTitle')}</h3>
      <p>{t('classic')}</p>
      <h3>{t('hintsTitle')}</h3>
      <p>{t('hints')}</p>
      <h3>{t('groupTitle')}</h3>
      <p>{t('group')}</p>
    </div>
  );
}
