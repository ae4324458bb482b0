import type { SimonPad, SimonView } from '@parlour/core/simon';
import { Segmented } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import {
  fieldsOf,
  useHost,
  usePreference,
  type Move,
  type Preference,
  type PreferenceSpec,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, type Rules } from './choices.ts';
import { nameOfModeId } from './names.ts';
import { isSequence } from './recap.ts';
import { Replay } from './replay.tsx';
import type { SimonScreenTypes, SimonSession } from './state.ts';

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
  const helped = store.getState().round?.helped;
  if (after.level > before.level && !helped && recordRound(records, after)) {
    store.setDraft({ newBest: true });
  }
}

const KINDS = ['last', 'longest'] as const;

/** The last and the longest sequence to play again, and the best level in each mode. */
export function Replays(): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('simon/replay'));
  const kept = usePreference(recordsSpec);
  const { pace } = usePreference(choicesSpec);
  const kinds = KINDS.filter((kind) => kept[kind].length > 0);
  const [kind, setKind] = useState(kinds[0] ?? 'last');
  const bests = Object.entries(kept.bests).sort(([, a], [, b]) => b - a);
  return (
    <div className="stack">
      <Segmented
        label={t('sequence')}
        hideLabel
        options={kinds.map((value) => ({
          value,
          label:
            value === 'last'
              ? t('last', { count: kept.last.length })
              : t('longest', { count: kept.longest.length }),
        }))}
        value={kind}
        onChange={setKind}
      />
      <Replay key={kind} pads={kept[kind]} pace={pace} />
      {bests.length > 0 && (
        <table className="simon-bests">
          <thead>
            <tr>
              <th scope="col">{t('mode')}</th>
              <th scope="col">{t('bestLevel')}</th>
            </tr>
          </thead>
          <tbody>
            {bests.map(([key, level]) => (
              <tr key={key}>
                <th scope="row">{nameOfModeId(key, host)}</th>
                <td>{level}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
