import { GameDialog, type Reviewer } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { sidesOf, verdictOf, type Duel } from './duel.ts';
import { Replay } from './replay.tsx';
import { t } from './text.ts';

export function NextAction({
  reviewer,
  ...duel
}: Duel & { readonly reviewer: Reviewer }): ReactNode {
  const [open, setOpen] = useState(false);
  const { recap, theirs } = duel;
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('compare')}
      </Button>
      <a className="pl-button" data-variant="secondary" href={href(`${recap.game.id}/`)}>
        {t('playMore')}
      </a>
      <GameDialog open={open} title={verdictOf(duel)} onClose={() => setOpen(false)}>
        <div className="stack">
          <dl className="challenge-sides">
            {sidesOf(duel).map(({ name, outcome, helped, ahead }) => (
              <div key={name} data-ahead={ahead || undefined}>
                <dt>
                  {ahead && <Trophy size={16} />}
                  <span>{name}</span>
                </dt>
                <dd>{outcome}</dd>
                {helped && <dd className="challenge-helped">{t('withHelp')}</dd>}
              </div>
            ))}
          </dl>
          <Replay recap={recap} reviewer={reviewer} playthrough={theirs.playthrough} />
        </div>
      </GameDialog>
    </>
  );
}
