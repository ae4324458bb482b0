import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { portalHost } from '../../shell/host.ts';
import { sidesOf, type Duel } from './duel.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface BannerProps {
  readonly duel: Duel;
  /** Whether the round counts as the player's daily. */
  readonly isDaily: boolean;
}

/** Says nothing of the friend's round until this one is over. */
export function Banner({ duel, isDaily }: BannerProps): ReactNode {
  const { recap, yours, theirs } = duel;
  const mode = recap.modeName(recap.modeId(yours.playthrough.deal), portalHost);
  const over = recap.game.view(yours.playthrough.state).status !== 'playing';
  return (
    <div className="challenge-banner" data-over={over || undefined}>
      <p className="challenge-invitation">
        <Swords size={20} />
        <strong>{theirs.name ? t('namedBanner', { name: theirs.name }) : t('banner')}</strong>
        <span>{isDaily ? t('countsAsDaily') : mode}</span>
      </p>
      {over && (
        <dl className="challenge-score">
          {sidesOf(duel).map(({ name, outcome, ahead }, place) => (
            <div key={place} data-ahead={ahead || undefined}>
              <dt>{name}</dt>
              <dd>{outcome}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
