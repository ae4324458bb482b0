import { LINK_ERRORS } from '../links/link-errors.ts';
import { unpackList } from '../lists/link.ts';
import type { OpenSource } from '../rounds/round-source.ts';
import { Banner, NextAction } from './controls.tsx';
import './list.css';
import { createRun } from './run.ts';

/** `#list=…`: someone's own list, played in its order, with a summary to hand in. */
export const openList: OpenSource = async (game, text, entry) => {
  const unpacked = unpackList(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const { recap } = await entry.loadRecap();
  const run = createRun(unpacked.value, recap, unpacked.digest);

  return {
    origin: { kind: 'list', key: unpacked.digest },
    begin: run.begin,
    onEnd: run.onEnd,
    isForClass: run.isForClass,
    Banner: (props) => <Banner run={run} {...props} />,
    NextAction: (props) => <NextAction run={run} {...props} />,
  };
};
