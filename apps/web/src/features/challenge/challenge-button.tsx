import type { Game } from '@parlour/core';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { UserRoundPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDate } from '../../shell/dates.ts';
import type { Round } from '../../storage/round.ts';
import './challenge-button.css';
import { NameField, useOwnName } from './name-field.tsx';
import { SendButton } from './send-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface ChallengeButtonProps {
  readonly game: Game;
  readonly gameName: string;
  readonly round: Round;
  readonly children: ReactNode;
}

/** Sends a challenge in one tap. A small button beside it puts a name to the challenge first. */
export function ChallengeButton({
  game,
  gameName,
  round: { playthrough, helped, origin },
  children,
}: ChallengeButtonProps): ReactNode {
  const [naming, setNaming] = useState(false);
  const name = useOwnName();
  const day = origin.kind === 'daily' ? origin.key : undefined;
  const message = day
    ? t('dailyInvitation', { game: gameName, date: formatDate(day) })
    : t('invitation', { game: gameName });
  const challenge = { game, playthrough, helped, day, message };
  const label = name ? t('changeName', { name }) : t('addName');

  return (
    <div className="challenge-send">
      <SendButton {...challenge}>{children}</SendButton>
      <Button
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        onClick={() => setNaming(true)}
      >
        <UserRoundPen size={18} />
      </Button>
      <GameDialog open={naming} title={t('nameTitle')} onClose={() => setNaming(false)}>
        <div className="stack">
          <NameField />
          <p className="soft">{t('nameNote')}</p>
          <SendButton {...challenge} variant="primary">
            {t('send')}
          </SendButton>
        </div>
      </GameDialog>
    </div>
  );
}
