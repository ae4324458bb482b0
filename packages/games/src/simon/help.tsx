import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

export function Help(): ReactNode {
  const t = useText(catalogue('simon/help'));
  return (
    <div className="stack simon-help">
      <p>{t('rules')}</p>
      <dl>
        <dt>{t('reverseTerm')}</dt>
        <dd>{t('reverse')}</dd>
        <dt>{t('addOneTerm')}</dt>
        <dd>{t('addOne')}</dd>
        <dt>{t('readOutTerm')}</dt>
        <dd>{t('readOut')}</dd>
        <dt>{t('medalsTerm')}</dt>
        <dd>{t('medals')}</dd>
        <dt>{t('keysTerm')}</dt>
        <dd>{t('keys')}</dd>
        <dt>{t('soundTerm')}</dt>
        <dd>{t('sound')}</dd>
        <dt>{t('pausingTerm')}</dt>
        <dd>{t('pausing')}</dd>
      </dl>
    </div>
  );
}
