import { shutTheBox } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  EndingActions,
  GameFrame,
  NotLoaded,
  sentences,
  useLoaded,
  usePermission,
  usePreference,
  useRound,
  useSession,
} from '../kit/index.ts';
import { shutTheBoxChoices } from './choices.ts';
import { loadCoach, loadHelp, loadOptions, loadPuzzle } from './loaders.ts';
import { Modes } from './modes.tsx';
import { modeId, modeName, STANDARD_MODE } from './recap/mode.ts';
import { Table } from './table.tsx';
import type { ShutTheBoxScreenTypes } from './types.ts';
import { boardWords, prompt, useWording } from './wording.ts';

/** What the prerendered frame shows: any standard game looks the same before its first roll. */
const UNPLAYED = shutTheBox.view(shutTheBox.start(shutTheBox.deal('')));

/** The solo game. While `idle` it takes no input, as a match is on its way to replace it. */
export function Solo({ idle }: { readonly idle: boolean }): ReactNode {
  const session = useSession<ShutTheBoxScreenTypes>();
  const { host, store } = session;
  const wording = useWording();
  const { t } = wording;
  const stored = useRound<ShutTheBoxScreenTypes>();
  const isPuzzle = stored && !idle ? stored.view.foresight : null;
  const loaded = useLoaded(isPuzzle ? loadPuzzle : null);
  const puzzleModule = typeof loaded === 'object' ? loaded : undefined;
  const round = idle || (isPuzzle && !puzzleModule) ? null : stored;

  const view = round?.view ?? UNPLAYED;
  const flipped = round?.draft ?? [];
  const rolling = useStore(session.transient, (state) => state.rolling ?? false);
  const status = rolling ? 'playing' : view.status;
  const mayHint = usePermission('mayHint');
  const mayRestart = usePermission('mayRestart');
  const { showChance } = usePreference(shutTheBoxChoices);
  const coach = useLoaded(showChance && mayHint && isPuzzle === false ? loadCoach : null);

  const puzzle = puzzleModule?.partsOf(wording, view, round?.helped ?? false, flipped);
  const message = puzzle?.message ?? prompt(wording, view, flipped);
  const mode = modeId(view);
  const feltNotes = [
    typeof coach === 'object' && coach.chanceWords(host, view, rolling),
    !puzzle && mode !== STANDARD_MODE && modeName(mode, host),
  ];

  // While the dice are in the air, the game may be over without the player knowing it.
  const startAgain = (): void =>
    session.confirmDiscard(store.next, { leaveLabel: t('confirmNewGame'), always: rolling });
  const hintButton = puzzle?.hint ?? (
    <Button disabled={!round} onClick={store.hint}>
      {t('hint')}
    </Button>
  );

  return (
    <GameFrame
      title={t('title')}
      status={round && status}
      modes={<Modes isPuzzle={isPuzzle} />}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() => sentences(boardWords(wording, view, flipped), puzzle?.upcoming, message)}
    >
      {puzzleModule && <puzzleModule.Effects />}
      {loaded === 'failed' && <NotLoaded />}
      <Table
        view={view}
        flipped={flipped}
        mayMove={round !== null && !view.stuck}
        message={message}
        early={view.rolls === 0}
        feltNote={feltNotes.filter(Boolean).join(' · ')}
        figure={puzzle?.figure}
        rolls={puzzle?.rolls}
        nextAction={puzzle?.nextAction}
      >
        {status === 'playing' ? (
          <div className="actions">
            {puzzle?.takeBack}
            {mayHint && hintButton}
            {mayRestart && (
              <Button disabled={!round} onClick={startAgain}>
                {t('newGame')}
              </Button>
            )}
          </div>
        ) : (
          <EndingActions nextLabel={t('newGame')} />
        )}
      </Table>
    </GameFrame>
  );
}
