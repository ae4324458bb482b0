import { begin, load, type Playthrough } from '@parlour/core';
import { dealsOf, progressOf, roundsOf, type Assignment, type Attempt } from '@parlour/core/class';
import { GAMES } from '@parlour/games/catalog';
import {
  createLocalStore,
  GameScreen,
  HostContext,
  useLoaded,
  type GameDefinition,
  type Host,
  type LocalStore,
  type ScreenTypes,
} from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { today } from '../../platform/clock.ts';
import { releaseEarlyTap } from '../../platform/start-up.ts';
import { ErrorPage, ReloadButton } from '../../shell/errors.tsx';
import { portalHost } from '../../shell/host.ts';
import { portalText } from '../../shell/text.ts';
import { keep, refresh, show, type Session } from './session.ts';

const t = portalText('pages/pupil');
const shellText = portalText('shell');

interface PlayProps {
  readonly session: Session;
  readonly assignment: Assignment;
  readonly attempt: Attempt;
}

/** A store whose every change is kept as the pupil's work. It touches none of this device's own statistics. */
function openAttempt(
  definition: GameDefinition,
  { session, assignment, attempt: begun }: PlayProps,
): { store: LocalStore; host: Host; resume: () => void } {
  const { game } = definition;
  const deals = dealsOf(assignment, begun);
  let attempt = begun;
  const indexOf = (roundId: string | undefined): number => Number(roundId?.split(' ')[1] ?? 0);
  const roundAt = (
    index: number,
    playthrough: Playthrough<ScreenTypes>,
    helped = false,
    draft?: unknown,
  ): Parameters<LocalStore['restore']>[0] => ({
    id: `${begun.id} ${index}`,
    playthrough,
    helped,
    draft,
  });

  function stop(): void {
    show(session, undefined);
    void refresh();
  }

  function Banner(): ReactNode {
    const index = indexOf(useStore(store, ({ round }) => round?.id));
    return (
      <div className="pupil-banner">
        <bdi translate="no">{session.view.pupil.name}</bdi>
        {deals.length > 1 && <span>{t('place', { place: index + 1, count: deals.length })}</span>}
        <Button variant="quiet" onClick={stop}>
          {t('stop')}
        </Button>
      </div>
    );
  }

  function NextAction(): ReactNode {
    const isLast = indexOf(useStore(store, ({ round }) => round?.id)) === deals.length - 1;
    return (
      <Button variant="primary" onClick={isLast ? stop : store.next}>
        {isLast ? t('finish') : t('next')}
      </Button>
    );
  }

  const host: Host = { ...portalHost, slots: { Banner, NextAction } };
  const store: LocalStore = createLocalStore(definition, host, {
    next() {
      const index = attempt.rounds.length;
      const deal = deals[index];
      if (deal) store.startRound(roundAt(index, begin<ScreenTypes>(game, deal)));
    },
    onChange({ id, playthrough: { actions }, helped, draft }, cause, status) {
      const rounds = [...attempt.rounds.slice(0, indexOf(id)), { actions, helped }];
      if (progressOf({ rounds }) > progressOf(attempt) || cause === 'dealt')
        attempt = { ...attempt, rounds, day: today() };
      keep(session, attempt, draft);
      if (cause === 'moved' && status !== 'playing' && rounds.length === deals.length)
        void refresh();
    },
  });
  store.permit({ mayRestart: false, mayChoose: false });

  function resume(): void {
    const rounds = roundsOf(assignment, attempt);
    const { save, helped } = rounds.at(-1) ?? {};
    const loaded = load<ScreenTypes>(game, save);
    const { draft } = session.work.find((each) => each.attempt === begun) ?? {};
    if (loaded.ok) store.restore(roundAt(rounds.length - 1, loaded.playthrough, helped, draft));
  }
  return { store, host, resume };
}

function Round({
  definition,
  ...props
}: PlayProps & { readonly definition: GameDefinition }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [{ store, host, resume }] = useState(() => openAttempt(definition, props));
  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[data-game]')?.focus({ preventScroll: true });
    resume();
    // Until this is called, the page holds back taps on a game's first controls.
    releaseEarlyTap(portalHost.speaker.wake);
  }, [resume]);
  return (
    <div className="pupil-game" ref={element}>
      <HostContext.Provider value={host}>
        <GameScreen definition={definition} store={store} />
      </HostContext.Provider>
    </div>
  );
}

/** An attempt, on its game's own screen. */
export function Play(props: PlayProps): ReactNode {
  const { game } = props.assignment;
  const definition = useLoaded(useCallback(() => GAMES[game].loadDefinition(), [game]));
  if (definition !== 'failed') return definition && <Round definition={definition} {...props} />;
  return (
    <ErrorPage title={t('heading')} text={shellText('notLoaded')}>
      <ReloadButton />
    </ErrorPage>
  );
}
