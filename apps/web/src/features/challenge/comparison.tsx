import { GameDialog, type Reviewer } from '@parlour/games/kit';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sidesOf, verdictOf, type Duel } from './duel.ts';
import { Replay } from './replay.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface ComparisonProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  readonly onClose: () => void;
  /** What stands between the results and the moves. */
  readonly children?: ReactNode;
}

/** A dialog with both results, and either round move by move. */
export function Comparison({ duel, reviewer, onClose, children }: ComparisonProps): ReactNode {
  const [shown, setShown] = useState<'yours' | 'theirs'>('theirs');
  const sides = sidesOf(duel);
  const { title, tieBreak } = verdictOf(duel);
  return (
    <GameDialog open title={title} onClose={onClose}>
      <div className="stack">
        <dl className="challenge-sides">
          {sides.map(({ name, outcome, helped, ahead }, place) => (
            <div key={place} data-ahead={ahead || undefined}>
              <dt>
                {ahead && <Trophy size={16} />}
                <span>{name}</span>
              </dt>
              <dd>{outcome}</dd>
              {helped && <dd className="challenge-helped">{t('withHelp')}</dd>}
            </div>
          ))}
        </dl>
        {tieBreak && <p className="challenge-tie-break">{tieBreak}</p>}
        {children}
        <div className="challenge-replay">
          <Segmented
            label={t('replay')}
            options={[
              { value: 'yours', label: sides[0].name },
              { value: 'theirs', label: sides[1].name },
            ]}
            value={shown}
            onChange={setShown}
          />
          <Replay
            key={shown}
            recap={duel.recap}
            reviewer={reviewer}
            playthrough={duel[shown].playthrough}
          />
        </div>
      </div>
    </GameDialog>
  );
}
