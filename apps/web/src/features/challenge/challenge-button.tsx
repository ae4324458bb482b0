import type { Game } from '@parlour/core';
import { Button } from '@parlour/ui';
import { useMemo, type ReactNode } from 'react';
import { packChallenge } from './link.ts';
import { linkAddress } from '../links/packing.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { notify } from '../../shell/notify.ts';
import type { Round } from '../../storage/round.ts';
import { t } from './text.ts';

interface ChallengeButtonProps {
  readonly game: Game;
  readonly gameName: string;
  readonly round: Round;
  readonly children: ReactNode;
}

function invitation(gameName: string, { origin }: Round): string {
  return origin.kind === 'daily'
    ? t('dailyInvitation', { game: gameName, day: origin.key ?? '' })
    : t('invitation', { game: gameName });
}

/** Shares a finished round. The link is made before the tap, which Safari will not wait on. */
export function ChallengeButton({
  game,
  gameName,
  round,
  children,
}: ChallengeButtonProps): ReactNode {
  const text = useMemo(() => packChallenge(game, round), [game, round]);
  if (!text) {
    return <Button onClick={() => notify(t('tooLong'))}>{children}</Button>;
  }
  return (
    <ShareButton
      text={invitation(gameName, round)}
      url={linkAddress(game.id, 'challenge', text)}
      copiedLabel={t('copied')}
    >
      {children}
    </ShareButton>
  );
}
