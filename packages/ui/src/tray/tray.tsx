'use client';

import { forwardRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';

/** The words of {@link Tray}. */
export interface TrayLabels {
  /** The name of the group of cards. */
  readonly cards: string;
}

/** Props of {@link Tray}. Any others go to its `<div>`. */
export interface TrayProps extends ComponentProps<'div'> {
  /** The 9, 10 or 12 `NumberCard`s of the rack, each with a key. The tray sizes them. */
  readonly cards: readonly ReactNode[];
  /** What lies on the felt: the dice, which the tray sizes, and anything beside them. */
  readonly children?: ReactNode;
  /** Keeps the cards in one row however narrow the tray, for a picture that nobody has to tap. */
  readonly oneRow?: boolean;
  /** Grows to fill its parent, which must have a height: for a television or a projector. */
  readonly fill?: boolean;
  /** Replaces any of the English words. */
  readonly labels?: Partial<TrayLabels>;
}

const LABELS: TrayLabels = { cards: 'Cards' };

/**
 * A wooden tray with a rack of cards and a bed of felt. It fills the width it is given, and puts
 * the cards in two rows where one would make them hard to tap. Its materials are `--pl-wood` and
 * `--pl-felt`.
 *
 * ```tsx
 * <Tray cards={[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => <NumberCard key={n} value={n} />)}>
 *   <Die value={3} />
 *   <Die value={5} />
 * </Tray>
 * ```
 */
export const Tray = /* @__PURE__ */ forwardRef<HTMLDivElement, TrayProps>(function Tray(
  { cards, children, oneRow, fill, labels, className, ...rest },
  ref,
): ReactNode {
  return (
    <div
      {...rest}
      ref={ref}
      className={classNames('pl-tray', className)}
      data-fill={fill ? '' : undefined}
    >
      <div className="pl-tray-frame" data-cards={cards.length} data-one-row={oneRow || undefined}>
        <div className="pl-tray-rack" role="group" aria-label={labels?.cards ?? LABELS.cards}>
          {cards}
        </div>
        <div className="pl-tray-felt">{children}</div>
      </div>
    </div>
  );
});
