import { BarChart, type BarChartBar } from '@parlour/ui';
import type { ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog/statistics');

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
