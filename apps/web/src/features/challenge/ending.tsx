import { Button, Dialog } from '@parlour/ui';
import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { sidesOf, verdictOf, type Duel } from './duel.ts';
import { Replay } from './replay.tsx';

export function Ending(duel: Duel): ReactNode {
  const [open, setOpen] = useState(false);
  const { recap, theirs } = duel;
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Compare
      </Button>
      <a className="pl-button" data-variant="secondary" href={href(`${recap.game.id}/`)}>
        Play more
      </a>
      <Dialog open={open} title={verdictOf(duel)} onClose={() => setOpen(false)}>
        <div className="stack">
          <dl className="challenge-sides">
            {sidesOf(duel).map(({ name, outcome, helped, ahead }) => (
              <div key={name} data-ahead={ahead || undefined}>
                <dt>
                  {ahead && <Trophy size={16} />}
                  <span>{name}</span>
                </dt>
                <dd>{outcome}</dd>
                {helped && <dd className="challenge-helped">with help</dd>}
              </div>
            ))}
          </dl>
          <Replay recap={recap} playthrough={theirs.playthrough} />
        </div>
      </Dialog>
    </>
  );
}
