import type { Status } from '@parlour/core';
import { Button, Celebration, MotionProvider, type ButtonProps } from '@parlour/ui';
import '@parlour/ui/styles/celebration.css';
import { CircleHelp, SlidersHorizontal, Speech, Volume2, VolumeX } from 'lucide-react';
import {
  memo,
  useCallback,
  useEffect,
  type ComponentType,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import { BigScreenButton, useBigScreen } from './big-screen.tsx';
import { GameDialog, LazyDialog } from './dialogs.tsx';
import { isFocusLost } from './focus.ts';
import './game-frame.css';
import { useLatest } from './hooks.ts';
import { useHost, useText } from './host.ts';
import './layout.css';
import { usePermission, useReady, useSession } from './session.tsx';

/** What a game puts in its toolbar. Keep each loader the same between renders. */
export interface ToolbarProps {
  /**
   * Gives the body of "How to play": `async () => ({ Help })`. Use `import()` here only for help
   * that is large enough to be worth its own download.
   */
  readonly loadHelp?: () => Promise<{ Help: ComponentType }>;
  /** Gives the body of "Options" in the same way. It is offered only where the player may choose. */
  readonly loadOptions?: () => Promise<{ Options: ComponentType<{ close: () => void }> }>;
  /** The whole board in words, for a screen reader. */
  readonly describeBoard?: () => string;
}

const Toolbar = /* @__PURE__ */ memo(function Toolbar({
  loadHelp,
  loadOptions,
  describeBoard,
}: ToolbarProps): ReactNode {
  const { ownsPage, settings, announce, slots, text } = useHost();
  const t = text(catalogue('kit'));
  const sound = useStore(settings, (fields) => fields.sound);
  const ready = useReady();
  const mayChoose = usePermission('mayChoose');
  const tool = (label: string, icon: ReactNode): ButtonProps => ({
    variant: 'quiet',
    shape: 'icon',
    disabled: !ready,
    'aria-label': label,
    title: label,
    children: icon,
  });

  return (
    <div className="game-tools">
      {describeBoard && (
        <Button
          {...tool(t('readBoard'), <Speech size={20} />)}
          className="game-read"
          onClick={() => announce(describeBoard())}
        />
      )}
      {loadOptions && mayChoose && (
        <LazyDialog
          title={t('options')}
          button={tool(t('options'), <SlidersHorizontal size={20} />)}
          load={loadOptions}
        >
          {({ Options }, close) => <Options close={close} />}
        </LazyDialog>
      )}
      <Button
        {...tool(t('sound'), sound ? <Volume2 size={20} /> : <VolumeX size={20} />)}
        role="switch"
        aria-checked={sound}
        onClick={() => settings.set({ sound: !sound })}
      />
      {loadHelp && (
        <LazyDialog
          title={t('help')}
          button={tool(t('help'), <CircleHelp size={20} />)}
          load={loadHelp}
        >
          {({ Help }) => <Help />}
        </LazyDialog>
      )}
      {/* The big screen resizes and covers the page, so an embedded game does not offer it. */}
      {ownsPage && <BigScreenButton />}
      {slots.Tools && <slots.Tools />}
    </div>
  );
});

/** The question of `confirmDiscard` or `askForHint`. Its first button has the focus, and loses nothing. */
function DiscardDialog(): ReactNode {
  const t = useText(catalogue('kit'));
  const { frame } = useSession();
  const discard = useStore(frame, (state) => state.discard);
  if (!discard) return null;

  const close = (): void => frame.setState({ discard: null });
  const leave = (): void => {
    // The dialog must be gone before anything behind it can take the focus.
    flushSync(close);
    discard.run();
  };
  const actions = (
    <>
      <Button onClick={close}>{discard.stayLabel ?? t('discardStay')}</Button>
      <Button variant="primary" onClick={leave}>
        {discard.leaveLabel ?? t('discardLeave')}
      </Button>
    </>
  );
  return (
    <GameDialog open title={discard.title ?? t('discardTitle')} onClose={close} actions={actions}>
      <p>{discard.text ?? t('discardWarning')}</p>
    </GameDialog>
  );
}

/** Props of {@link GameFrame}. */
export interface GameFrameProps extends ToolbarProps {
  /** What the heading holds. */
  readonly title: ReactNode;
  /** The value of `data-game`, if not the game's id. */
  readonly name?: string;
  /** The status to show, where it lags behind the view's, as while dice are rolling. `null` shows none. */
  readonly status?: Status | null;
  /** Whether to celebrate the ending. The default is for a win only. */
  readonly celebrate?: boolean;
  /** Controls that choose the rules, one row high. A host's banner takes their place. */
  readonly modes?: ReactNode;
  /** How the players stand, in that same row, whether or not they may choose the rules. */
  readonly standings?: ReactNode;
  /** The board and its controls. */
  readonly children: ReactNode;
}

/** An embedded game takes keys only while it has the focus, so it keeps that when a button goes. */
function KeepFocus(): null {
  const session = useSession();
  const round = useStore(session.store, (state) => state.round);
  const hadFocus = session.element?.matches(':focus-within');
  useEffect(() => {
    if (hadFocus && isFocusLost(session)) session.element?.focus({ preventScroll: true });
  }, [round, hadFocus, session]);
  return null;
}

/** What every game has around its board: title, modes, toolbar, celebration and ending guard. */
export function GameFrame({
  title,
  name,
  status,
  celebrate,
  modes,
  standings,
  children,
  describeBoard,
  ...loaders
}: GameFrameProps): ReactNode {
  const session = useSession();
  const { definition, store, host, frame, attach } = session;
  const shownStatus = useStore(
    store,
    ({ round }) => round && (status === undefined ? round.view.status : status),
  );
  const guarded = useStore(frame, (state) => state.guarded);
  const reduced = useStore(host.settings, ({ motion }) => motion === 'reduced');
  const big = useBigScreen() || undefined;
  const mayChoose = usePermission('mayChoose');
  // A function that stays the same, so that a move does not render the toolbar.
  const describer = useLatest(describeBoard);
  const describeLatest = useCallback(() => describer.current?.() ?? '', [describer]);
  const ended = shownStatus === 'won' || shownStatus === 'lost';
  const endedHere = useStore(store, ({ round }) => ended && Boolean(round?.live));

  useEffect(() => {
    // A game that has set a longer guard keeps it.
    if (endedHere && !frame.getState().guarded) session.guard();
  }, [endedHere, frame, session]);

  function dropIfGuarded(event: MouseEvent): void {
    const target = event.target as Element;
    // Guarded controls let the pointer through, and what lies under them must not take the focus.
    const isLate = target.closest('[data-guard]') ?? !target.closest('a, button, input, label');
    const inOwnDialog = event.currentTarget.contains(target.closest('dialog'));
    if (!frame.getState().guarded || !isLate || inOwnDialog) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const Heading = host.ownsPage ? 'h1' : 'h2';
  const { Banner } = host.slots;
  const celebration = endedHere && (celebrate ?? shownStatus === 'won') && (
    <Celebration contained={!host.ownsPage} />
  );
  return (
    <MotionProvider still={reduced}>
      <div className="pl-game" data-big-screen={big} data-parlour-accent={definition.accent}>
        <div
          ref={attach}
          className="game"
          data-game={name ?? definition.game.id}
          data-status={shownStatus ?? undefined}
          data-guarded={guarded || undefined}
          data-big-screen={big}
          tabIndex={-1}
          onMouseDownCapture={dropIfGuarded}
          onClickCapture={dropIfGuarded}
        >
          <div className="game-head" data-modes={Banner || standings ? undefined : ''}>
            <Heading className="game-title">{title}</Heading>
            <div className="game-modes">
              {Banner ? <Banner /> : (standings ?? (mayChoose && modes))}
            </div>
            <Toolbar {...loaders} describeBoard={describeBoard && describeLatest} />
          </div>
          {children}
          <DiscardDialog />
          {!host.ownsPage && celebration}
          {!host.ownsPage && <KeepFocus />}
        </div>
      </div>
      {host.ownsPage && celebration}
    </MotionProvider>
  );
}
