import { simonPads, type SimonPad } from '@parlour/core/simon';
import { digitOf } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { readOut } from './effects.ts';
import type { SimonSession } from './types.ts';

/** Four keys in a square, laid out as the pads are on the usual keyboard of the language. */
export function padKeys({ host }: SimonSession): Record<SimonPad, string> {
  const [green = '', red = '', yellow = '', blue = ''] = host.text(catalogue('simon'))('padKeys');
  return { green, red, yellow, blue };
}

/** What the centre button does: starts a game or a round, or reads out the next pad. */
export function advance(session: SimonSession): void {
  const { store, transient } = session;
  const { round, mayRestart } = store.getState();
  const { step, lit } = transient.getState();
  if (!round) return;
  if (step !== undefined) {
    // Waiting for the light to go out keeps a double click from skipping a pad.
    if (!lit) readOut(round.view, step + 1, session);
    return;
  }
  if (round.view.phase === 'over' && mayRestart) store.next();
  store.dispatch({ type: 'next' });
}

/** Starts a game from the title or a key. False if none can start now. */
export function startGame(session: SimonSession): boolean {
  const { round, mayRestart } = session.store.getState();
  const phase = round?.view.phase;
  const restarts = phase === 'over' && mayRestart && !session.transient.getState().settling;
  if (phase !== 'ready' && !restarts) return false;
  advance(session);
  return true;
}

/** A pad answers to the key printed on it, to its English initial and to its number. */
function padOf(event: KeyboardEvent, keys: Record<SimonPad, string>): SimonPad | undefined {
  const key = event.key.toUpperCase();
  const byLetter = simonPads.find((pad) => [keys[pad], pad[0]?.toUpperCase()].includes(key));
  return byLetter ?? simonPads[(digitOf(event) ?? 0) - 1];
}

/** True if the key was used. */
export function actOnKey(event: KeyboardEvent, session: SimonSession): boolean {
  const phase = session.store.getState().round?.view.phase;
  const pad = padOf(event, padKeys(session));
  const confirms = event.key === 'Enter' || event.key === ' ';
  if (phase === 'ready' || phase === 'over') {
    // A late pad key must not start a new game over the ending.
    if (pad && phase === 'over') return false;
    return (confirms || /^.$/u.test(event.key)) && startGame(session);
  }
  if (pad) session.store.dispatch({ type: 'press', pad });
  else if (confirms) advance(session);
  return confirms || pad !== undefined;
}
