import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { Outcome, Recap } from '../../kit/index.ts';
import { cardValues, rollValues } from '../cards.ts';
import { recapCatalogue } from './catalogue.ts';
import { modeId, modeName } from './mode.ts';

/** Finished games of Shut the Box, in words. */
export const recap: Recap<ShutTheBoxTypes> = {
  game: shutTheBox,
  modeId,
  modeName,
  outcome({ state }): Outcome {
    const { status, score } = shutTheBox.view(state);
    return status === 'won' ? { kind: 'shut' } : { kind: 'scored', score };
  },
  describeOutcome({ kind, score }, host) {
    const t = host.text(recapCatalogue);
    if (kind === 'shut') return t('shutAll');
    return kind === 'scored' && score !== undefined ? t('scored', { score }) : t('finished');
  },
  rank: ({ state }) => 0 - shutTheBox.view(state).score,
  describeMove({ action, after }, host) {
    const t = host.text(recapCatalogue);
    if (action.type === 'shut') return t('shut', cardValues(t, action.tiles));
    const roll = rollValues(t, after);
    return after.status === 'lost' ? t('rolledDead', roll) : t('rolled', roll);
  },
};
