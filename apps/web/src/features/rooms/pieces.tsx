// The pieces of a round on one board, as the big screen and the phones both draw them.
import type { BeatBoard } from '@parlour/core/room';
import {
  Die,
  FlipBoard,
  NumberCard,
  SimonWheel,
  TileRack,
  type FlipBoardProps,
  type NumberCardProps,
  type SimonWheelProps,
  type TileRackProps,
} from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/simon-wheel.css';
import '@parlour/ui/styles/tile-rack.css';
import type { ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { describeRack, PAD_NAMES } from './beat-wording.ts';

const t = portalText('rooms/beat');

export type BoardOf<Game extends BeatBoard['game']> = Extract<BeatBoard, { game: Game }>;

const CELL_LABELS: FlipBoardProps['labels'] = {
  board: t('proverb'),
  cell: ({ char, word, place, length }) =>
    char === undefined
      ? t('hiddenCell', { word, place, length })
      : t('shownCell', { char, word, place, length }),
};

/** It fills its parent, which must have a height. */
export function ProverbPiece({
  board: { cells, runsOn, language, direction },
  ...props
}: FlipBoardProps & { readonly board: BoardOf<'proverb'> }): ReactNode {
  return (
    <FlipBoard
      fill
      cells={cells}
      runsOn={runsOn}
      lang={language ?? undefined}
      dir={direction}
      labels={CELL_LABELS}
      {...props}
    />
  );
}

/** It fills its parent, which must have a height. */
export function WordPiece({
  board,
  letters = board.letters,
  ...props
}: Partial<TileRackProps> & { readonly board: BoardOf<'word'> }): ReactNode {
  return (
    <TileRack
      fill
      letters={letters}
      lang={board.language ?? undefined}
      dir={board.direction}
      aria-label={describeRack(letters)}
      {...props}
    />
  );
}

const DIE_LABELS = {
  rolled: ({ value }: { value: number }) => t('die', { value }),
  unrolled: t('dieUnrolled'),
};

export function Dice({
  dice,
  rolling,
}: {
  readonly dice: readonly number[];
  readonly rolling?: boolean;
}): ReactNode {
  return (dice.length > 0 ? dice : [null, null]).map((value, n) => (
    <Die key={n} value={value} rolling={rolling} labels={DIE_LABELS} />
  ));
}

const CARD_LABELS: NumberCardProps['labels'] = {
  card({ value, state, hinted }) {
    if (state === 'shut') return t('cardShut', { value });
    return hinted ? t('cardSuggested', { value }) : t('card', { value });
  },
};

export const Card = (props: NumberCardProps): ReactNode => (
  <NumberCard labels={CARD_LABELS} {...props} />
);

const WHEEL_LABELS: SimonWheelProps['labels'] = { wheel: t('wheel'), ...PAD_NAMES };

/** It fills its parent, which must have a height. */
export const Wheel = (props: SimonWheelProps): ReactNode => (
  <SimonWheel fill labels={WHEEL_LABELS} {...props} />
);
