import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { rollName } from './names.ts';
import type { Plan } from './pencil.tsx';
import './rolls.css';

interface RollsProps {
  readonly view: ShutTheBoxView;
  readonly ownSums: boolean;
  readonly plan?: Plan;
}

/** Every roll of a puzzle, played or not. */
export function allRolls(view: ShutTheBoxView): (readonly number[])[] {
  const onTable = view.phase === 'shut' || view.status === 'lost' ? [view.dice] : [];
  return [...view.turns.map(({ dice }) => dice), ...onTable, ...view.upcoming];
}

/** A plus sign followed by a zero-width space, so that a long sum can wrap. */
const BREAKING_PLUS = '+\u200B';

/** Every roll of a puzzle in a row: those played with their cards, the present one, and the rest. */
export function Rolls({ view, ownSums, plan }: RollsProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { turns, status } = view;
  const isDead = view.stuck || status === 'lost';
  // A player who may choose to roll one die needs to see each die, and not only their total.
  const byDice = ownSums || view.oneDie === 'high-shut';

  return (
    <ol className="box-rolls" aria-label={t('rolls')} data-by-dice={byDice || undefined}>
      {allRolls(view).map((dice, place) => {
        const roll = rollName(dice, byDice);
        const cards = turns[place]?.tiles;
        const isNow = place === turns.length;
        const now = isDead ? t('rollDead', { roll }) : t('rollNow', { roll });
        const name = cards ? t('rollPlayed', { roll, cards: t.list(cards) }) : isNow ? now : roll;
        const state = cards ? 'played' : !isNow ? 'upcoming' : isDead ? 'dead' : 'now';
        // Three dice are too wide for one line, and a played roll needs the room for its cards.
        const stacked = cards ? rollName(dice, false) : roll.replaceAll('+', '\n+');
        const marked = plan?.cardsAt(place) ?? [];
        const label =
          marked.length > 0 ? t('rollPencilled', { roll: name, cards: t.list(marked) }) : name;
        return (
          <li key={place} data-state={state}>
            {plan && !cards && !isDead ? (
              <button
                type="button"
                aria-pressed={isNow ? undefined : place === plan.place}
                onClick={() => plan.choose(place)}
              >
                <span className="pl-visually-hidden">{label}</span>
              </button>
            ) : (
              <span className="pl-visually-hidden">{label}</span>
            )}
            <b aria-hidden>{dice.length > 2 ? stacked : roll}</b>
            <small aria-hidden>
              {state === 'dead' ? '✕' : (cards ?? marked).join(BREAKING_PLUS)}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
