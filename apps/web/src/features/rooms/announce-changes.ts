import type { RoomView } from '@parlour/core/room';
import { after, feedback, sentences } from '@parlour/games/kit';
import { now } from '../../platform/clock.ts';
import { announce } from '../../shell/notices.tsx';
import { portalHost } from '../../shell/host.ts';
import type { Connection } from './client/connection.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const WARNING_MS = 10_000;

function tellOfNewcomers(view: RoomView, before: RoomView): void {
  const known = new Set(before.players.map(({ id }) => id));
  const names = view.players.filter(({ id }) => !known.has(id)).map(({ name }) => name);
  if (names.length === 0) return;
  feedback(portalHost, 'right');
  announce(
    sentences(
      t('joined', { names: t.list(names), count: names.length }),
      t('playerCount', { count: view.playerCount }),
    ),
  );
}

/** Says what changes within one screen: the connection, the clock and who has come. */
export function announceChanges(connection: Connection): () => void {
  let warning = new AbortController();

  function watchClock(): void {
    const { view, clockOffset } = connection.getState();
    warning.abort();
    warning = new AbortController();
    const wait = (view?.deadline ?? 0) - now() - clockOffset - WARNING_MS;
    if (wait > 0)
      after(wait, warning.signal, () => announce(t('secondsLeft', { count: WARNING_MS / 1000 })));
  }

  watchClock();
  const unsubscribe = connection.subscribe(({ status, view }, before) => {
    if (status !== before.status && status !== 'closed') announce(t('connection', { status }));
    if (!view || !before.view) return;
    if (view.deadline !== before.view.deadline) watchClock();
    if (view.isHost && view.phase === 'lobby') tellOfNewcomers(view, before.view);
  });
  return () => {
    unsubscribe();
    warning.abort();
  };
}
