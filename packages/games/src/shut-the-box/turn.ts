import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { feedback, sentences } from '../kit/index.ts';
import { ascending, sumOf } from './cards.ts';
import { tell, type BoxSession } from './effects.ts';
import type { Flipped } from './types.ts';
import { wordingOf } from './wording.ts';

export interface Turn {
  readonly roll: (dice?: 1) => void;
  /** `named` says the card aloud too, for a shortcut that leaves the focus elsewhere. */
  readonly flip: (card: number, named?: boolean) => void;
  readonly end: () => void;
}

export function readFlipped(raw: unknown, { phase, open }: ShutTheBoxView): Flipped {
  return phase === 'shut' && Array.isArray(raw) ? open.filter((card) => raw.includes(card)) : [];
}

/** What a player can do at a position, with an explanation for a card that cannot be flipped. */
export function turnAt(session: BoxSession, view: ShutTheBoxView, flipped: Flipped): Turn {
  const { host, store, transient } = session;
  const { t, ownSums } = wordingOf(host);
  return {
    roll: (dice) => store.dispatch(dice ? { type: 'roll', dice } : { type: 'roll' }, []),
    end: () => store.dispatch({ type: 'shut', tiles: flipped }, []),
    flip(card, named) {
      if (view.phase === 'over') return;
      if (!view.open.includes(card)) return tell(session, t('alreadyShut', { card }));
      if (view.phase === 'roll') {
        // A puzzle's next roll is known, so choosing a card for it makes it.
        const isKnown = view.foresight && view.diceAllowed.length === 1;
        return isKnown ? store.dispatch({ type: 'roll' }, [card]) : tell(session, t('rollFirst'));
      }
      const back = flipped.includes(card);
      const next = back ? flipped.filter((other) => other !== card) : ascending([...flipped, card]);
      store.setDraft(next);
      transient.set({ note: undefined });
      feedback(host, 'flip');
      const name = back ? t('cardFlippedBack', { card }) : t('cardFlipped', { card });
      const sum = t('runningSum', { sum: sumOf(next), total: view.total });
      host.announce(ownSums ? name : sentences(named && name, sum));
    },
  };
}
