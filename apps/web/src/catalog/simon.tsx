import { simon, type SimonTypes } from '@parlour/core/simon';
import { isSequence } from '@parlour/games/simon/recap';
import { TrendChart } from '@parlour/ui';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { formatDate } from '../shell/dates.ts';
import { portalText } from '../shell/text.ts';
import { dateOf } from '../storage/summary.ts';
import type { Merge } from './games.ts';
import {
  bands,
  Bars,
  fact,
  highest,
  mean,
  tally,
  valuesOf,
  type ChartsProps,
  type Statistics,
} from './statistics.tsx';

const t = portalText('catalog/simon');

const LATEST = 30;

function Charts({ results }: ChartsProps): ReactNode {
  const levels = bands([0, 3, 6, 9, 12, 15, 20]);
  const points = results.slice(-LATEST).map((result) => ({
    label: formatDate(dateOf(result), 'short'),
    value: fact(result, 'level') ?? 0,
    marked: result.helped,
  }));
  const title =
    results.length > LATEST ? t('latestLevelsTitle', { count: LATEST }) : t('levelTrendTitle');
  const labels = {
    label: t('date'),
    value: t('level'),
    marked: t('helped'),
    markedValue: (values: { value: number }) => t('helpedLevel', values),
  };
  return (
    <>
      <TrendChart title={title} points={points} labels={labels} locale={t.locale} />
      <Bars
        title={t('levelsTitle')}
        rows={t('level')}
        bars={tally(results, levels.labels, (result) => levels.indexOf(fact(result, 'level')))}
      />
    </>
  );
}

export const statistics: Statistics<SimonTypes> = {
  facts({ state }) {
    const { level, goal, players } = simon.view(state);
    return { level, players, goal: goal ?? 0 };
  },
  // With no goal every game ends in a mistake, and with several players nobody is "you".
  // The daily's goal is out of most players' reach: its medals tell how it went.
  canBeWon: (result) => !result.day && fact(result, 'goal') !== 0 && fact(result, 'players') === 1,
  figures(results) {
    const levels = valuesOf(results, 'level');
    return [
      { label: t('bestLevel'), value: highest(levels) },
      { label: t('averageLevel'), value: mean(levels) },
    ];
  },
  Charts,
};

/** A damaged sequence never wins: the record would be set aside for it, bests and all. */
const lengthOf = (raw: unknown): number => (isSequence(raw) ? raw.length : 0);

const bestsOf = (raw: unknown): [string, unknown][] =>
  v.is(v.looseObject({}), raw) ? Object.entries(raw) : [];

/** The higher level of each mode, and the longer of the two longest sequences. */
export const mergeRecords: Merge = (here, there) => {
  const bests = new Map(bestsOf(here.bests));
  for (const [mode, level] of bestsOf(there.bests)) {
    if (Number.isInteger(level) && Number(level) > Number(bests.get(mode) ?? 0))
      bests.set(mode, level);
  }
  const { longest } = lengthOf(there.longest) > lengthOf(here.longest) ? there : here;
  return { ...here, bests: Object.fromEntries(bests), longest };
};
