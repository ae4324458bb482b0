import type { ReactNode } from 'react';
import { useText } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';

export function Help(): ReactNode {
  const t = useText(catalogue('proverb/help'));
  return (
    <div className="stack">
      <p>{t('intro')}</p>
      <h3>{t('flipTitle')}</h3>
      <p>{t('flip')}</p>
      <h3>{t('starsTitle')}</h3>
      <p>{t('stars')}</p>
      <h3>{t('hintsTitle')}</h3>
      <p>{t('hints')}</p>
      <h3>{t('groupTitle')}</h3>
      <p>{t('group')}</p>
      <h3>{t('keyboardTitle')}</h3>
      <p>{t('keyboard')}</p>
    </div>
  );
}
