import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { feedback } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { Turn } from './controls.ts';
import { draftOf, flippedOf, makeMove, pencilOf } from './draft.ts';
import { tell, type SoloSession } from './effects.ts';
import { rollName, sumOf } from './names.ts';
import { allRolls } from './rolls.tsx';
import type { Flipped, Pencil, Pencilling } from './types.ts';
import { wordingOf } from './wording.ts';

/** A puzzle's plan: the cards pencilled against its rolls, which are counted from 0. */
export interface Plan {
  /** The later roll that cards are being pencilled against, if any. */
  readonly place: number | undefined;
  readonly cardsAt: (place: number) => number[];
  /** The name of the roll that each pencilled card is meant for. */
  readonly marks: ReadonlyMap<number, string>;
  /** Begins to pencil against a roll. The present roll, or the one in hand, ends the pencilling. */
  readonly choose: (place: number) => void;
  /** Says what to do while pencilling. */
  readonly prompt: string | undefined;
  /** A turn in which a card is pencilled, or else flipped and shut as soon as the roll is made up. */
  readonly adapt: (turn: Turn) => Turn;
  readonly buttons: (turn: Turn | undefined) => ReactNode;
}

export function planOf(
  session: SoloSession,
  view: ShutTheBoxView,
  flipped: Flipped,
  [pencilling, setPencilling]: readonly [Pencilling | undefined, (pencilling: Pencilling) => void],
): Plan {
  const { host, store, transient } = session;
  const { ownSums, t: boxText } = wordingOf(host);
  const t = host.text(catalogue('shut-the-box/puzzle'));
  const { id: roundId, draft } = store.getState().round ?? {};
  const pencil = pencilOf(draft);
  const chosen = pencilling?.roundId === roundId ? pencilling?.place : undefined;
  const rolls = allRolls(view);
  const now = view.turns.length;
  const isLater = (at: number): boolean => at > now && at < rolls.length;
  const place = !view.stuck && isLater(chosen ?? 0) ? chosen : undefined;
  const nameAt = (at: number): string => rollName(rolls[at] ?? [], ownSums);
  // Marks on shut cards and played rolls are kept, and show again if the turn is taken back.
  const cardsAt = (at: number, marked = pencil): number[] =>
    at >= now && view.status === 'playing' ? view.open.filter((card) => marked[card] === at) : [];

  function promptAt(at: number, marked: Pencil): string {
    const cards = cardsAt(at, marked);
    const roll = nameAt(at);
    if (cards.length === 0) return t('pencilPrompt', { roll });
    const values = { roll, cards: cards.join(' + '), sum: sumOf(cards) };
    return ownSums || cards.length === 1 ? t('pencilled', values) : t('pencilledSum', values);
  }

  function choose(at: number): void {
    const next = at !== place && isLater(at) ? at : undefined;
    setPencilling({ roundId, place: next });
    transient.set({ note: undefined });
    host.announce(next ? promptAt(at, pencil) : t('promptNext', { roll: nameAt(now) }));
  }

  function mark(card: number, at: number): void {
    if (!view.open.includes(card)) return tell(session, boxText('alreadyShut', { card }));
    const { [card]: before, ...others } = pencil;
    const marked = before === at ? others : { ...others, [card]: at };
    store.setDraft(draftOf(flipped, marked));
    transient.set({ note: undefined });
    feedback(host, 'flip');
    host.announce(promptAt(at, marked));
  }

  function shut(tiles: Flipped): void {
    if (store.getState().round?.view.phase === 'roll') makeMove(store, { type: 'roll' });
    makeMove(store, { type: 'shut', tiles });
  }

  const makesRoll = (cards: Flipped): boolean => sumOf(cards) === sumOf(rolls[now] ?? []);

  const adapt = (turn: Turn): Turn => ({
    ...turn,
    flip(card, named) {
      if (place) return mark(card, place);
      turn.flip(card, named);
      const cards = flippedOf(store.getState().round?.draft);
      // Flipping a card back never ends the turn, and nor does a sum that is the player's to check.
      if (!ownSums && cards.includes(card) && makesRoll(cards)) shut(cards);
    },
  });

  function buttons(turn: Turn | undefined): ReactNode {
    if (view.status !== 'playing') return null;
    const planned = cardsAt(now);
    const offersPlan =
      flipped.length === 0 && planned.length > 0 && (ownSums || makesRoll(planned));
    const mayShut = !place && (offersPlan || ownSums || (flipped.length > 0 && makesRoll(flipped)));
    return (
      <>
        <Button
          variant={place ? 'primary' : 'secondary'}
          data-main={!mayShut || undefined}
          disabled={!turn || !isLater(now + 1)}
          onClick={() => choose(place ?? now + 1)}
        >
          {place ? t('pencilDone') : t('pencil')}
        </Button>
        {mayShut && (
          <Button
            variant="primary"
            data-main
            disabled={!turn}
            onClick={() => shut(offersPlan ? planned : flipped)}
          >
            {offersPlan ? t('shutPlanned', { cards: planned.join('+') }) : boxText('endTurn')}
          </Button>
        )}
      </>
    );
  }

  return {
    place,
    cardsAt,
    marks: new Map(rolls.flatMap((_, at) => cardsAt(at).map((card) => [card, nameAt(at)]))),
    choose,
    prompt: place ? promptAt(place, pencil) : undefined,
    adapt,
    buttons,
  };
}
