import type { Reviewer } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { useToday } from '../../shell/dates.ts';
import { dayAddress } from '../daily/set.ts';
import { Comparison } from './comparison.tsx';
import type { Duel } from './duel.ts';
import { NameField } from './name-field.tsx';
import { SendButton } from './send-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface NextActionProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  readonly gameName: string;
  /** The day whose daily the deal is, if any. */
  readonly day: string | undefined;
  /** Whether both rounds came in the link. They are then shown at once, and need no answer. */
  readonly isReply: boolean;
}

export function NextAction({ duel, reviewer, gameName, day, isReply }: NextActionProps): ReactNode {
  const [open, setOpen] = useState(isReply);
  const { recap, yours, theirs } = duel;
  const isToday = useToday() === day;
  const more = day ? dayAddress(day, isToday) : href(`${recap.game.id}/`);
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('compare')}
      </Button>
      <a className="pl-button" data-variant="secondary" href={more}>
        {isToday ? t('todaysFour') : t('playMore')}
      </a>
      {open && (
        <Comparison duel={duel} reviewer={reviewer} onClose={() => setOpen(false)}>
          {!isReply && (
            <div className="challenge-reply">
              <SendButton
                variant="primary"
                game={recap.game}
                playthrough={yours.playthrough}
                helped={yours.helped}
                day={day}
                replyTo={theirs}
                message={t('reply', { game: gameName })}
              >
                {t('sendBack')}
              </SendButton>
              <NameField />
            </div>
          )}
        </Comparison>
      )}
    </>
  );
}
