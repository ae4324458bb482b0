import type { Game } from '@parlour/core';
import {
  challengeLink,
  challengeName,
  MAX_CHALLENGE_NAME,
  type Challenge,
} from '@parlour/core/link';
import { GameDialog } from '@parlour/games/kit';
import { Button, type ButtonProps } from '@parlour/ui';
import { UserRoundPen } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { href } from '../../platform/address.ts';
import { formatDate } from '../../shell/dates.ts';
import { Field } from '../../shell/field.tsx';
import { notify } from '../../shell/notices.tsx';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import { gamePreference } from '../../storage/preferences.ts';
import type { Round } from '../../storage/round.ts';
import { compression } from '../links/packing.ts';
import './send.css';

const t = portalText('challenge');

const choices = gamePreference<{ name: string }>({
  kind: 'choices',
  game: 'challenge',
  defaults: { name: '' },
  allowed: { name: (raw) => typeof raw === 'string' && raw.length <= MAX_CHALLENGE_NAME },
});

/** The name that this player's links carry, if they have given one. */
export function ownName(): string | undefined {
  return challengeName(choices.get().name);
}

function useOwnName(): string | undefined {
  return challengeName(useStore(choices).name);
}

export function NameField(): ReactNode {
  return (
    <Field
      label={t('nameField')}
      value={useStore(choices).name}
      maxLength={MAX_CHALLENGE_NAME}
      autoCapitalize="words"
      autoCorrect="off"
      spellCheck={false}
      onChange={(event) => choices.set({ name: event.target.value })}
    />
  );
}

interface SendButtonProps extends Omit<Challenge, 'name'>, Pick<ButtonProps, 'variant'> {
  readonly game: Game;
  /** The words that go with the link. They spoil nothing. */
  readonly message: string;
  readonly children: ReactNode;
}

/**
 * Shares a finished round. The link is made beforehand, because Safari allows sharing only during
 * the tap itself.
 */
export function SendButton({
  game,
  playthrough,
  helped,
  day,
  replyTo,
  message,
  ...button
}: SendButtonProps): ReactNode {
  const name = useOwnName();
  const url = useMemo(() => {
    const challenge = { playthrough, helped, name, day, replyTo };
    return challengeLink(location.origin + href(''), game, challenge, compression);
  }, [game, playthrough, helped, name, day, replyTo]);
  if (!url) return <Button {...button} onClick={() => notify(t('tooLong'))} />;
  return <ShareButton {...button} text={message} url={url} copiedLabel={t('copied')} />;
}

interface ChallengeButtonProps {
  readonly game: Game;
  readonly gameName: string;
  readonly round: Round;
  /** The day whose daily the deal is. A link without it could give that daily away. */
  readonly day: string | undefined;
  readonly children: ReactNode;
}

/** Sends a challenge in one tap. A small button beside it puts a name to the challenge first. */
export function ChallengeButton({
  game,
  gameName,
  round: { playthrough, helped },
  day,
  children,
}: ChallengeButtonProps): ReactNode {
  const [naming, setNaming] = useState(false);
  const name = useOwnName();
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
