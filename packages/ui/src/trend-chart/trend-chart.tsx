'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** One point of a {@link TrendChart}. */
export interface TrendPoint {
  /** When it was. Those of the first and last points are shown on the axis. */
  readonly label: string;
  /** Its height: zero or more. */
  readonly value: number;
  /** Sets the point apart, as a ring. */
  readonly marked?: boolean;
}

/** The words of a {@link TrendChart}'s key and text equivalent. */
export interface TrendChartLabels {
  /** What the points' labels are. */
  readonly label: string;
  /** What is measured. */
  readonly value: string;
  /** What a ring means. */
  readonly marked: string;
  /** Words the value of a marked point. The default gives "8 (Helped)". */
  readonly markedValue?: (values: { value: number }) => string;
}

/** Props of {@link TrendChart}. Any others go to its `<figure>`. */
export interface TrendChartProps extends Omit<ComponentProps<'figure'>, 'children'> {
  /** The caption. */
  readonly title: string;
  /** The points, oldest first. */
  readonly points: readonly TrendPoint[];
  /** Words in another language. */
  readonly labels?: Partial<TrendChartLabels>;
  /** The language of the numbers. */
  readonly locale?: string;
}

const LABELS: TrendChartLabels = { label: 'Date', value: 'Level', marked: 'Helped' };
const GAPS = 4;

/**
 * A line through whole numbers over time. A screen reader gets the same figures as a table.
 *
 * ```tsx
 * <TrendChart title="Level" points={[{ label: '1 May', value: 5 }, { label: '2 May', value: 8 }]} />
 * ```
 */
export const TrendChart = /* @__PURE__ */ forwardRef<HTMLElement, TrendChartProps>(
  function TrendChart(
    { title, points, labels, locale = 'en-GB', className, ...rest },
    ref,
  ): ReactNode {
    const names = { ...LABELS, ...labels };
    const step = Math.ceil(Math.max(1, ...points.map(({ value }) => value)) / GAPS);
    const rules = Array.from({ length: GAPS + 1 }, (_, n) => (GAPS - n) * step);
    const x = (index: number): number => ((index + 0.5) / points.length) * 100;
    const y = (value: number): number => 100 - (value / (step * GAPS)) * 100;
    const format = (value: number): string => value.toLocaleString(locale);
    const formatMarked = (value: number): string =>
      names.markedValue?.({ value }) ?? `${format(value)} (${names.marked})`;
    const ends = new Set([points[0]?.label ?? '', points.at(-1)?.label ?? '']);

    return (
      <figure {...rest} ref={ref} className={classNames('pl-trend', className)}>
        <figcaption>{title}</figcaption>
        <div className="pl-trend-picture" aria-hidden>
          <div className="pl-trend-scale">
            {rules.map((value) => (
              <span key={value}>{format(value)}</span>
            ))}
          </div>
          {/* Percentages keep the points round at any width; only the line is stretched. */}
          <svg>
            {rules.map((value) => (
              <line key={value} x2="100%" y1={`${y(value)}%`} y2={`${y(value)}%`} />
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polyline points={points.map(({ value }, n) => `${x(n)},${y(value)}`).join(' ')} />
            </svg>
            {points.map(({ value, marked }, n) => (
              <circle
                key={n}
                cx={`${x(n)}%`}
                cy={`${y(value)}%`}
                r="3"
                data-marked={marked || undefined}
              />
            ))}
          </svg>
          <div className="pl-trend-axis">
            {[...ends].map((label) => (
              <span key={label}>{label}</span>
            ))}
          </div>
          {points.some(({ marked }) => marked) && (
            <span className="pl-trend-key">{names.marked}</span>
          )}
        </div>
        <div className="pl-visually-hidden">
          <table>
            <thead>
              <tr>
                <th scope="col">{names.label}</th>
                <th scope="col">{names.value}</th>
              </tr>
            </thead>
            <tbody>
              {points.map(({ label, value, marked }, n) => (
                <tr key={n}>
                  <th scope="row">{label}</th>
                  <td>{marked ? formatMarked(value) : format(value)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </figure>
    );
  },
);
