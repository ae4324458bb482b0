/** How a game stands. */
export type Status = 'playing' | 'won' | 'lost';

/** The types that one game gives to the contract. Each game narrows every member. */
export interface GameTypes {
  readonly options: object;
  readonly deal: object;
  readonly state: object;
  readonly action: { readonly type: string };
  readonly view: { readonly status: Status };
  readonly reason: string;
}

/** Refusals that every game has: the game has ended, or the action is not one of its own. */
export type CommonReason = 'game-over' | 'malformed';

/** The one contract that every game keeps. Members are pure and need no `this`. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The name of the game's subpath, also written into its saves. */
  readonly id: string;
  /**
   * The version of the rules. A deal and its actions must always play out as they first did, so a
   * rule changes by a new field of the deal, whose absence means the old rule. The version rises
   * with it, so that an earlier release refuses the new saves rather than misreading them.
   */
  readonly rules: number;
  /** The earliest version that plays a deal, which its save then names. The default is `rules`. */
  rulesOf?(this: void, deal: T['deal']): number;
  /** Draws a round from any string. A bad or unknown option throws an error that names it. */
  deal(this: void, seed: string, options?: T['options']): T['deal'];
  /** The first state of a deal: readonly plain JSON, whose fields may change. Read it by `view`. */
  start(this: void, deal: T['deal']): T['state'];
  /** The next state. A refused, unknown or malformed action returns the same object. */
  reduce(this: void, state: T['state'], action: T['action']): T['state'];
  /** `null` if `reduce` would accept the action, else the reason why not. */
  refusal(this: void, state: T['state'], action: T['action']): T['reason'] | CommonReason | null;
  /** All that a player may see, and nothing hidden. */
  view(this: void, state: T['state']): T['view'];
  /** Untrusted JSON to a valid deal, or `undefined`. */
  parseDeal(this: void, raw: unknown): T['deal'] | undefined;
  /** Untrusted JSON to a well-formed action with no stray fields, or `undefined`. */
  parseAction(this: void, raw: unknown): T['action'] | undefined;
}

/** What a game writes for itself. `refuse` and `apply` see only parsed actions in a running game. */
export interface GameRules<T extends GameTypes> extends Omit<Game<T>, 'reduce' | 'refusal'> {
  /** Whether the game has ended, after which every action is refused. */
  isOver(this: void, state: T['state']): boolean;
  /** `null` to accept an action, else the reason why not. */
  refuse(this: void, state: T['state'], action: T['action']): T['reason'] | null;
  /** The state after an accepted action: a new object, with the old one left as it was. */
  apply(this: void, state: T['state'], action: T['action']): T['state'];
}

/** Makes a game. It builds `reduce` and `refusal` from the same checks, so that they cannot disagree. */
export function defineGame<T extends GameTypes>(rules: GameRules<T>): Game<T> {
  const { isOver, refuse, apply, ...members } = rules;
  const { parseAction } = members;
  return {
    ...members,
    refusal(state, raw) {
      if (isOver(state)) return 'game-over';
      const action = parseAction(raw);
      return action ? refuse(state, action) : 'malformed';
    },
    reduce(state, raw) {
      const action = isOver(state) ? undefined : parseAction(raw);
      return action && refuse(state, action) === null ? apply(state, action) : state;
    },
  };
}
