import { peek } from '../../storage/under-way.ts';

/** The page opens on the match or the solo game, whichever it last showed. */
export const opensOn = (): string =>
  peek('choices:shut-the-box').match === true ? 'shut-the-box/match' : 'shut-the-box';
