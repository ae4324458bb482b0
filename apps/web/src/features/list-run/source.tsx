import { loadRecap } from '../../games/load-recap.ts';
import { LINK_ERRORS } from '../links/link-errors.ts';
import { unpackList } from '../lists/link.ts';
import type { OpenOccasion } from '../rounds/round-source.ts';
import { Banner, Ending } from './controls.tsx';
import './list.css';
import { createRun } from './run.ts';

/** `#list=…`: someone's own list, played in its order, with a summary to hand in. */
export const open: OpenOccasion = async (game, text) => {
  const unpacked = unpackList(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const run = createRun(unpacked.value, await loadRecap(game), unpacked.digest);

  return {
    origin: { kind: 'list', key: unpacked.digest },
    begin: run.begin,
    Banner: (props) => <Banner run={run} {...props} />,
    Ending: (props) => <Ending run={run} {...props} />,
  };
};
