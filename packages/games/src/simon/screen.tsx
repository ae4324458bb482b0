import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { AfterPaint, useAfterPaint } from '../kit/after-paint.ts';
import {
  EndingActions,
  GameFrame,
  LazyDialog,
  usePermission,
  usePreference,
  useReady,
  useSession,
  useText,
} from '../kit/index.ts';
import { AidSwitches } from './aid-switches.tsx';
import { watchAttention } from './attention.ts';
import { catalogue } from '../locales/catalogue.ts';
import { startGame } from './controls.ts';
import { earnedMedal } from './medals.ts';
import { Modes } from './modes.tsx';
import { recordsSpec } from './records.ts';
import { Scoreboard } from './scoreboard.tsx';
import './simon.css';
import type { SimonScreenTypes } from './types.ts';
import { useView } from './use-view.ts';
import { Wheel } from './wheel.tsx';
import { boardText, statusText, stepText } from './wording.ts';

const loadHelp = (): Promise<typeof import('./help/help.tsx')> => import('./help/help.tsx');
const loadOptions = (): Promise<typeof import('./options/options.tsx')> =>
  import('./options/options.tsx');
const loadReplays = (): Promise<typeof import('./replay/replays.tsx')> =>
  import('./replay/replays.tsx');

function Title(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const settling = useStore(session.transient, (state) => state.settling);
  const lost = useStore(
    session.store,
    (state) => state.round?.view.status === 'lost' && !earnedMedal(state),
  );
  const unstarted = useView((view) => view.phase === 'ready');
  return (
    // Out of the tab order: it only repeats what the centre button does.
    <button
      type="button"
      className="simon-title"
      tabIndex={-1}
      data-early={unstarted ? '' : undefined}
      data-blinking={(settling && lost) || undefined}
      onClick={() => startGame(session)}
    >
      {session.host.text(catalogue('simon'))('title')}
    </button>
  );
}

function Message(): ReactNode {
  const { host, store, transient } = useSession<SimonScreenTypes>();
  const view = useView((whole) => whole);
  const status = useStore(store, (state) => statusText(state, host));
  const step = useStore(transient, (state) => state.step);
  const { phase, limitMs, pressed } = view;
  const text = step === undefined ? status : stepText(view, step, host);
  return (
    <div className="simon-message">
      {phase === 'input' && limitMs !== null && (
        <span
          key={pressed.length}
          className="simon-time"
          style={{ animationDuration: `${limitMs}ms` }}
        />
      )}
      <AfterPaint change={view}>
        <p key={text}>{text}</p>
      </AfterPaint>
    </div>
  );
}

function Replays(): ReactNode {
  const t = useText(catalogue('simon'));
  const { last, longest } = usePreference(recordsSpec);
  if (last.length + longest.length === 0) return null;
  return (
    <LazyDialog title={t('replaysTitle')} button={{ children: t('replays') }} load={loadReplays}>
      {(replays) => <replays.Replays />}
    </LazyDialog>
  );
}

function Actions(): ReactNode {
  const phase = useView((view) => view.phase);
  const over = useAfterPaint(phase === 'over');
  const ready = useReady();
  const mayRestart = usePermission('mayRestart');
  return (
    <div className="simon-actions">
      {over && (
        <EndingActions>
          <Replays />
        </EndingActions>
      )}
      {phase === 'ready' && ready && mayRestart && <Replays />}
    </div>
  );
}

export function Screen(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const hasMedal = useStore(session.store, (state) => earnedMedal(state) !== null);
  useEffect(() => watchAttention(session), [session]);
  return (
    <GameFrame
      title={<Title />}
      modes={<Modes />}
      celebrate={hasMedal || undefined}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() => boardText(session.store.getState(), session.host)}
    >
      <div className="simon">
        <Scoreboard />
        <div className="simon-toy">
          <Wheel />
        </div>
        <Message />
        <AidSwitches />
        <Actions />
      </div>
    </GameFrame>
  );
}
