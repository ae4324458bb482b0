/* oxlint-disable jsx-a11y/no-redundant-roles, jsx-a11y/no-interactive-element-to-noninteractive-role
   -- Some browsers drop a table's roles when its `display` changes, unless they are spelt out. */
import { memo, type CSSProperties, type ReactNode } from 'react';
import { FlipCell, type FlipCellProps } from '../flip-cell/flip-cell.tsx';

export type Variables = CSSProperties & Record<`--${string}`, string | number>;

interface BoardCellProps extends Pick<
  FlipCellProps,
  'kind' | 'char' | 'typed' | 'mismatch' | 'lang' | 'aria-label' | 'delay'
> {
  readonly index: number;
  readonly line: number | undefined;
  readonly x: number | undefined;
  /** How many places along the line it is drawn from its own. */
  readonly shift: number;
  readonly goesOn: boolean | undefined;
  /** Dropped on a narrow board. */
  readonly spare: boolean;
  readonly tabStop: boolean;
  readonly onFlip: ((index: number) => void) | undefined;
}

/** Takes plain values only, so that a flip renders one cell and not a hundred. */
export const BoardCell = /* @__PURE__ */ memo(function BoardCell({
  index,
  line,
  x,
  shift,
  goesOn,
  spare,
  tabStop,
  onFlip,
  ...cell
}: BoardCellProps): ReactNode {
  const position: Variables | undefined =
    line === undefined ? undefined : { '--pl-cell-line': line, '--pl-cell-x': x ?? 0 };
  return (
    <td
      role="cell"
      data-index={onFlip && index}
      data-spare={spare ? '' : undefined}
      data-goes-on={goesOn ? '' : undefined}
      data-shifted={shift ? '' : undefined}
      style={shift ? { ...position, '--pl-shift': shift } : position}
    >
      <FlipCell {...cell} tabIndex={tabStop ? 0 : -1} onFlip={onFlip && (() => onFlip(index))} />
    </td>
  );
});
