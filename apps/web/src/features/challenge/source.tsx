import { begin } from '@parlour/core';
import { loadRecap } from '../../games/load-recap.ts';
import { unpackChallenge } from './link.ts';
import { LINK_ERRORS } from '../links/link-errors.ts';
import type { OpenOccasion } from '../rounds/round-source.ts';
import { Banner } from './banner.tsx';
import './challenge.css';
import { Ending } from './ending.tsx';

/** `#challenge=…`: one round on a friend's deal, to set beside the friend's own. */
export const open: OpenOccasion = async (game, text) => {
  const unpacked = unpackChallenge(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const recap = await loadRecap(game);
  const theirs = unpacked.value;

  return {
    origin: { kind: 'challenge', key: unpacked.digest },
    begin: (previous) => (previous ? undefined : begin(game, theirs.playthrough.deal)),
    Banner: ({ round }) => <Banner recap={recap} yours={round} theirs={theirs} />,
    Ending: ({ round }) => <Ending recap={recap} yours={round} theirs={theirs} />,
  };
};
