import { simon, type SimonView } from '@parlour/core/simon';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { RoundActions } from '../../play/round-actions.tsx';
import { useGameKeys } from '../../play/use-game-keys.ts';
import { LazyDialog } from '../../shell/lazy-dialog.tsx';
import { AidSwitches } from './aid-switches.tsx';
import { watchAttention } from './attention.ts';
import { handleKey, startGame } from './controls.ts';
import { entry } from './entry.ts';
import { Modes } from './modes.tsx';
import { records } from './records.ts';
import { Scoreboard } from './scoreboard.tsx';
import './simon.css';
import { useStage } from './stage.ts';
import { store } from './store.ts';
import { Wheel } from './wheel.tsx';
import { statusText, stepText } from './wording.ts';

/** Every standard game looks the same until it starts, so this one is prerendered. */
const UNDEALT = simon.view(simon.start(simon.deal('')));

const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');
const loadOptions = (): Promise<typeof import('./options.tsx')> => import('./options.tsx');
const loadReplays = (): Promise<typeof import('./replays.tsx')> => import('./replays.tsx');

function Title({ view }: { readonly view: SimonView }): ReactNode {
  const blinking = useStage((stage) => stage.settling) && view.status === 'lost';
  return (
    // Out of the tab order: it only repeats what the centre button does.
    <button
      type="button"
      className="simon-title"
      tabIndex={-1}
      data-early={view.phase === 'ready' ? '' : undefined}
      data-blinking={blinking || undefined}
      onClick={startGame}
    >
      {entry.name}
    </button>
  );
}

function Message({
  view,
  newBest,
}: {
  readonly view: SimonView;
  readonly newBest: boolean;
}): ReactNode {
  const step = useStage((stage) => stage.step);
  const { phase, limitMs, pressed } = view;
  const text = step === null ? statusText(view, newBest) : stepText(view, step);
  return (
    <div className="simon-message">
      {phase === 'input' && limitMs !== null && (
        <span
          key={pressed.length}
          className="simon-time"
          style={{ animationDuration: `${limitMs}ms` }}
        />
      )}
      <p key={text}>{text}</p>
    </div>
  );
}

function Replays(): ReactNode {
  const { last, longest } = records.use();
  if (last.length + longest.length === 0) return null;
  return (
    <LazyDialog title="Replays and bests" button={{ children: 'Replays' }} load={loadReplays}>
      {(replays) => <replays.Replays />}
    </LazyDialog>
  );
}

export function Screen(): ReactNode {
  const { table, occasion } = useStore(store);
  const view = table?.view ?? UNDEALT;
  useGameKeys(handleKey);
  useEffect(watchAttention, []);

  return (
    <GameFrame
      entry={entry}
      store={store}
      title={<Title view={view} />}
      modes={<Modes mode={table?.view.mode} />}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() =>
        `Level ${view.level}. ${statusText(view)} From the highest tone to the lowest, the pads are green, red, yellow and blue. To hear them named, turn on Read out.`
      }
    >
      <div className="simon">
        <Scoreboard view={view} />
        <div className="simon-toy">
          <Wheel view={view} mayRestart={!occasion} />
        </div>
        <Message view={view} newBest={table?.draft.newBest ?? false} />
        <AidSwitches phase={table?.view.phase} />
        <div className="simon-actions">
          {view.phase === 'over' && (
            <RoundActions entry={entry} store={store}>
              <Replays />
            </RoundActions>
          )}
          {view.phase === 'ready' && table && !occasion && <Replays />}
        </div>
      </div>
    </GameFrame>
  );
}
