import type { Game, GameTypes } from './game.ts';

/** One round of any game: its deal, the actions accepted so far, and the state they lead to. */
export interface Playthrough<T extends GameTypes = GameTypes> {
  readonly deal: T['deal'];
  readonly actions: readonly T['action'][];
  readonly state: T['state'];
}

/** A playthrough of a deal, before any move. */
export function begin<T extends GameTypes>(game: Game<T>, deal: T['deal']): Playthrough<T> {
  return { deal, actions: [], state: game.start(deal) };
}

/** The playthrough after one more action. A refused action returns the same object. */
export function play<T extends GameTypes>(
  game: Game<T>,
  playthrough: Playthrough<T>,
  action: T['action'],
): Playthrough<T> {
  const parsed = game.parseAction(action);
  if (!parsed) return playthrough;
  const state = game.reduce(playthrough.state, parsed);
  if (state === playthrough.state) return playthrough;
  return { deal: playthrough.deal, actions: [...playthrough.actions, parsed], state };
}

/** Whether two untrusted values are one valid deal, whatever the order of their fields. */
export function isSameDeal(game: Game, one: unknown, other: unknown): boolean {
  const deal = game.parseDeal(one);
  return deal !== undefined && JSON.stringify(deal) === JSON.stringify(game.parseDeal(other));
}

/** Every state of a round in order: the first, then one after each action. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  deal: T['deal'],
  actions: readonly T['action'][],
): T['state'][] {
  let state = game.start(deal);
  return [state, ...actions.map((action) => (state = game.reduce(state, action)))];
}
