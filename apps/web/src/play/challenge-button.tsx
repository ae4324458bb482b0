import type { Game } from '@parlour/core';
import { Button } from '@parlour/ui';
import { useMemo, type ReactNode } from 'react';
import { packChallenge } from '../links/challenge.ts';
import { linkAddress } from '../links/packing.ts';
import { ShareButton } from '../shell/share-button.tsx';
import { notify } from '../stores/notices.ts';
import type { Round } from '../stores/round.ts';

interface ChallengeButtonProps {
  readonly game: Game;
  readonly gameName: string;
  readonly round: Round;
  readonly children: ReactNode;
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
    return (
      <Button onClick={() => notify('This game was too long to fit in a link.')}>{children}</Button>
    );
  }
  return (
    <ShareButton
      text={`I’ve just played this round of ${gameName}. Can you do better?`}
      url={linkAddress(game.id, 'challenge', text)}
      copiedLabel="Link copied"
    >
      {children}
    </ShareButton>
  );
}
