import type { SimonMode } from '@parlour/core/simon';
import { Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { AfterPaint, useAfterPaint } from '../kit/hooks.ts';
import {
  EndingActions,
  GameFrame,
  LazyDialog,
  usePermission,
  usePreference,
  useReady,
  useSession,
  useText,
  type ToolbarProps,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { aidsSpec, autoContinueField, choicesSpec } from './choices.ts';
import { continueSoon, interrupt, watchAttention } from './effects.ts';
import { Help } from './help.tsx';
import { modeName } from './names.ts';
import { Options } from './options.tsx';
import { recordsSpec, Replays } from './records.tsx';
import { Scoreboard } from './scoreboard.tsx';
import './simon.css';
import { earnedMedal, useView, type SimonScreenTypes } from './state.ts';
import { startGame, Wheel } from './wheel.tsx';
import { boardText, statusText, stepText } from './wording.ts';

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadOptions: ToolbarProps['loadOptions'] = async () => ({ Options });
const loadReplays = async (): Promise<{ Replays: typeof Replays }> => ({ Replays });

const MODES = ['classic', 'reverse', 'add-one'] as const;

function Modes(): ReactNode {
  const { host, store, confirmDiscard } = useSession();
  const t = host.text(catalogue('simon'));
  const shown = useView((view) => view.mode);
  const ready = useReady();

  function change(mode: SimonMode): void {
    const deal = (): void => {
      host.preference(choicesSpec).set({ mode });
      store.next();
    };
    confirmDiscard(deal, { title: t('changeMode', { mode: modeName(mode, host) }) });
  }

  return (
    <Segmented
      label={t('mode')}
      hideLabel
      options={MODES.map((value) => ({ value, label: modeName(value, host) }))}
      value={shown}
      disabled={!ready}
      data-guard
      onChange={change}
    />
  );
}

function AidSwitches(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const { host, store } = session;
  const t = host.text(catalogue('simon'));
  const aids = usePreference(aidsSpec);
  const field = useStore(store, autoContinueField);
  const ready = useReady();
  const phase = (): string | undefined => store.getState().round?.view.phase;
  return (
    <div className="simon-aids">
      <Switch
        label={t('autoContinue')}
        checked={aids[field]}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ [field]: on });
          if (!on || phase() !== 'cleared') return;
          session.transient.reset();
          continueSoon(session);
        }}
      />
      <Switch
        label={t('readOut')}
        title={t('readOutNote')}
        checked={aids.readOut}
        disabled={!ready}
        onChange={(on) => {
          host.preference(aidsSpec).set({ readOut: on });
          if (phase() === 'showing') interrupt(session);
        }}
      />
    </div>
  );
}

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

function ReplaysButton(): ReactNode {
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
          <ReplaysButton />
        </EndingActions>
      )}
      {phase === 'ready' && ready && mayRestart && <ReplaysButton />}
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
