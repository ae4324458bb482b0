import type { Playthrough } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes, type ShutTheBoxView } from '@parlour/core/shut-the-box';
import { advise, chanceNow, reviewPuzzle } from '@parlour/core/shut-the-box/coach';
import type { Host } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { percentage } from './names.ts';
import type { ShutTheBoxHint } from './types.ts';

/** The best move, or `null` where there is nothing to choose. */
export function findHint({
  deal,
  actions,
  state,
}: Playthrough<ShutTheBoxTypes>): ShutTheBoxHint | null {
  const view = shutTheBox.view(state);
  const action = advise(view);
  const lostAt = view.foresight ? reviewPuzzle(deal, actions).lostAt : null;
  if (action && lostAt !== null)
    return { action, chance: 0, turnsBack: view.turns.length - lostAt };
  if (!action || (action.type === 'roll' && view.diceAllowed.length === 1)) return null;
  return { action, chance: chanceNow(view) };
}

export function chanceWords(host: Host, view: ShutTheBoxView, rolling: boolean): string {
  const t = host.text(catalogue('shut-the-box/coach'));
  return t('chance', { chance: rolling ? '…' : percentage(t, chanceNow(view)) });
}
