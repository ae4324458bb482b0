import type { ServerStatus } from '@parlour/core/log';
import { useEffect, useId, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Field } from '../../shell/field.tsx';
import { portalText } from '../../shell/text.ts';
import type { NoServer } from './client.ts';
import { useCurrentStatus } from './network.tsx';
import { acceptedHostKey, failureText, serverStatus, typeHostKey, watchHostKey } from './site.ts';

const t = portalText('logs');

/** What this site's server offers; `undefined` until it has said. It asks again once back online. */
export function useServerStatus(): ServerStatus | NoServer | undefined {
  const [status, setStatus] = useState<ServerStatus | NoServer>();
  useEffect(() => {
    const ask = (): void => void serverStatus().then(setStatus);
    ask();
    addEventListener('online', ask);
    return () => removeEventListener('online', ask);
  }, []);
  return useCurrentStatus(status);
}

/** Says why the server cannot be used, if it cannot. */
export function NeedsServer({
  status,
}: {
  readonly status: ServerStatus | NoServer | undefined;
}): ReactNode {
  const problem = typeof status === 'object' ? status.problem : status;
  if (!problem) return null;
  const reason = problem === 'storage' ? 'unavailable' : problem;
  return <p role="status">{failureText({ reason })}</p>;
}

/** For a form that creates something: asks for the host key, if the server wants one. */
export function HostKeyField(): ReactNode {
  const status = useServerStatus();
  const accepted = useSyncExternalStore(watchHostKey, acceptedHostKey, () => null);
  const hintId = useId();
  if (typeof status !== 'object' || !status.needsHostKey || accepted) return null;
  return (
    <div>
      <Field
        label={t('hostKey')}
        type="password"
        autoComplete="current-password"
        aria-describedby={hintId}
        onChange={({ target }) => typeHostKey(target.value)}
      />
      <small id={hintId}>{t('hostKeyHint')}</small>
    </div>
  );
}
