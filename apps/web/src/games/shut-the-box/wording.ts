import type { ShutTheBoxAction, ShutTheBoxView } from '@parlour/core/shut-the-box';

type Cards = readonly number[];

export const sumOf = (cards: Cards): number => cards.reduce((sum, card) => sum + card, 0);

/** "1, 2 and 5". */
export function listOf(items: readonly (number | string)[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

export const ascending = (cards: Cards): Cards => [...cards].sort((a, b) => a - b);

export function rollWords({ dice, total }: ShutTheBoxView): string {
  return dice.length > 1 ? `${listOf(dice)}, making ${total}` : `${total}`;
}

export function openWords({ open }: ShutTheBoxView): string {
  return `Open: ${listOf(open)}.`;
}

export function wrongSum(flipped: Cards, total: number): string {
  const cards = flipped.length > 1 ? `${flipped.join(' + ')} makes` : 'That card makes';
  return `${cards} ${sumOf(flipped)}, but you rolled ${total}. Try again.`;
}

/** What to do next, or how the game ended. */
export function prompt(view: ShutTheBoxView, flipped: Cards = []): string {
  const { status, total, diceAllowed } = view;
  if (status === 'won') return 'You shut the box. Well played!';
  if (status === 'lost')
    return `No cards make ${total}, so the game is over. You score ${view.score}.`;
  if (view.phase === 'roll') {
    if (diceAllowed.length > 1) return 'Roll one die or two.';
    return diceAllowed[0] === 1 ? 'The cards total 6 or less, so roll one die.' : 'Roll the dice.';
  }
  const sum = sumOf(flipped);
  if (sum === 0) return `Flip cards that add up to ${total}.`;
  if (sum > total) return `That makes ${sum}, which is more than ${total}.`;
  return sum === total
    ? `That makes ${total}. End your turn.`
    : `Flipped so far: ${sum} of ${total}.`;
}

/** What a move did, without saying who made it: "rolled 3 and 4, making 7". */
export function deed(action: ShutTheBoxAction, after: ShutTheBoxView): string {
  return action.type === 'roll'
    ? `rolled ${rollWords(after)}`
    : `shut ${listOf(ascending(action.tiles))}`;
}

/** A move and what follows from it, for a screen reader. */
export function moveWords(action: ShutTheBoxAction, after: ShutTheBoxView): string {
  const open = after.phase === 'over' ? '' : ` ${openWords(after)}`;
  return `You ${deed(action, after)}.${open} ${prompt(after)}`;
}

export function boardWords(view: ShutTheBoxView, flipped: Cards): string {
  return [
    view.open.length > 0 && openWords(view),
    view.phase === 'shut' && `Rolled ${rollWords(view)}.`,
    flipped.length > 0 && `Flipped: ${listOf(flipped)}.`,
    view.phase !== 'over' && `Score ${view.score}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
