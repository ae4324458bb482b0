import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { rollName } from './names.ts';
import './rolls.css';

interface RollsProps {
  readonly view: ShutTheBoxView;
  readonly ownSums: boolean;
}

/** A plus sign followed by a zero-width space, so that a long sum can wrap. */
const BREAKING_PLUS = '+\u200B';

/** Every roll of a puzzle in a row: those played with their cards, the present one, and the rest. */
export function Rolls({ view, ownSums }: RollsProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { turns, upcoming, phase, status } = view;
  const onTable = phase === 'shut' || status === 'lost' ? [view.dice] : [];
  const isDead = view.stuck || status === 'lost';
  // A player who may choose to roll one die needs to see each die, and not only their total.
  const byDice = ownSums || view.oneDie === 'high-shut';

  return (
    <ol className="box-rolls" aria-label={t('rolls')} data-by-dice={byDice || undefined}>
      {[...turns.map(({ dice }) => dice), ...onTable, ...upcoming].map((dice, place) => {
        const roll = rollName(dice, byDice);
        const cards = turns[place]?.tiles;
        const isNow = place === turns.length;
        const now = isDead ? t('rollDead', { roll }) : t('rollNow', { roll });
        const name = cards ? t('rollPlayed', { roll, cards: t.list(cards) }) : isNow ? now : roll;
        const state = cards ? 'played' : !isNow ? 'upcoming' : isDead ? 'dead' : 'now';
        // Three dice are too wide for one line, and a played roll needs the room for its cards.
        const stacked = cards ? rollName(dice, false) : roll.replaceAll('+', '\n+');
        return (
          <li key={place} data-state={state}>
            <span className="pl-visually-hidden">{name}</span>
            <b aria-hidden>{dice.length > 2 ? stacked : roll}</b>
            <small aria-hidden>{state === 'dead' ? '✕' : cards?.join(BREAKING_PLUS)}</small>
          </li>
        );
      })}
    </ol>
  );
}
