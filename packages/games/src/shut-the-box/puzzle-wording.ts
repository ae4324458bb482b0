import { medalOf, type Medal } from '@parlour/core/daily';
import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { sentences } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { cardValues, rollName } from './names.ts';
import type { Flipped, ShutTheBoxHint } from './types.ts';
import { prompt, type Wording } from './wording.ts';

/**
 * The medal that shutting the box would earn if `more` further turns were taken back first.
 * A player who is stuck must take back at least one.
 */
export function medalAhead(view: ShutTheBoxView, helped: boolean, more = 0): Medal {
  const undos = view.undos + Math.max(more, view.stuck ? 1 : 0);
  return medalOf({ ...view, status: 'won', undos }, helped) as Medal;
}

/** How many more turns can be taken back for silver; `undefined` unless silver is at stake. */
function spareUndos(view: ShutTheBoxView, helped: boolean): number | undefined {
  if (medalAhead(view, helped) !== 'silver') return undefined;
  let spare = 0;
  while (medalAhead(view, helped, spare + 1) === 'silver') spare++;
  return spare;
}

/** What to do next, or how the puzzle ended. */
export function puzzlePrompt(
  wording: Wording,
  view: ShutTheBoxView,
  helped: boolean,
  flipped: Flipped = [],
): string {
  const t = wording.host.text(catalogue('shut-the-box/puzzle'));
  if (view.status === 'won') return t('won', { medal: medalAhead(view, helped) });
  const roll = rollName(view.upcoming[0] ?? [], wording.ownSums);
  if (view.stuck) return t('stuck', { roll });
  if (view.phase !== 'roll' || view.diceAllowed.length > 1) return prompt(wording, view, flipped);
  return view.rolls === 0 ? t('promptStart', { roll }) : t('promptNext', { roll });
}

export function upcomingWords({ host, ownSums }: Wording, { upcoming }: ShutTheBoxView): string {
  const t = host.text(catalogue('shut-the-box/puzzle'));
  const rolls = upcoming.map((dice) => rollName(dice, ownSums));
  return rolls.length > 0 ? t('toCome', { rolls: t.list(rolls, 'plain') }) : '';
}

export function takenBackWords({ host }: Wording, view: ShutTheBoxView, helped: boolean): string {
  const t = host.text(catalogue('shut-the-box/puzzle'));
  const count = spareUndos(view, helped);
  return sentences(t('takenBack'), count !== undefined && t('spare', { count }));
}

export function puzzleHintWords({ host }: Wording, hint: ShutTheBoxHint): string {
  const t = host.text(catalogue('shut-the-box/puzzle'));
  const { action, chance, turnsBack = 0 } = hint;
  if (chance === 0) return t('hintBack', { count: turnsBack });
  return action.type === 'shut'
    ? t('hintFlip', cardValues(t, action.tiles))
    : t('hintRoll', { count: action.dice ?? 2 });
}
