import type { ReactNode, Ref } from 'react';
import { classNames } from '../class-names.ts';

/** Props of {@link Tray}. */
export interface TrayProps {
  /** The 9, 10 or 12 `NumberCard`s of the rack, each with a key. The tray sizes them. */
  readonly cards: readonly ReactNode[];
  /** What lies on the felt: the dice, which the tray sizes, and anything beside them. */
  readonly children?: ReactNode;
  /** Keeps the cards in one row however narrow the tray, for a picture that nobody has to tap. */
  readonly oneRow?: boolean;
  /** The name of the group of cards. */
  readonly cardsLabel?: string;
  /** Added to the tray's own class. */
  readonly className?: string;
  /** The tray's outer element. */
  readonly ref?: Ref<HTMLDivElement>;
}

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
export function Tray({
  cards,
  children,
  oneRow,
  cardsLabel = 'Cards',
  className,
  ref,
}: TrayProps): ReactNode {
  return (
    <div ref={ref} className={classNames('pl-tray', className)}>
      <div className="pl-tray-frame" data-cards={cards.length} data-one-row={oneRow || undefined}>
        <div className="pl-tray-rack" role="group" aria-label={cardsLabel}>
          {cards}
        </div>
        <div className="pl-tray-felt">{children}</div>
      </div>
    </div>
  );
}
