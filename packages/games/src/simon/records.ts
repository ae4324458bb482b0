import type { SimonPad, SimonView } from '@parlour/core/simon';
import { fieldsOf, type Move, type Preference, type PreferenceSpec } from '../kit/index.ts';
import type { Rules } from './choices.ts';
import { isSequence } from './recap.ts';
import type { SimonScreenTypes, SimonSession } from './types.ts';

interface Records {
  /** The highest level reached without help, by `bestKey`. */
  readonly bests: Readonly<Record<string, number>>;
  /** The sequence of the last game to end. */
  readonly last: readonly SimonPad[];
  /** The longest sequence played through without a mistake. */
  readonly longest: readonly SimonPad[];
}

export const recordsSpec: PreferenceSpec<Records> = {
  kind: 'records',
  game: 'simon',
  defaults: { bests: {}, last: [], longest: [] },
  allowed: {
    bests: (raw) => raw === fieldsOf(raw) && Object.values(fieldsOf(raw)).every(Number.isInteger),
    last: isSequence,
    longest: isSequence,
  },
};

/** Tells apart the rules that make a level easier or harder to reach. A goal does neither. */
export function bestKey({ mode, pace, forgiving, limitMs }: Rules): string {
  return [mode, pace === 'slow' && 'slow', forgiving && 'forgiving', limitMs && 'timed']
    .filter(Boolean)
    .join(' ');
}

/** Keeps a round that has just been completed. True if its level is a new best. */
function recordRound(records: Preference<Records>, view: SimonView): boolean {
  const { bests, longest } = records.get();
  const pads = view.mode === 'reverse' ? [...view.pressed].reverse() : view.pressed;
  if (pads.length > longest.length) records.set({ longest: pads });
  const key = bestKey(view);
  if (view.level <= (bests[key] ?? 0)) return false;
  records.set({ bests: { ...bests, [key]: view.level } });
  return true;
}

export function keepRecords(
  { before, after }: Move<SimonScreenTypes>,
  { host, store }: SimonSession,
): void {
  const records = host.preference(recordsSpec);
  if (after.sequence) records.set({ last: after.sequence });
  if (after.level > before.level && !after.helped && recordRound(records, after)) {
    store.setDraft({ newBest: true });
  }
}
