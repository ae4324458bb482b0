import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';
import { feedback } from '../../play/feedback.ts';
import { announce } from '../../shell/announcements.ts';
import { setMoment, tell } from './moment.ts';
import { ascending, sumOf, wrongSum } from './wording.ts';

/** The cards flipped this turn and not yet shut: the draft of a solo game and of a match. */
export type Flipped = readonly number[];

/** The part of a store that a turn needs. */
export interface Mover {
  act(action: ShutTheBoxAction, flipped: Flipped): string | null;
  setDraft(flipped: Flipped): void;
}

export interface Turn {
  readonly roll: (dice?: 1) => void;
  /** `named` says the card aloud too, for a shortcut that leaves the focus elsewhere. */
  readonly flip: (card: number, named?: boolean) => void;
  readonly end: () => void;
}

const ROLL_FIRST = 'Roll the dice first.';

export function readFlipped(raw: unknown, { phase, open }: ShutTheBoxView): Flipped {
  return phase === 'shut' && Array.isArray(raw) ? open.filter((card) => raw.includes(card)) : [];
}

/** What a player can do at a position, with an explanation for whatever will not do. */
export function turnAt(view: ShutTheBoxView, flipped: Flipped, store: Mover): Turn {
  return {
    roll: (dice) => void store.act({ type: 'roll', dice }, []),
    flip(card, named) {
      if (view.phase === 'over') return;
      if (!view.open.includes(card)) return tell(view, `Card ${card} is already shut.`);
      if (view.phase === 'roll') return tell(view, ROLL_FIRST);
      const back = flipped.includes(card);
      const next = back ? flipped.filter((other) => other !== card) : ascending([...flipped, card]);
      store.setDraft(next);
      setMoment(view, { note: undefined });
      feedback('flip');
      const name = named ? `Card ${card} flipped${back ? ' back' : ''}. ` : '';
      announce(`${name}${sumOf(next)} of ${view.total}.`);
    },
    end() {
      const reason = store.act({ type: 'shut', tiles: flipped }, []);
      if (reason === 'not-rolled') tell(view, ROLL_FIRST);
      if (reason === 'no-tiles') tell(view, `First flip cards that add up to ${view.total}.`);
      if (reason !== 'wrong-sum') return;
      store.setDraft([]);
      tell(view, wrongSum(flipped, view.total));
      feedback('wrong');
    },
  };
}
