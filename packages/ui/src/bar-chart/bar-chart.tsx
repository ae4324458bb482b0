'use client';

import { forwardRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** One row of a {@link BarChart}. */
export interface BarChartBar {
  /** The row's heading. No two are alike. */
  readonly label: string;
  /** The length of the bar: zero or more. */
  readonly value: number;
  /** How much of `value` is set apart, by stripes. */
  readonly part?: number;
  /** A value to compare with, drawn as a tick. */
  readonly expected?: number;
}

/** The column headings of a {@link BarChart}. */
export interface BarChartLabels {
  /** What the rows are. */
  readonly label: string;
  /** What is counted. */
  readonly value: string;
  /** What the striped part is. */
  readonly part: string;
  /** What the ticks are. */
  readonly expected: string;
}

/** Props of {@link BarChart}. Any others go to its `<table>`. */
export interface BarChartProps extends Omit<ComponentProps<'table'>, 'children'> {
  /** Shown above the chart, and its name for a screen reader. */
  readonly title: string;
  /** The rows, from the top. */
  readonly bars: readonly BarChartBar[];
  /** Column headings. */
  readonly labels?: Partial<BarChartLabels>;
  /** Writes a number. The default rounds it and groups its thousands. */
  readonly format?: (value: number) => string;
  /** The language of the numbers. */
  readonly locale?: string;
}

const LABELS: BarChartLabels = {
  label: 'Result',
  value: 'Rounds',
  part: 'Helped',
  expected: 'Expected',
};

/**
 * A bar chart that is a real table, so it is its own text equivalent.
 *
 * ```tsx
 * <BarChart title="Misses" bars={[{ label: '0', value: 4 }, { label: '1', value: 7, part: 2 }]} />
 * ```
 */
export const BarChart = /* @__PURE__ */ forwardRef<HTMLTableElement, BarChartProps>(
  function BarChart(
    {
      title,
      bars,
      labels,
      locale = 'en-GB',
      format = (value) => Math.round(value).toLocaleString(locale),
      className,
      ...rest
    },
    ref,
  ): ReactNode {
    const names = { ...LABELS, ...labels };
    const longest = Math.max(...bars.flatMap(({ value, expected = 0 }) => [value, expected])) || 1;
    const share = (value: number, whole = longest): CSSProperties =>
      ({ '--pl-share': value / whole }) as CSSProperties;
    const hasParts = bars.some(({ part }) => part);
    const hasTicks = bars.some(({ expected }) => expected !== undefined);

    const drawing = ({ value, part = 0, expected }: BarChartBar): ReactNode => (
      <div className="pl-bars-row">
        <span className="pl-bars-value">{format(value)}</span>
        <span className="pl-bars-track">
          {value > 0 && (
            <span className="pl-bars-bar" style={share(value)}>
              {part > 0 && <span className="pl-bars-part" style={share(part, value)} />}
            </span>
          )}
          {expected !== undefined && <span className="pl-bars-tick" style={share(expected)} />}
        </span>
        <span className="pl-bars-room" aria-hidden="true" data-widest={format(longest)} />
      </div>
    );

    return (
      <table {...rest} ref={ref} className={classNames('pl-bars', className)}>
        <caption>{title}</caption>
        <thead>
          <tr>
            <th scope="col">{names.label}</th>
            <th scope="col">{names.value}</th>
            {hasParts && (
              <th scope="col" data-key="part">
                {names.part}
              </th>
            )}
            {hasTicks && (
              <th scope="col" data-key="expected">
                {names.expected}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {bars.map((bar) => (
            <tr key={bar.label}>
              <th scope="row">{bar.label}</th>
              <td>{drawing(bar)}</td>
              {hasParts && <td>{format(bar.part ?? 0)}</td>}
              {hasTicks && <td>{bar.expected === undefined ? '' : format(bar.expected)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    );
  },
);
