import { simonPads, type SimonPad } from '@parlour/core/simon';
import { createRef } from 'react';
import { digitOf } from '../../play/use-game-keys.ts';
import { readOut } from './direct.ts';
import { useStage } from './stage.ts';
import { store } from './store.ts';

/** A square of keys that lies as the pads do. */
export const KEY_HINTS = { green: 'Q', red: 'W', yellow: 'A', blue: 'S' } as const;

export const centreButton = createRef<HTMLButtonElement>();

export function press(pad: SimonPad): void {
  store.act({ type: 'press', pad });
}

/** What the centre button does: starts a game or a round, or reads out the next pad. */
export function advance(): void {
  const { table, occasion } = store.getState();
  const { step, lit } = useStage.getState();
  if (!table) return;
  if (step !== null) {
    // Waiting for the light to go out keeps a double click from skipping a pad.
    if (!lit) readOut(table.view, step + 1, store.act);
    return;
  }
  if (table.view.phase === 'over' && !occasion) store.next();
  store.act({ type: 'next' });
}

/** Starts a game from the title or a key. False if this is not the moment. */
export function startGame(): boolean {
  const { table, occasion } = store.getState();
  const phase = table?.view.phase;
  const mayRestart = phase === 'over' && !occasion && !useStage.getState().settling;
  if (phase !== 'ready' && !mayRestart) return false;
  advance();
  return true;
}

/** A pad answers to the key printed on it, to its colour's initial and to its number. */
function padOf(event: KeyboardEvent): SimonPad | undefined {
  const key = event.key.toUpperCase();
  const byLetter = simonPads.find((pad) => [KEY_HINTS[pad], pad[0]?.toUpperCase()].includes(key));
  return byLetter ?? simonPads[(digitOf(event) ?? 0) - 1];
}

function actOnKey(event: KeyboardEvent): boolean {
  const phase = store.getState().table?.view.phase;
  const pad = padOf(event);
  const confirms = event.key === 'Enter' || event.key === ' ';
  if (phase === 'ready' || phase === 'over') {
    // Fingers still playing the sequence must not wipe out its ending.
    if (pad && phase === 'over') return false;
    return (confirms || /^.$/u.test(event.key)) && startGame();
  }
  if (pad) press(pad);
  else if (confirms) advance();
  return confirms || pad !== undefined;
}

export function handleKey(event: KeyboardEvent): boolean {
  const used = actOnKey(event);
  // A switch that kept the focus would take the Enter or Space meant for the next round.
  if (used && (event.target as Element).closest('input, a, button:not([data-pad])')) {
    centreButton.current?.focus();
  }
  return used;
}
