'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** One point of a {@link ChanceChart}. */
export interface ChancePoint {
  /** A short name for the axis, such as "Start" or "3". */
  readonly label: string;
  /** The chance at this point, from 0 to 1. */
  readonly chance: number;
  /** The higher chance that a better move would have kept, where a mistake was made. */
  readonly best?: number;
}

/** The words of a {@link ChanceChart}. */
export interface ChanceChartLabels {
  /** What the points are, as the heading of the text equivalent's first column. */
  readonly step: string;
  /** The name of the line. */
  readonly chance: string;
  /** The name of the marks for `best`. */
  readonly best: string;
  /** The caption. */
  readonly title?: string;
}

/** Props of {@link ChanceChart}. Any others go to its `<figure>`. */
export interface ChanceChartProps extends Omit<ComponentProps<'figure'>, 'children'> {
  /** The points, in order. */
  readonly points: readonly ChancePoint[];
  /** The caption, in place of `labels.title`. */
  readonly title?: string;
  /** Its words, for another language or another kind of step. */
  readonly labels?: Partial<ChanceChartLabels>;
  /** Writes a chance as text. The default is a percentage to one decimal place. */
  readonly format?: (chance: number) => string;
  /** The language of the numbers. */
  readonly locale?: string;
}

const LABELS: ChanceChartLabels = {
  title: 'Chance to win, turn by turn',
  step: 'Turn',
  chance: 'Your chance',
  best: 'With the better move',
};

/** The top of the scale is the first of these that fits, so that small chances fill the chart. */
const TOPS = [0.02, 0.05, 0.1, 0.2, 0.3, 0.5];

const PERCENT: Intl.NumberFormatOptions = { style: 'percent', maximumFractionDigits: 1 };

/**
 * A line chart of the chance of winning through a game, with a mark above each mistake. A screen
 * reader gets the same figures as a table.
 *
 * ```tsx
 * <ChanceChart points={[{ label: 'Start', chance: 0.1 }, { label: '1', chance: 0.04, best: 0.14 }]} />
 * ```
 */
export const ChanceChart = /* @__PURE__ */ forwardRef<HTMLElement, ChanceChartProps>(
  function ChanceChart(
    {
      points,
      title,
      labels,
      locale = 'en-GB',
      format = (chance) => chance.toLocaleString(locale, PERCENT),
      className,
      ...rest
    },
    ref,
  ): ReactNode {
    const words = { ...LABELS, ...labels };
    const highest = Math.max(...points.map(({ chance, best }) => best ?? chance));
    const top = TOPS.find((candidate) => highest <= candidate) ?? 1;
    const x = (index: number): number => ((index + 0.5) / points.length) * 100;
    const y = (chance: number): number => 100 - (chance / top) * 100;
    const line = points.map(({ chance }, index) => `${x(index)},${y(chance)}`).join(' ');
    const hasMistakes = points.some(({ best }) => best !== undefined);

    return (
      <figure {...rest} ref={ref} className={classNames('pl-chance-chart', className)}>
        <figcaption>{title ?? words.title}</figcaption>
        <div className="pl-chance-chart-picture" aria-hidden>
          <div className="pl-chance-chart-scale">
            {[top, top / 2, 0].map((chance) => (
              <span key={chance}>{format(chance)}</span>
            ))}
          </div>
          {/* Percentages rather than a viewBox keep the marks round at any width. */}
          <svg>
            {['0%', '50%', '100%'].map((at) => (
              <line key={at} className="pl-chance-chart-rule" x2="100%" y1={at} y2={at} />
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polygon
                points={points.length ? `${x(0)},100 ${line} ${x(points.length - 1)},100` : ''}
              />
              <polyline points={line} />
            </svg>
            {points.map(({ chance, best }, index) => {
              const [cx, cy] = [`${x(index)}%`, `${y(chance)}%`];
              return (
                <g key={index}>
                  {best !== undefined && (
                    <g className="pl-chance-chart-best">
                      <line x1={cx} x2={cx} y1={cy} y2={`${y(best)}%`} />
                      <circle cx={cx} cy={`${y(best)}%`} r="5.5" />
                    </g>
                  )}
                  <circle cx={cx} cy={cy} r="4" />
                </g>
              );
            })}
          </svg>
          <div className="pl-chance-chart-steps">
            {points.map(({ label }, index) => (
              <span key={index}>{label}</span>
            ))}
          </div>
          {hasMistakes && (
            <div className="pl-chance-chart-key">
              <span>{words.chance}</span>
              <span>{words.best}</span>
            </div>
          )}
        </div>
        <div className="pl-visually-hidden">
          <table>
            <thead>
              <tr>
                <th scope="col">{words.step}</th>
                <th scope="col">{words.chance}</th>
                {hasMistakes && <th scope="col">{words.best}</th>}
              </tr>
            </thead>
            <tbody>
              {points.map(({ label, chance, best }, index) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  <td>{format(chance)}</td>
                  {hasMistakes && <td>{best === undefined ? null : format(best)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </figure>
    );
  },
);
