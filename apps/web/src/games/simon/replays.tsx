import { Segmented } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { chosenRules } from './choices.ts';
import { records } from './records.ts';
import { Replay } from './replay.tsx';
import { capital } from './wording.ts';

const KINDS = ['last', 'longest'] as const;

const keyName = (key: string): string => capital(key.replaceAll(' ', ', ').replace('-', ' '));

/** The last and the longest sequence to play again, and the best level in each mode. */
export function Replays(): ReactNode {
  const kept = records.use();
  const { pace } = chosenRules.use();
  const kinds = KINDS.filter((kind) => kept[kind].length > 0);
  const [kind, setKind] = useState(kinds[0] ?? 'last');
  const bests = Object.entries(kept.bests).sort(([, a], [, b]) => b - a);
  return (
    <div className="stack">
      <Segmented
        label="Sequence"
        hideLabel
        options={kinds.map((value) => ({
          value,
          label: `${capital(value)} (${kept[value].length})`,
        }))}
        value={kind}
        onChange={setKind}
      />
      <Replay key={kind} pads={kept[kind]} pace={pace} />
      {bests.length > 0 && (
        <table className="simon-bests">
          <thead>
            <tr>
              <th scope="col">Mode</th>
              <th scope="col">Best level</th>
            </tr>
          </thead>
          <tbody>
            {bests.map(([key, level]) => (
              <tr key={key}>
                <th scope="row">{keyName(key)}</th>
                <td>{level}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
