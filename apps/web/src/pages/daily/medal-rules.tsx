import { simonMedalLevels } from '@parlour/core/daily';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { MedalIcon } from '../../features/daily/medal.tsx';
import { dailyGames } from '../../features/daily/set.ts';
import { stateName } from '../../features/daily/state.ts';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/daily');

const MEDALS = ['gold', 'silver', 'bronze'] as const;

const RULES = {
  proverb: (medal) => t('proverbMedal', { medal }),
  word: (medal) => t('wordMedal', { medal }),
  'shut-the-box': (medal) => t('boxMedal', { medal }),
  simon: (medal) => t('simonMedal', { level: simonMedalLevels[medal] }),
} satisfies Record<string, (medal: (typeof MEDALS)[number]) => string>;

export function MedalRules(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        aria-haspopup="dialog"
        disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        {t('medalRules')}
      </Button>
      <GameDialog open={open} title={t('medalRules')} onClose={() => setOpen(false)}>
        <div className="stack medal-rules">
          {dailyGames.map(({ id, name }) => (
            <div key={id}>
              <h3>{name}</h3>
              {MEDALS.map((medal) => (
                <p key={medal}>
                  <MedalIcon medal={medal} />
                  <span className="pl-visually-hidden">{`${stateName(medal)}: `}</span>
                  <span>{RULES[id](medal)}</span>
                </p>
              ))}
            </div>
          ))}
          <p className="small-print">{t('helpedMedal')}</p>
        </div>
      </GameDialog>
    </>
  );
}
