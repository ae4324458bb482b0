import type { ReactNode } from 'react';
import { formatNumber } from '../../catalog/statistics.tsx';
import { MedalIcon } from '../../features/daily/medal.tsx';
import { stateName } from '../../features/daily/state.ts';
import type { Summary } from '../../storage/summary.ts';

/** How many of each medal some results earned, if any of them could earn one. */
export function Medals({ results }: { readonly results: readonly Summary[] }): ReactNode {
  if (!results.some(({ medal }) => medal)) return null;
  return (
    <dl className="figures stats-medals">
      {(['gold', 'silver', 'bronze', 'none'] as const).map((kind) => (
        <div key={kind}>
          <dt>{stateName(kind)}</dt>
          <dd>
            {kind !== 'none' && <MedalIcon medal={kind} />}
            {formatNumber(results.filter(({ medal }) => medal === kind).length)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
