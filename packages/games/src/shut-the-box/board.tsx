import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Die, NumberCard, Tray, type DieProps, type NumberCardProps } from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/tray.css';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import './board.css';
import { catalogue } from '../locales/catalogue.ts';

/** A named value beside the dice, such as the score. */
export interface FigureProps {
  readonly name: string;
  readonly value: string;
}

export interface BoardProps {
  readonly view: ShutTheBoxView;
  readonly flipped?: readonly number[];
  readonly hinted?: readonly number[];
  readonly rolling?: boolean;
  /** Whether the player does the sums, and so is shown no total. */
  readonly hidesTotal?: boolean;
  /** Takes the place of the score. */
  readonly figure?: FigureProps;
  /** A puzzle's rolls, to lay above the dice. */
  readonly rolls?: ReactNode;
  /** The roll that each card is pencilled against. A board that has these needs no dice or total. */
  readonly marks?: ReadonlyMap<number, string>;
  /** Fills a parent that has a height. */
  readonly fill?: boolean;
  /** Without it, the board is only to be looked at. A new function renders every card again. */
  readonly onFlip?: (card: number) => void;
  /** A line along the foot of the felt. */
  readonly note?: string;
}

function Figure({ name, value }: FigureProps): ReactNode {
  // The style is set only when needed, since a prerendered page must have no inline styles.
  const style = value.length > 3 ? ({ '--box-digits': value.length } as CSSProperties) : undefined;
  return (
    <p className="box-figure" style={style}>
      <span>{name}</span> <b>{value}</b>
    </p>
  );
}

interface CardProps extends Pick<NumberCardProps, 'value' | 'state' | 'hinted'> {
  readonly mark: string | undefined;
  readonly inPlay: boolean;
  readonly onFlip: BoardProps['onFlip'];
}

/** Takes plain values only, so that a flip renders one card. */
const Card = /* @__PURE__ */ memo(function Card({
  mark,
  inPlay,
  onFlip,
  ...card
}: CardProps): ReactNode {
  const t = useText(catalogue('shut-the-box'));
  const { value, state, hinted } = card;
  const whileOpen = hinted ? t('cardSuggested', { value }) : t('card', { value });
  return (
    <NumberCard
      {...card}
      labels={{ card: () => (state === 'shut' ? t('cardShut', { value }) : whileOpen) }}
      data-pencil={mark}
      disabled={!onFlip}
      aria-disabled={!inPlay || undefined}
      tabIndex={inPlay ? undefined : -1}
      onClick={() => onFlip?.(value)}
    />
  );
});

const NamedDie = /* @__PURE__ */ memo(function NamedDie(
  die: Pick<DieProps, 'value' | 'rolling'>,
): ReactNode {
  const t = useText(catalogue('shut-the-box'));
  return (
    <Die {...die} labels={{ rolled: (values) => t('die', values), unrolled: t('dieUnrolled') }} />
  );
});

export function Board({
  view,
  flipped,
  hinted,
  rolling,
  hidesTotal,
  figure,
  rolls,
  marks,
  fill,
  onFlip,
  note,
}: BoardProps): ReactNode {
  const t = useText(catalogue('shut-the-box'));
  const rolled = view.phase !== 'roll';
  // Between turns the dice are blank, so that an old roll is never taken for the next.
  const count = view.upcoming[0]?.length ?? Math.max(...view.diceAllowed);
  const dice = rolled ? view.dice : Array<null>(count).fill(null);
  const takesCards = rolled || (view.foresight && view.diceAllowed.length === 1);
  const total = hidesTotal ? '?' : `${view.total}`;
  const cards = Array.from({ length: view.tiles }, (_, index) => {
    const card = index + 1;
    const whileOpen = flipped?.includes(card) ? 'flipped' : 'open';
    return (
      <Card
        key={card}
        value={card}
        state={view.open.includes(card) ? whileOpen : 'shut'}
        hinted={hinted?.includes(card) ?? false}
        mark={marks?.get(card)}
        inPlay={takesCards}
        onFlip={onFlip}
      />
    );
  });

  return (
    <Tray
      cards={cards}
      className="box-board"
      fill={fill}
      data-scoring={view.foresight ? undefined : view.scoring}
      data-puzzle={view.foresight || undefined}
      data-planned={marks && ''}
      labels={{ cards: t('cards') }}
      data-note={note ? '' : undefined}
    >
      {rolls}
      <Figure {...(figure ?? { name: t('score'), value: `${view.score}` })} />
      {!marks && (
        <>
          <div className="box-dice">
            {dice.map((value, index) => (
              <NamedDie key={index} value={value} rolling={rolling} />
            ))}
          </div>
          <Figure name={t('total')} value={rolled && (!rolling || view.foresight) ? total : '–'} />
        </>
      )}
      {note && <p className="box-felt-note">{note}</p>}
    </Tray>
  );
}
