/* oxlint-disable jsx-a11y/no-redundant-roles, jsx-a11y/no-interactive-element-to-noninteractive-role
   -- Some browsers drop a table's roles when its `display` changes, unless they are spelt out. */
import { memo, type CSSProperties, type ReactNode } from 'react';
import { FlipCell, type FlipCellProps } from '../flip-cell/flip-cell.tsx';
import type { FlipBoardCellFacts } from './cells.ts';
import type { Place } from './layout.ts';

export type Variables = CSSProperties & Record<`--${string}`, string | number>;

interface BoardCellProps extends Pick<
  FlipCellProps,
  'kind' | 'char' | 'typed' | 'mismatch' | 'lang' | 'delay' | 'onClick'
> {
  readonly index: number;
  /** Where it is drawn, on a board whose cells flow. */
  readonly place: Place | undefined;
  /** How many places along the line it is drawn from its own. */
  readonly shift?: number;
  readonly goesOn?: boolean | undefined;
  /** Dropped on a narrow board. */
  readonly spare: boolean;
  /** The indexes of its word's cells. */
  readonly word?: readonly number[];
  readonly wordNumber?: number;
  readonly nameOf?: ((facts: FlipBoardCellFacts) => string) | undefined;
  readonly tabStop?: boolean;
  readonly onFlip?: ((index: number) => void) | undefined;
}

/** Takes only values that outlast a flip, so that a flip renders and names one cell, not all. */
export const BoardCell = /* @__PURE__ */ memo(function BoardCell({
  index,
  place,
  shift,
  goesOn,
  spare,
  word = [],
  wordNumber = 0,
  nameOf,
  tabStop,
  onFlip,
  ...cell
}: BoardCellProps): ReactNode {
  const position: Variables | undefined = place && {
    '--pl-cell-line': place.line,
    '--pl-cell-x': place.x,
  };
  const { char, typed, mismatch = false } = cell;
  const name = nameOf?.({
    char,
    word: wordNumber,
    place: word.indexOf(index) + 1,
    length: word.length,
    ...(typed && { typed, mismatch }),
  });
  return (
    <td
      role="cell"
      data-index={onFlip && index}
      data-spare={spare ? '' : undefined}
      data-goes-on={goesOn ? '' : undefined}
      data-shifted={shift ? '' : undefined}
      style={shift ? { ...position, '--pl-shift': shift } : position}
    >
      <FlipCell
        {...cell}
        aria-label={name}
        tabIndex={tabStop ? 0 : -1}
        onFlip={onFlip && (() => onFlip(index))}
      />
    </td>
  );
});
