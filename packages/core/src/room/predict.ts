// Kept apart from the table in games.ts, which would bring every game's rules into a player's page.
import type { GameTypes } from '../game.ts';
import { shutTheBox, type ShutTheBoxAction, type ShutTheBoxView } from '../shut-the-box/index.ts';
import { setOf } from '../shut-the-box/tile-set.ts';
import { simon, type SimonAction, type SimonView } from '../simon/index.ts';

function predictBox(view: ShutTheBoxView, action: ShutTheBoxAction): ShutTheBoxView | null {
  if (view.foresight) return null;
  const { tiles, oneDie, scoring, phase, dice, rolls } = view;
  const state = {
    deal: { seed: '', tiles, oneDie, scoring },
    phase,
    open: setOf(view.open),
    dice,
    rolls,
  };
  const after = action.type === 'shut' ? shutTheBox.reduce(state, action) : state;
  if (after === state) return null;
  const { status, phase: next, open, diceAllowed, choices, score } = shutTheBox.view(after);
  return { ...view, status, phase: next, open, diceAllowed, choices, score };
}

function predictSimon(views: readonly SimonView[], action: SimonAction): SimonView | null {
  const view = views.at(-1) as SimonView;
  const shown = views.filter(({ cues }) => cues.length === view.length).at(-1);
  // A view does not say whether the playback that it is showing has been watched before.
  const still = views.filter(({ phase }) => phase !== 'showing').at(-1);
  if (!shown || !still || action.type === 'next') return null;
  const { mode, goal, limitMs, players, forgiving, pace } = view;
  const { phase, level, pressed, player, out, triesLeft, mistake, helped } = view;
  const deal = { seed: '', mode, goal, limitMs, players, forgiving, pace };
  const sequence = shown.cues.map(({ pad }) => pad);
  const state = {
    deal,
    sequence,
    watched: still.phase === 'input' || still.watched === true,
    phase,
    level,
    pressed,
    player,
    out,
    triesLeft,
    mistake,
    helped,
  };
  const after = simon.reduce(state, action);
  return after === state ? null : simon.view(after);
}

/**
 * The view after a move that reveals nothing, such as shutting cards or pressing a pad, from the
 * round's `views` so far. It is `null` for a move that only the server can play out, or would refuse.
 */
export function predictView<T extends GameTypes>(
  game: string,
  views: readonly T['view'][],
  action: T['action'],
): T['view'] | null {
  if (game === simon.id) return predictSimon(views as SimonView[], action as SimonAction);
  if (game !== shutTheBox.id) return null;
  return predictBox(views.at(-1) as ShutTheBoxView, action as ShutTheBoxAction);
}
