import type { Game } from '@parlour/core';
import { Button, type ButtonProps } from '@parlour/ui';
import { useMemo, type ReactNode } from 'react';
import { notify } from '../../shell/notify.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { linkAddress } from '../links/packing.ts';
import { packChallenge, type Challenge } from './link.ts';
import { useOwnName } from './name-field.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface SendButtonProps extends Omit<Challenge, 'name'>, Pick<ButtonProps, 'variant'> {
  readonly game: Game;
  /** The words that go with the link. They spoil nothing. */
  readonly message: string;
  readonly children: ReactNode;
}

/** Shares a finished round. The link is made before the tap, which Safari will not wait on. */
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
  const text = useMemo(
    () => packChallenge(game, { playthrough, helped, name, day, replyTo }),
    [game, playthrough, helped, name, day, replyTo],
  );
  if (!text) return <Button {...button} onClick={() => notify(t('tooLong'))} />;
  const url = linkAddress(game.id, 'challenge', text);
  return <ShareButton {...button} text={message} url={url} copiedLabel={t('copied')} />;
}
