import { ROOM_PROTOCOL, type RoomsStatus } from '@parlour/core/room';
import { after, fieldsOf } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import { now } from '../../platform/clock.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import { updateNow } from '../../shell/updates.ts';
import { portalUrl } from './addresses.ts';
import { fetchStatus } from './client/api.ts';
import './rooms.css';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const RETRY_MS = 4000;
const UPDATE_ONCE_MS = 60_000;

type Answer = Awaited<ReturnType<typeof fetchStatus>> | undefined;

const StatusContext = createContext<Answer>(undefined);

/** What the server offers; `undefined` until it has said. */
export function useStatus(): RoomsStatus | undefined {
  const answer = useContext(StatusContext);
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

/** Fetches the server's release by itself, but only once, in case that does not help. */
export function Outdated(): ReactNode {
  useEffect(() => {
    const state = fieldsOf(history.state);
    if (now() - Number(state.updatedAt ?? 0) < UPDATE_ONCE_MS) return;
    history.replaceState({ ...state, updatedAt: now() }, '');
    void updateNow();
  }, []);
  return (
    <ErrorPage title={t('outdatedTitle')} text={t('whyOutdated')}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </ErrorPage>
  );
}

function NoRooms({ answer }: { readonly answer: RoomsStatus | 'static-host' }): ReactNode {
  const problem = answer === 'static-host' ? answer : answer.problem;
  const text = {
    'static-host': t('staticHost'),
    'switched-off': t('switchedOff'),
    storage: t('cannotStore'),
  };
  const detail = answer === 'static-host' ? 'npm start -- --host 0.0.0.0' : answer.detail;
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
        status === 'unreachable' || (status !== 'static-host' && status.problem === 'storage');
      if (isTemporary) after(RETRY_MS, gone.signal, () => void poll());
    }
    void poll();
    return () => gone.abort();
  }, []);

  if (answer === 'static-host' || (typeof answer === 'object' && answer.problem))
    return <NoRooms answer={answer} />;
  if (typeof answer === 'object' && answer.protocol !== ROOM_PROTOCOL) return <Outdated />;
  return <StatusContext.Provider value={answer}>{children}</StatusContext.Provider>;
}
