'use client';

/* oxlint-disable jsx-a11y/no-redundant-roles, jsx-a11y/no-interactive-element-to-noninteractive-role
   -- Some browsers drop a table's roles when its `display` changes, unless they are spelt out. */
import {
  forwardRef,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { useSecondClick } from '../button/second-click.ts';
import { classNames } from '../class-names.ts';
import { isPressed, useBrowserLayoutEffect, useStableCallback } from '../hooks.ts';
import { digitShift, inReadingOrder } from '../letters.ts';
import { cellAfterKey } from './arrow-keys.ts';
import { BoardCell, type Variables } from './board-cell.tsx';
import { nameCell, typedFacts, type FlipBoardCell, type FlipBoardCellFacts } from './cells.ts';
import { COLUMNS, findWords, layOut } from './layout.ts';

/** The words of {@link FlipBoard}. */
export interface FlipBoardLabels {
  /** The table's name. */
  readonly board: string;
  /**
   * Names a cell. The default gives "Hidden letter, word 2, 1 of 5". While it stays the same
   * function, only the cells that change are drawn again.
   */
  readonly cell: (cell: FlipBoardCellFacts) => string;
}

/** Props of {@link FlipBoard}. Any others go to its `<div>`. */
export interface FlipBoardProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** A hundred cells, row by row. Leave it out for an empty board of the same size. */
  readonly cells?: readonly FlipBoardCell[] | undefined;
  /** Called with the index of a hidden cell that was pressed. Without it the board is a display. */
  readonly onFlip?: ((index: number) => void) | undefined;
  /** The first row stops in the middle of a word, which the second row finishes. */
  readonly runsOn?: boolean;
  /** Dims the hidden cells' marks, to show that no flips are left. */
  readonly spent?: boolean;
  /** Cells that are shown now turn in a wave across the board, and not all at once. */
  readonly ripple?: boolean;
  /** The language of the letters, as a BCP 47 tag. It decides their capitals. */
  readonly lang?: string | undefined;
  /** `rtl` for a script such as Hebrew or Arabic, whose first letter is on the right. */
  readonly dir?: string | undefined;
  /** Grows to fill its parent, which must have a height: for a television or a projector. */
  readonly fill?: boolean;
  /** Replaces any of the English words. */
  readonly labels?: Partial<FlipBoardLabels>;
}

const LABELS: FlipBoardLabels = { board: 'Board', cell: nameCell };

const RIPPLE_MS = 700;
const DOUBLE_CLICK_MS = 600;

const indexOf = (target: Element): number => Number(target.closest('td')?.dataset.index);

/**
 * A split-flap display: a table of two rows of fifty. Under 75rem its words flow onto more lines
 * inside a housing whose height is `--pl-flip-board-height`. It is one tab stop, with arrow keys.
 *
 * ```tsx
 * <FlipBoard cells={view.cells} onFlip={(index) => dispatch({ type: 'flip', index })} />
 * ```
 */
export const FlipBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, FlipBoardProps>(
  function FlipBoard(
    {
      cells = [],
      onFlip,
      runsOn = false,
      spent,
      ripple,
      fill = false,
      lang,
      dir,
      labels,
      className,
      ...rest
    },
    ref,
  ): ReactNode {
    const table = useRef<HTMLTableElement>(null);
    const [width, height] = useSize(table);
    const ruler = useRef<HTMLSpanElement>(null);
    const [rem] = useSize(ruler);
    const shape = cells.map((cell) => (cell.kind === 'empty' ? ' ' : '#')).join('');
    const { words, places, flow } = useMemo(() => {
      const found = findWords(
        Array.from(shape, (mark) => mark === '#'),
        runsOn,
      );
      return { words: found, ...layOut(found, width, height, { rem, fill }) };
    }, [shape, runsOn, width, height, rem, fill]);

    const stops = words.flat();
    const [focused, setFocused] = useState({ shape, index: -1 });
    const tabStop =
      focused.shape === shape && stops.includes(focused.index) ? focused.index : stops[0];

    function noteFocus({ target }: SyntheticEvent): void {
      const index = indexOf(target as Element);
      if (stops.includes(index)) setFocused({ shape, index });
    }

    const flip = useStableCallback(onFlip);
    // Not noted as the click is captured, after which React would render once more before the flip.
    const noteClick = useStableCallback(noteFocus);

    function moveFocus(event: KeyboardEvent<HTMLElement>): void {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = cellAfterKey(
        inReadingOrder(event),
        indexOf(event.target as Element),
        stops,
        places,
      );
      if (next === undefined) return;
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-index="${next}"] button`)?.focus();
    }

    // Quick taps on neighbouring cells all count; a double click begun on something else does not.
    const isSecondClick = useSecondClick();
    const clickedAt = useRef(-Infinity);
    function guardClick(event: MouseEvent): void {
      if (isSecondClick(event) && event.timeStamp - clickedAt.current > DOUBLE_CLICK_MS) {
        noteFocus(event);
        event.stopPropagation();
      } else clickedAt.current = event.timeStamp;
    }

    const reach = Math.max(1, ...stops.map((stop) => -(places.get(stop)?.x ?? 0)));
    const charAt = (index: number): string | undefined => {
      const cell = cells[index];
      return cell?.kind === 'shown' ? cell.char : undefined;
    };
    // Most of the hundred cells are blank, and no flip changes those.
    const blanks = useMemo(
      () =>
        Array.from({ length: 2 * COLUMNS }, (_, index) => {
          const place = flow && places.get(index);
          return (
            <BoardCell
              key={place ? `${index}${shape}` : index}
              index={index}
              kind="empty"
              place={place}
              spare={flow ? !place : shape[index - 1] !== '#'}
            />
          );
        }),
      [shape, places, flow],
    );

    function renderCell(index: number): ReactNode {
      const cell = cells[index];
      if (!cell || cell.kind === 'empty') return blanks[index];
      const place = places.get(index);
      const number = words.findIndex((word) => word.includes(index));
      const word = words[number] ?? [];
      const onLine =
        dir === 'rtl' ? word.filter((at) => places.get(at)?.line === place?.line) : undefined;
      const across = place ? (place.x + reach) / (2 * reach) : 0;
      return (
        <BoardCell
          // New text gets new cells, so that none is seen to jump or turn on its way there.
          key={`${index}${shape}`}
          index={index}
          kind={cell.kind}
          char={charAt(index)}
          {...typedFacts(cell)}
          lang={lang}
          shift={onLine ? digitShift(onLine.map(charAt), onLine.indexOf(index)) : 0}
          nameOf={onFlip && (labels?.cell ?? LABELS.cell)}
          word={word}
          wordNumber={number + 1}
          delay={ripple ? Math.round(across * RIPPLE_MS) : undefined}
          place={flow && place}
          goesOn={place?.goesOn}
          spare={flow ? !place : false}
          tabStop={index === tabStop}
          onClick={onFlip && noteClick}
          onFlip={onFlip && flip}
        />
      );
    }

    const sizes: Variables | undefined = flow && {
      '--pl-flow-width': `${flow.width}px`,
      '--pl-flow-height': `${flow.height}px`,
      '--pl-lines': flow.lines,
    };
    return (
      <div
        {...rest}
        ref={ref}
        className={classNames('pl-flip-board', className)}
        lang={lang}
        dir={dir}
        data-fill={fill ? '' : undefined}
        data-spent={spent ? '' : undefined}
      >
        <div className="pl-flip-board-housing" style={sizes} data-flow={flow && ''}>
          <table
            ref={table}
            role="table"
            aria-label={labels?.board ?? LABELS.board}
            onKeyDownCapture={moveFocus}
            onClickCapture={guardClick}
            onFocusCapture={(event) => !isPressed(event) && noteFocus(event)}
          >
            <tbody role="rowgroup">
              {[0, COLUMNS].map((first) => (
                <tr
                  key={first}
                  role="row"
                  data-blank={shape.slice(first, first + COLUMNS).includes('#') ? undefined : ''}
                >
                  {Array.from({ length: COLUMNS }, (_, column) => renderCell(first + column))}
                </tr>
              ))}
            </tbody>
          </table>
          <span ref={ruler} className="pl-flip-board-rem" />
        </div>
      </div>
    );
  },
);

/** An element's width and height, known before it is first painted; zeros on a server. */
function useSize(ref: RefObject<Element | null>): readonly [number, number] {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useBrowserLayoutEffect(() => {
    const element = ref.current;
    if (!element || typeof ResizeObserver === 'undefined') return;
    const measure = (box: DOMRectReadOnly): void => {
      setWidth(box.width);
      setHeight(box.height);
    };
    measure(element.getBoundingClientRect());
    const observer = new ResizeObserver(([entry]) => entry && measure(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return [width, height];
}
