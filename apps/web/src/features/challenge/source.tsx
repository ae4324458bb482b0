import { begin } from '@parlour/core';
import type { ReactNode } from 'react';
import { readText } from '../../platform/storage.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import { LINK_ERRORS } from '../links/link-errors.ts';
import type { OpenSource, RoundSource, SourceProps } from '../rounds/round-source.ts';
import { Banner } from './banner.tsx';
import './challenge.css';
import { dayOf, openOwnDaily } from './daily.ts';
import type { Duel } from './duel.ts';
import { unpackChallenge } from './link.ts';
import { ownName } from './name-field.tsx';
import { NextAction } from './next-action.tsx';
import { SpoilerWarning } from './spoiler-warning.tsx';

/**
 * `#challenge=…`: one round on a friend's deal, to set beside the friend's own. The deal of a daily
 * is played as that daily. A result that was sent back brings both rounds, so nothing is played.
 */
export const openChallenge: OpenSource = async (
  game,
  text,
  entry,
): Promise<RoundSource | string> => {
  const unpacked = unpackChallenge(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const { replyTo, ...theirs } = unpacked.value;
  const origin: Origin = { kind: 'challenge', key: unpacked.digest };
  const day = await dayOf(game, theirs);
  // A round that was begun as a plain challenge stays one.
  const isNew = readText(roundKey(game.id, origin)) === null;
  const [{ recap }, { reviewer }, daily] = await Promise.all([
    entry.loadRecap(),
    entry.loadReviewer(),
    day && isNew ? openOwnDaily(game, entry, day, theirs.playthrough) : undefined,
  ]);
  if (typeof daily === 'string') return daily;

  // A reply may be opened by anyone in a chat, so its challenger is "You" only under this name.
  const replied: Duel | undefined = replyTo && {
    recap,
    yours: replyTo.name === ownName() ? { ...replyTo, name: undefined } : replyTo,
    theirs,
  };
  const shownReply = daily?.finished === false ? undefined : replied;
  const ownDaily = shownReply ? undefined : daily;
  const duelOf = ({ round }: SourceProps): Duel => shownReply ?? { recap, yours: round, theirs };
  const first = shownReply?.yours.playthrough ?? begin(game, theirs.playthrough.deal);

  return {
    origin,
    helped: shownReply?.yours.helped,
    begin: (previous) => (previous ? undefined : first),
    ...ownDaily,
    Banner: (props): ReactNode => (
      <>
        <Banner duel={duelOf(props)} isDaily={ownDaily !== undefined} />
        {replied && !shownReply && <SpoilerWarning duel={replied} reviewer={reviewer} />}
      </>
    ),
    NextAction: (props): ReactNode => (
      <NextAction
        duel={duelOf(props)}
        reviewer={reviewer}
        gameName={entry.name}
        day={day}
        isReply={shownReply !== undefined}
      />
    ),
  };
};
