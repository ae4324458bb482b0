'use client';

import {
  forwardRef,
  useId,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { classNames } from '../class-names.ts';
import { useBrowserLayoutEffect } from '../hooks.ts';
import { addMonths, moveByKey, weeksAround } from './dates.ts';

/** What a {@link Calendar} shows on one day. */
export interface CalendarDay {
  /** A row of dots, each filled with an accent or, for `null`, hollow. */
  readonly dots?: readonly ('green' | 'red' | 'yellow' | 'blue' | null)[];
  /** Makes the day stand out, as one of a streak. */
  readonly marked?: boolean;
  /** The dots and the mark in words, read after the date. */
  readonly description?: string;
}

/** The words of a {@link Calendar}. */
export interface CalendarLabels {
  /** Goes back a month. */
  readonly previous: string;
  /** Goes on a month. */
  readonly next: string;
  /** Names a day that has a description. The default joins the two with a comma. */
  readonly day?: (values: { date: string; description: string }) => string;
}

/** Props of {@link Calendar}. Any others go to its `<div>`. Dates are written as YYYY-MM-DD. */
export interface CalendarProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** The day that has the tab stop. Its month is the one shown. */
  readonly cursor: string;
  /** Called when a key or a button moves the cursor. */
  readonly onCursorChange: (date: string) => void;
  /** Called with the day chosen. */
  readonly onPick: (date: string) => void;
  /** The first day that can be chosen. */
  readonly min: string;
  /** The last day that can be chosen. */
  readonly max: string;
  /** The day to ring. */
  readonly today?: string;
  /** What to show on each day that can be chosen. */
  readonly dayOf?: (date: string) => CalendarDay;
  /** The language of the dates. */
  readonly locale?: string;
  /** Names in another language. */
  readonly labels?: Partial<CalendarLabels>;
}

const LABELS: CalendarLabels = { previous: 'Previous month', next: 'Next month' };

/**
 * A month of days to choose from, with one tab stop. Arrow keys, Home, End, Page Up and Page Down
 * move through it.
 *
 * ```tsx
 * <Calendar cursor={cursor} onCursorChange={setCursor} onPick={open} min="2026-01-01" max={today} />
 * ```
 */
export const Calendar = /* @__PURE__ */ forwardRef<HTMLDivElement, CalendarProps>(function Calendar(
  {
    cursor,
    onCursorChange,
    onPick,
    min,
    max,
    today,
    dayOf,
    locale = 'en-GB',
    labels,
    className,
    ...rest
  },
  ref,
): ReactNode {
  const names = { ...LABELS, ...labels };
  const titleId = useId();
  const cursorButton = useRef<HTMLButtonElement>(null);
  const movedByKey = useRef(false);
  const month = cursor.slice(0, 7);
  const weeks = weeksAround(cursor);
  const clamp = (date: string): string => (date < min ? min : date > max ? max : date);
  const formatDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });

  // At once, or a quick Enter would pick the day that the arrow has just left.
  useBrowserLayoutEffect(() => {
    if (movedByKey.current) cursorButton.current?.focus();
    movedByKey.current = false;
  });

  function onKeyDown(event: KeyboardEvent, date: string): void {
    const target = moveByKey(date, event.key);
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    movedByKey.current = clamp(target) !== cursor;
    onCursorChange(clamp(target));
  }

  // Not `disabled`, which would drop the focus on reaching the first or the last month.
  function monthButton(months: number, label: string, path: string): ReactNode {
    const target = clamp(addMonths(cursor, months));
    const atEnd = target.startsWith(month);
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={atEnd}
        onClick={() => atEnd || onCursorChange(target)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={path} />
        </svg>
      </button>
    );
  }

  function day(date: string): ReactNode {
    const number = Number(date.slice(8)).toLocaleString(locale);
    if (clamp(date) !== date) return <span className="pl-calendar-day">{number}</span>;
    const { dots = [], marked, description } = dayOf?.(date) ?? {};
    const name = formatDate(date, { day: 'numeric', month: 'long', year: 'numeric' });
    return (
      <button
        type="button"
        ref={date === cursor ? cursorButton : undefined}
        className="pl-calendar-day"
        tabIndex={date === cursor ? 0 : -1}
        aria-label={
          description
            ? (names.day?.({ date: name, description }) ?? `${name}, ${description}`)
            : name
        }
        aria-current={date === today ? 'date' : undefined}
        data-state={marked ? 'marked' : 'plain'}
        onKeyDown={(event) => onKeyDown(event, date)}
        onClick={() => {
          onCursorChange(date);
          onPick(date);
        }}
      >
        <span>{number}</span>
        <span className="pl-calendar-dots">
          {dots.map((accent, index) => (
            <span key={index} data-parlour-accent={accent ?? undefined} />
          ))}
        </span>
      </button>
    );
  }

  return (
    <div {...rest} ref={ref} className={classNames('pl-calendar', className)}>
      <div className="pl-calendar-head">
        {monthButton(-1, names.previous, 'm15 6-6 6 6 6')}
        <span id={titleId} aria-live="polite">
          {formatDate(cursor, { month: 'long', year: 'numeric' })}
        </span>
        {monthButton(1, names.next, 'm9 6 6 6-6 6')}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- HTML allows a table to be a grid, which has screen readers pass the arrow keys on. */}
      <table role="grid" aria-labelledby={titleId}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col" abbr={formatDate(date, { weekday: 'long' })}>
                {formatDate(date, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>{date.startsWith(month) && day(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
