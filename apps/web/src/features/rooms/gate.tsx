import { ROOM_PROTOCOL, type RoomsStatus } from '@parlour/core/room';
import { after } from '@parlour/games/kit';
import { fetchStatus } from '@parlour/games/room';
import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { now } from '../../platform/clock.ts';
import { ErrorPage, ReloadButton } from '../../shell/errors.tsx';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { updateNow } from '../../shell/updates.ts';
import type { RoomRole } from '../../storage/keys.ts';
import { savedRooms } from '../../storage/room.ts';
import { useCurrentStatus } from '../logs/network.tsx';
import { portalUrl, sharedAddress } from '../logs/site.ts';
import './rooms.css';

const t = portalText('rooms');

const RETRY_MS = 4000;
const UPDATE_ONCE_MS = 60_000;

/** The address of the join page, and whether another device could open it. */
export function joinAddress(status: RoomsStatus | undefined): {
  url: string;
  isReachable: boolean;
} {
  const { url, reach } = sharedAddress(status, 'join/');
  return { url, isReachable: reach !== 'this-computer' };
}

type Answer = Awaited<ReturnType<typeof fetchStatus>> | undefined;

const StatusContext = createContext<Answer>(undefined);

/** What the server offers; `undefined` until it has said. */
export function useStatus(): RoomsStatus | undefined {
  const answer = useCurrentStatus(useContext(StatusContext));
  return typeof answer === 'object' ? answer : undefined;
}

export function UnreachableNote(): ReactNode {
  const isUnreachable = useContext(StatusContext) === 'unreachable';
  return (
    isUnreachable && (
      <p className="room-problem" role="alert">
        {t('whyUnavailable')}
      </p>
    )
  );
}

/** Updates the page to the server's release. It tries once a minute at most, so it cannot loop. */
export function Outdated(): ReactNode {
  useEffect(() => {
    const state = history.state as { readonly updatedAt?: number } | null;
    if (now() - (state?.updatedAt ?? 0) < UPDATE_ONCE_MS) return;
    history.replaceState({ ...state, updatedAt: now() }, '');
    void updateNow();
  }, []);
  return (
    <ErrorPage title={t('outdatedTitle')} text={t('whyOutdated')}>
      <ReloadButton />
    </ErrorPage>
  );
}

function NoRooms({ answer }: { readonly answer: RoomsStatus | 'static-site' }): ReactNode {
  const problem = answer === 'static-site' ? answer : answer.problem;
  const text = {
    'static-site': t('staticSite'),
    'switched-off': t('switchedOff'),
    storage: t('cannotStore'),
  };
  const detail = answer === 'static-site' ? 'npm start' : answer.detail;
  return (
    <div className="room-absent">
      <ErrorPage title={t('noRoomsTitle')} text={text[problem ?? 'storage']}>
        {detail && <code translate="no">{detail}</code>}
      </ErrorPage>
    </div>
  );
}

/** Shows a room page, or why this site has no rooms. A server that is out of reach is waited for. */
export function RoomsGate({ children }: { readonly children: ReactNode }): ReactNode {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const gone = new AbortController();
    async function poll(): Promise<void> {
      const status = await fetchStatus(portalUrl());
      setAnswer(status);
      const isTemporary =
        status === 'unreachable' || (status !== 'static-site' && status.problem === 'storage');
      if (isTemporary) after(RETRY_MS, gone.signal, () => void poll());
    }
    void poll();
    return () => gone.abort();
  }, []);

  if (answer === 'static-site' || (typeof answer === 'object' && answer.problem))
    return <NoRooms answer={answer} />;
  if (typeof answer === 'object' && answer.protocol !== ROOM_PROTOCOL) return <Outdated />;
  return <StatusContext.Provider value={answer}>{children}</StatusContext.Provider>;
}

/** Links back to this device's rooms. A host may want the report of one that has ended. */
export function SavedRooms({ of }: { readonly of: RoomRole }): ReactNode {
  const isHydrated = useHydrated();
  const rooms = useMemo(
    () =>
      (isHydrated ? savedRooms(of) : []).filter(
        ({ isUnderWay, isGone }) => !isGone && (isUnderWay || of === 'host'),
      ),
    [isHydrated, of],
  );
  if (rooms.length === 0) return null;
  return (
    <nav className="room-saved" aria-label={t('yourRooms')}>
      <h2>{t('yourRooms')}</h2>
      <div className="actions">
        {rooms.map(({ code, seenAt }) => (
          <a key={code} className="pl-button" data-variant="secondary" href={`?code=${code}`}>
            {`${code} · ${t.date(new Date(seenAt), { day: 'numeric', month: 'short' })}`}
          </a>
        ))}
      </div>
    </nav>
  );
}
