import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { RoundActions } from '../../play/round-actions.tsx';
import { LazyDialog } from '../../shell/lazy-dialog.tsx';
import { useLoaded } from '../../shell/use-loaded.ts';
import type { GameStore } from '../../stores/game-types.ts';
import { reportNotLoaded } from '../../shell/notify.ts';
import { choices } from './choices.ts';
import { entry } from './entry.ts';
import { loadCoach, loadHelp, loadMatch, loadOptions } from './later.ts';
import { useMoment } from './moment.ts';
import { rulesName } from './rule-names.ts';
import { StartAgain } from './start-again.tsx';
import { Table } from './table.tsx';
import type { Flipped } from './turn.ts';
import { boardWords, prompt } from './wording.ts';

/** What the prerendered frame shows: any standard game looks the same before its first roll. */
const UNPLAYED = shutTheBox.view(shutTheBox.start(shutTheBox.deal('')));

export function Solo({
  store,
}: {
  readonly store: GameStore<ShutTheBoxTypes, Flipped>;
}): ReactNode {
  const { table, occasion } = useStore(store);
  const view = table?.view ?? UNPLAYED;
  const flipped = table?.draft ?? [];
  const status = useMoment(view).rolling ? 'playing' : view.status;
  const coach = useLoaded(choices.use().showChance && table ? loadCoach : null);

  function hint(): void {
    loadCoach().then(({ giveHint }) => giveHint(view), reportNotLoaded);
  }

  const rules = rulesName(view);
  const modes = (
    <>
      <p className="box-rules soft">{rules === rulesName(UNPLAYED) ? 'Standard rules' : rules}</p>
      <LazyDialog
        title="Pass and play"
        button={{
          variant: 'secondary',
          className: 'box-mode',
          disabled: !table,
          children: 'Play a match',
        }}
        load={loadMatch}
      >
        {({ MatchSetup }, close) => <MatchSetup close={close} />}
      </LazyDialog>
    </>
  );

  return (
    <GameFrame
      entry={entry}
      store={store}
      status={status}
      modes={modes}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() => `${boardWords(view, flipped)} ${prompt(view, flipped)}`}
    >
      <Table
        view={view}
        flipped={flipped}
        store={table ? store : undefined}
        message={prompt(view, flipped)}
        early={view.rolls === 0}
        onFelt={typeof coach === 'object' && <coach.Chance view={view} />}
      >
        {status === 'playing' ? (
          <div className="actions">
            <Button disabled={!table} onClick={hint}>
              Hint
            </Button>
            {!occasion && (
              <StartAgain underWay={view.rolls > 0} disabled={!table} onStart={store.next} />
            )}
          </div>
        ) : (
          <RoundActions entry={entry} store={store} nextLabel="Start New Game" />
        )}
      </Table>
    </GameFrame>
  );
}
