import { loadRecap } from '../../games/load-recap.ts';
import { LINK_TROUBLE } from '../../links/link-trouble.ts';
import { unpackList } from '../../links/shared-list.ts';
import type { OpenOccasion } from '../occasion.ts';
import { Banner, Ending } from './controls.tsx';
import './list.css';
import { createRun } from './run.ts';

/** `#list=…`: someone's own list, played in its order, with a summary to hand in. */
export const open: OpenOccasion = async (game, text) => {
  const unpacked = unpackList(game, text);
  if (!unpacked.ok) return LINK_TROUBLE[unpacked.error];
  const run = createRun(unpacked.value, await loadRecap(game), unpacked.digest);

  return {
    origin: { kind: 'list', key: unpacked.digest },
    begin: run.begin,
    Banner: (props) => <Banner run={run} {...props} />,
    Ending: (props) => <Ending run={run} {...props} />,
  };
};
