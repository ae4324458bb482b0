import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button } from '@parlour/ui';
import { useContext, useState, type ReactNode } from 'react';
import { GameDialog, useText } from '../../kit/index.ts';
import { MatchSwitchContext } from '../match-switch.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { ScoreSheet } from './scores.tsx';

export function MatchActions({ view }: { readonly view: ShutTheBoxMatchView }): ReactNode {
  const t = useText(catalogue('shut-the-box/match'));
  const matchSwitch = useContext(MatchSwitchContext);
  const [sheetOpen, setSheetOpen] = useState(false);
  return (
    <div className="actions">
      <Button aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        {t('scoreSheet')}
      </Button>
      {matchSwitch && <Button onClick={() => matchSwitch.showMatch(false)}>{t('playSolo')}</Button>}
      <GameDialog open={sheetOpen} title={t('scoreSheet')} onClose={() => setSheetOpen(false)}>
        <ScoreSheet view={view} />
      </GameDialog>
    </div>
  );
}
