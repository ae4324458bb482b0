import type { GameTypes, Playthrough } from '@parlour/core';
import { BarChart, type BarChartBar } from '@parlour/ui';
import type { ComponentType, ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { Facts, Summary } from '../storage/summary.ts';

/** A record or an average. `value` is `undefined` until there is one. */
export interface Figure {
  readonly label: string;
  readonly value: string | number | undefined;
}

export interface ChartsProps {
  /** The results of one mode, oldest first. */
  readonly results: readonly Summary[];
  /** The game's results in every mode. */
  readonly everyMode: readonly Summary[];
}

/** What a game adds to the statistics page, beyond its rounds played and won and its history. */
export interface Statistics<T extends GameTypes = GameTypes> {
  /** Noted once, when the round is filed. */
  facts(playthrough: Playthrough<T>): Facts;
  /** Facts that need code which players do not otherwise load. The statistics page adds them. */
  readonly lateFacts?: {
    areMissing(result: Summary): boolean;
    load(): Promise<{ facts(this: void, playthrough: Playthrough<T>): Facts }>;
  };
  /** False for a round that is neither a win nor a loss for whoever holds the device. */
  canBeWon?(result: Summary): boolean;
  /** The best first, from one mode's rounds, oldest first. Bests and averages use only `unhelped`. */
  figures(unhelped: readonly Summary[], all: readonly Summary[]): readonly Figure[];
  readonly Charts: ComponentType<ChartsProps>;
}

const t = portalText('catalog/statistics');

export function fact({ facts }: Summary, name: string): number | undefined {
  const value = facts[name];
  return typeof value === 'number' ? value : undefined;
}

/** One fact of every result that has it. */
export function valuesOf(results: readonly Summary[], name: string): number[] {
  return results.flatMap((result) => fact(result, name) ?? []);
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function highest(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : undefined;
}

export function lowest(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;
}

export function formatNumber(value: number): string {
  // Games load this file too, and the first use of a locale stalls a phone.
  if (Number.isInteger(value) && value < 1000) return `${value}`;
  return t.number(value, { maximumFractionDigits: 1 });
}

export function mean(values: readonly number[]): string | undefined {
  return values.length > 0 ? formatNumber(sum(values) / values.length) : undefined;
}

/** A share that is rounded to neither 0% nor 100% unless it is exactly that. */
export function percent(part: number, whole: number): string | undefined {
  if (whole === 0) return undefined;
  const exact = (100 * part) / whole;
  const rounded = Number.isInteger(exact) ? exact : Math.min(99, Math.max(1, Math.round(exact)));
  return t.number(rounded / 100, { style: 'percent' });
}

/** Any loss ends a run. A win that had help neither adds to it nor ends it. */
export function longestWinningRun(results: readonly Summary[]): number {
  let run = 0;
  const runs = results.map(
    ({ status, helped }) => (run = status === 'won' ? run + (helped ? 0 : 1) : 0),
  );
  return highest(runs) ?? 0;
}

/** Counts results into bars. `barOf` gives an index into `labels`, or `undefined` for none. */
export function tally(
  results: readonly Summary[],
  labels: readonly string[],
  barOf: (result: Summary) => number | undefined,
): BarChartBar[] {
  const bars = labels.map((label) => ({ label, value: 0, part: 0 }));
  for (const result of results) {
    const bar = bars[barOf(result) ?? -1];
    if (!bar) continue;
    bar.value++;
    if (result.helped) bar.part++;
  }
  return bars;
}

/** Bands of whole numbers, each given by where it starts. The last has no end. */
export function bands(starts: readonly number[]): {
  readonly labels: string[];
  readonly indexOf: (value: number | undefined) => number | undefined;
} {
  const labelOf = (start: number, index: number): string => {
    const next = starts[index + 1];
    if (next === undefined) return t('lastBand', { from: start });
    return next - 1 === start ? `${start}` : t('band', { from: start, to: next - 1 });
  };
  return {
    labels: starts.map(labelOf),
    indexOf: (value) =>
      value === undefined ? undefined : starts.findLastIndex((start) => start <= value),
  };
}

interface BarsProps {
  readonly title: string;
  /** What the rows are. */
  readonly rows: string;
  /** What is counted, if not rounds. */
  readonly counted?: string;
  readonly bars: readonly BarChartBar[];
}

/** A bar chart in the portal's language. */
export function Bars({ title, rows, counted = t('rounds'), bars }: BarsProps): ReactNode {
  const labels = { label: rows, value: counted, part: t('helped'), expected: t('expected') };
  return <BarChart title={title} bars={bars} labels={labels} locale={t.locale} />;
}
