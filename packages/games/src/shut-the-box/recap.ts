import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { Outcome, Recap } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { cardValues, modeId, modeName, rollValues } from './names.ts';

/** Finished games of Shut the Box, in words. */
export const recap: Recap<ShutTheBoxTypes> = {
  game: shutTheBox,
  modeId,
  modeName,
  outcome({ state }): Outcome {
    const { status, score, foresight, undos } = shutTheBox.view(state);
    if (status !== 'won') return { kind: 'scored', score };
    return foresight ? { kind: 'planned', undos } : { kind: 'shut' };
  },
  describeOutcome({ kind, score, undos = 0 }, host) {
    const t = host.text(catalogue('shut-the-box/recap'));
    if (kind === 'shut') return t('shutAll');
    if (kind === 'planned') return t('planned', { undos: Number(undos) });
    return kind === 'scored' && score !== undefined ? t('scored', { score }) : t('finished');
  },
  // Any shut box beats any score; then a puzzle goes by the fewer turns taken back.
  rank({ state }) {
    const { status, score, undos } = shutTheBox.view(state);
    return status === 'won' ? 1 / (1 + undos) : -score;
  },
  describeMove({ action, before, after }, host) {
    const t = host.text(catalogue('shut-the-box/recap'));
    if (action.type === 'shut') return t('shut', cardValues(t, action.tiles));
    if (action.type === 'undo')
      return t('tookBack', cardValues(t, before.turns.at(-1)?.tiles ?? []));
    const roll = rollValues(t, after);
    return after.status === 'lost' ? t('rolledDead', roll) : t('rolled', roll);
  },
};
