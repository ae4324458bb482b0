import { Segmented } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { useHost, usePreference } from '../../kit/index.ts';
import { choicesSpec } from '../choices.ts';
import { nameOfModeId } from '../names/names.ts';
import { recordsSpec } from '../records.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { Replay } from './replay.tsx';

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
