import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { sidesOf, type Duel } from './duel.ts';

/** Says nothing of the friend's round until this one is over. */
export function Banner(duel: Duel): ReactNode {
  const { recap, yours } = duel;
  const over = recap.game.view(yours.playthrough.state).status !== 'playing';
  return (
    <div className="challenge-banner" data-over={over || undefined}>
      <p className="challenge-invitation">
        <Swords size={20} />
        <strong>A friend’s challenge</strong>
        <span>{recap.modeName(yours.playthrough.deal)}</span>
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
