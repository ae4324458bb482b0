import { begin } from '@parlour/core';
import { unpackChallenge } from './link.ts';
import { LINK_ERRORS } from '../links/link-errors.ts';
import type { OpenSource } from '../rounds/round-source.ts';
import { Banner } from './banner.tsx';
import './challenge.css';
import { NextAction } from './next-action.tsx';

/** `#challenge=…`: one round on a friend's deal, to set beside the friend's own. */
export const openChallenge: OpenSource = async (game, text, entry) => {
  const unpacked = unpackChallenge(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const [{ recap }, { reviewer }] = await Promise.all([entry.loadRecap(), entry.loadReviewer()]);
  const theirs = unpacked.value;

  return {
    origin: { kind: 'challenge', key: unpacked.digest },
    begin: (previous) => (previous ? undefined : begin(game, theirs.playthrough.deal)),
    Banner: ({ round }) => <Banner recap={recap} yours={round} theirs={theirs} />,
    NextAction: ({ round }) => (
      <NextAction reviewer={reviewer} recap={recap} yours={round} theirs={theirs} />
    ),
  };
};
