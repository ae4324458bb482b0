import type { Game, GameTypes } from './game.ts';
import { attempt, isIntegerIn, isRecord } from './parse.ts';
import type { Playthrough } from './playthrough.ts';

const SAVE_FORMAT = 1;

/** A playthrough as plain JSON. It holds no state: loading replays the actions. */
export interface Save<T extends GameTypes = GameTypes> {
  /** The version of this envelope. */
  readonly format: number;
  /** The game's `id`. */
  readonly game: string;
  /** The version of the rules that it needs. */
  readonly rules: number;
  readonly deal: T['deal'];
  readonly actions: readonly T['action'][];
}

/** Why a save did not load. Only `'newer'` can be cured by updating. */
export type LoadError = 'not-a-save' | 'newer' | 'other-game' | 'bad-deal' | 'bad-action';

/** A playthrough, or the cause of the failure as a code and as an English sentence. */
export type Loaded<T extends GameTypes = GameTypes> =
  | { readonly ok: true; readonly playthrough: Playthrough<T> }
  | { readonly ok: false; readonly error: LoadError; readonly message: string };

/** The save of a playthrough, ready for `JSON.stringify`. */
export function save<T extends GameTypes>(game: Game<T>, playthrough: Playthrough<T>): Save<T> {
  const { deal, actions } = playthrough;
  const rules = game.rulesOf?.(deal) ?? game.rules;
  return { format: SAVE_FORMAT, game: game.id, rules, deal, actions };
}

/** Checks an untrusted save, as JSON text or already parsed, and replays it. It never throws. */
export function load<T extends GameTypes>(game: Game<T>, saved: unknown): Loaded<T> {
  const raw = typeof saved === 'string' ? attempt((): unknown => JSON.parse(saved)) : saved;
  const fail = (error: LoadError, message: string): Loaded<T> => ({ ok: false, error, message });

  if (!isRecord(raw) || !isIntegerIn(raw.format, 1, Infinity)) {
    return fail('not-a-save', 'This is not a save: it has no format version.');
  }
  if (raw.format > SAVE_FORMAT) return fail('newer', 'The save is in a newer format.');
  if (raw.game !== game.id) return fail('other-game', `The save is not of "${game.id}".`);
  if (!isIntegerIn(raw.rules, 1, Infinity) || !Array.isArray(raw.actions)) {
    return fail('not-a-save', 'The save lacks its rules version or its actions.');
  }
  if (raw.rules > game.rules) return fail('newer', 'The save was played under newer rules.');

  const deal = game.parseDeal(raw.deal);
  if (!deal) return fail('bad-deal', 'The deal in the save is not valid.');

  const actions: T['action'][] = [];
  let state = game.start(deal);
  for (const rawAction of raw.actions as unknown[]) {
    const action = game.parseAction(rawAction);
    const next = action ? game.reduce(state, action) : state;
    if (!action || next === state) {
      return fail('bad-action', `Action ${actions.length + 1} in the save is not a legal move.`);
    }
    actions.push(action);
    state = next;
  }
  return { ok: true, playthrough: { deal, actions, state } };
}
