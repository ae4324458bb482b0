import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { choices } from '../choices.ts';
import { ScoreSheet } from './scores.tsx';

export function MatchActions({ view }: { readonly view: ShutTheBoxMatchView }): ReactNode {
  const [sheetOpen, setSheetOpen] = useState(false);
  return (
    <div className="actions">
      <Button aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        Score sheet
      </Button>
      <Button onClick={() => choices.set({ match: false })}>Play solo</Button>
      <Dialog open={sheetOpen} title="Score sheet" onClose={() => setSheetOpen(false)}>
        <ScoreSheet view={view} />
      </Dialog>
    </div>
  );
}
