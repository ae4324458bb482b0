import { useEffect, type ReactNode } from 'react';
import { sendLeftBehind } from '../../features/class/pupil-log.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { CardForm } from './card-form.tsx';
import { Desk } from './desk.tsx';
import { Play } from './play.tsx';
import '../../shell/page-layout.css';
import './pupil.css';
import { arrive, attemptsOf, refresh, signOutIfIdle, touch, usePupil } from './session.ts';

const t = portalText('pages/pupil');

const POLL_MS = 10_000;

/** Follows the server, the connection, and whether anyone is still here. */
function watch(): () => void {
  const gone = new AbortController();
  const timer = setInterval(() => {
    signOutIfIdle();
    // In a game, work is sent when it ends or is left, and not move by move.
    if (!document.hidden && !usePupil.getState().session?.playing)
      void refresh().then(sendLeftBehind);
  }, POLL_MS);
  // A tablet that has slept runs no timers, so the first touch after it must check too.
  const onTouch = (): void => {
    signOutIfIdle();
    if (usePupil.getState().session) touch();
  };
  const onChange = (): void => {
    signOutIfIdle();
    void refresh().then(sendLeftBehind);
  };
  for (const type of ['pointerdown', 'keydown', 'click'])
    addEventListener(type, onTouch, { signal: gone.signal, capture: true });
  addEventListener('online', onChange, gone);
  document.addEventListener('visibilitychange', onChange, gone);
  // By the time of this event, the page may have cleared its address.
  const onAddress = ({ newURL }: HashChangeEvent): void => {
    const { hash } = new URL(newURL);
    if (hash.startsWith('#card=')) void arrive(hash);
  };
  addEventListener('hashchange', onAddress, gone);
  void arrive(location.hash);
  return () => {
    clearInterval(timer);
    gone.abort();
  };
}

function PupilPage(): ReactNode {
  const session = usePupil((state) => state.session);
  useEffect(watch, []);
  if (!session) return <CardForm />;
  const attempt = attemptsOf(session).find(({ id }) => id === session.playing);
  const assignment = session.view.assignments.find(({ id }) => id === attempt?.assignment);
  return attempt && assignment ? (
    <Play key={attempt.id} session={session} assignment={assignment} attempt={attempt} />
  ) : (
    <Desk key={session.view.pupil.id} session={session} />
  );
}

export const page: Page = {
  title: t('title'),
  description: t('lead'),
  accent: 'green',
  Content: PupilPage,
};
