import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { portalHost } from '../../shell/host.ts';
import { sidesOf, type Duel } from './duel.ts';
import { t } from './text.ts';

/** Says nothing of the friend's round until this one is over. */
export function Banner(duel: Duel): ReactNode {
  const { recap, yours } = duel;
  const over = recap.game.view(yours.playthrough.state).status !== 'playing';
  return (
    <div className="challenge-banner" data-over={over || undefined}>
      <p className="challenge-invitation">
        <Swords size={20} />
        <strong>{t('banner')}</strong>
        <span>{recap.modeName(recap.modeId(yours.playthrough.deal), portalHost)}</span>
      </p>
      {over && (
        <dl className="challenge-score">
          {sidesOf(duel).map(({ name, outcome, ahead }) => (
            <div key={name} data-ahead={ahead || undefined}>
              <dt>{name}</dt>
              <dd>{outcome}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
