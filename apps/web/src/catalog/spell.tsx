import { spell, type SpellTypes } from '@parlour/core/spell';
import type { ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { Summary } from '../storage/summary.ts';
import {
  bands,
  Bars,
  fact,
  percent,
  sum,
  tally,
  valuesOf,
  type ChartsProps,
  type Statistics,
} from './statistics.tsx';

const t = portalText('catalog/spell');

const missedIn = (result: Summary): number =>
  (fact(result, 'words') ?? 0) - (fact(result, 'score') ?? 0);

function Charts({ results }: ChartsProps): ReactNode {
  const missed = bands([0, 1, 2, 3, 5]);
  return (
    <Bars
      title={t('wordsMissedTitle')}
      rows={t('wordsMissed')}
      bars={tally(results, missed.labels, (result) => missed.indexOf(missedIn(result)))}
    />
  );
}

export const statistics: Statistics<SpellTypes> = {
  facts({ state }) {
    const { score, total } = spell.view(state);
    return { score, words: total };
  },
  // Missed words come round until they are right, so a share of wins would say little.
  canBeWon: () => false,
  // The score leaves out each word that had a hint, so helped rounds count too.
  figures(_unhelped, all) {
    const words = sum(valuesOf(all, 'words'));
    return [
      { label: t('rightFirstTime'), value: percent(sum(valuesOf(all, 'score')), words) },
      { label: t('wordsPractised'), value: words },
      { label: t('perfectRounds'), value: all.filter((result) => missedIn(result) === 0).length },
    ];
  },
  Charts,
};
