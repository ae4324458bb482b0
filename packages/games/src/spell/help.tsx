import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

export function Help(): ReactNode {
  const t = useText(catalogue('spell/help'));
  return (
    <div className="stack">
      <p>{t('intro')}</p>
      <h3>{t('hearTitle')}</h3>
      <p>{t('hear')}</p>
      <h3>{t('lookTitle')}</h3>
      <p>{t('look')}</p>
      <h3>{t('clueTitle')}</h3>
      <p>{t('clue')}</p>
      <h3>{t('keysTitle')}</h3>
      <p>{t('keys')}</p>
    </div>
  );
}
