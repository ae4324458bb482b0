import { shutTheBox } from '@parlour/core/shut-the-box';
import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  EndingActions,
  GameFrame,
  LazyDialog,
  NotLoaded,
  sentences,
  useHost,
  useLoaded,
  usePermission,
  usePreference,
  useReady,
  useRound,
  useSession,
  type ToolbarProps,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { shutTheBoxChoices } from './choices.ts';
import { MatchSwitchContext, type MatchSwitch } from './controls.ts';
import { flippedOf } from './draft.ts';
import { Help } from './help.tsx';
import { modeId, modeName, STANDARD_MODE } from './names.ts';
import { Options } from './options.tsx';
import { Table } from './table.tsx';
import type { Pencilling, ShutTheBoxScreenTypes } from './types.ts';
import { boardWords, prompt, useWording } from './wording.ts';

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadOptions: ToolbarProps['loadOptions'] = async () => ({ Options });

const loadCoach = (): Promise<typeof import('./coach.ts')> => import('./coach.ts');
const loadPuzzle = (): Promise<typeof import('./puzzle.tsx')> => import('./puzzle.tsx');
const loadMatch = (): Promise<typeof import('./match/game.tsx')> => import('./match/game.tsx');

/** Chooses the classic game, a puzzle or a match. `isPuzzle` is `null` until there is a round. */
const Modes = /* @__PURE__ */ memo(function Modes({
  isPuzzle,
}: {
  readonly isPuzzle: boolean | null;
}): ReactNode {
  const { host, store, transient, confirmDiscard } = useSession<ShutTheBoxScreenTypes>();
  const t = host.text(catalogue('shut-the-box'));

  function choose(mode: string | null): void {
    const deal = (): void => {
      host.preference(shutTheBoxChoices).set({ puzzle: mode === 'puzzle' });
      store.next();
    };
    confirmDiscard(deal, { always: transient.getState().rolling });
  }

  return (
    <>
      <Segmented
        className="box-modes"
        label={t('mode')}
        hideLabel
        options={[
          { value: 'classic', label: t('classic') },
          { value: 'puzzle', label: t('puzzle') },
        ]}
        value={isPuzzle === null ? null : isPuzzle ? 'puzzle' : 'classic'}
        disabled={isPuzzle === null}
        data-guard
        onChange={choose}
      />
      <LazyDialog
        title={t('matchSetup')}
        button={{
          variant: 'secondary',
          className: 'box-mode',
          disabled: isPuzzle === null,
          children: t('playMatch'),
        }}
        load={loadMatch}
      >
        {({ HostedMatchSetup }, close) => <HostedMatchSetup close={close} />}
      </LazyDialog>
    </>
  );
});

/** What the prerendered frame shows: any standard game looks the same before its first roll. */
const UNPLAYED = shutTheBox.view(shutTheBox.start(shutTheBox.deal('')));

/** The solo game. While `idle` it takes no input, as a match is on its way to replace it. */
function Solo({ idle }: { readonly idle: boolean }): ReactNode {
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
  const flipped = flippedOf(round?.draft);
  const rolling = useStore(session.transient, (state) => state.rolling ?? false);
  const status = rolling ? 'playing' : view.status;
  const mayHint = usePermission('mayHint');
  const mayRestart = usePermission('mayRestart');
  const { showChance } = usePreference(shutTheBoxChoices);
  const coach = useLoaded(showChance && mayHint && isPuzzle === false ? loadCoach : null);

  const pencilling = useState<Pencilling>();
  const puzzle = puzzleModule?.partsOf(session, view, round?.helped ?? false, flipped, pencilling);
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
    <Button disabled={!round} onClick={() => session.askForHint()}>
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
        plan={puzzle?.plan}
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

/** The solo game, or the match if the player last chose that. */
export function Screen(): ReactNode {
  const choices = useHost().preference(shutTheBoxChoices);
  const chosen = usePreference(shutTheBoxChoices).match;
  const ready = useReady();
  const wantsMatch = usePermission('mayChoose') && ready && chosen;
  const match = useLoaded(wantsMatch ? loadMatch : null);

  const [used, setUsed] = useState(false);
  const matchSwitch = useMemo<MatchSwitch>(
    () => ({
      used,
      showMatch(shown) {
        setUsed(true);
        choices.set({ match: shown });
      },
    }),
    [used, choices],
  );

  return (
    <MatchSwitchContext.Provider value={matchSwitch}>
      {typeof match === 'object' ? (
        <match.HostedMatch />
      ) : (
        <Solo idle={wantsMatch && match !== 'failed'} />
      )}
    </MatchSwitchContext.Provider>
  );
}
