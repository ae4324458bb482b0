import type { ServerStatus } from '@parlour/core/log';
import { Button } from '@parlour/ui';
import { useMemo, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { readText, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { ADDRESS_KEY } from '../../storage/keys.ts';
import { letPhonesJoin } from './client.ts';
import { failureText, portalUrl } from './site.ts';
import '../../shell/field.css';

const t = portalText('logs');

/** What has changed on this page since the server gave its status. */
const useChanges = create<{ readonly opened?: ServerStatus; readonly chosen?: string }>(() => ({}));

/** A status as it now stands, with the address that was chosen on this computer first. */
export function useCurrentStatus<Other>(status: ServerStatus | Other): ServerStatus | Other {
  const { opened, chosen } = useChanges();
  return useMemo(() => {
    if (typeof status !== 'object') return status;
    const current = opened ?? (status as ServerStatus);
    const first = chosen ?? readText(ADDRESS_KEY);
    const addresses = [...current.addresses].sort(
      (a, b) => Number(b === first) - Number(a === first),
    );
    return { ...current, addresses };
  }, [status, opened, chosen]);
}

/** For a server that only its own computer can reach: opens it to the network, or says who can. */
export function LetPhonesJoin({ status }: { readonly status: ServerStatus }): ReactNode {
  const [problem, setProblem] = useState<string>();

  async function open(): Promise<void> {
    const answer = await letPhonesJoin(portalUrl());
    if (!('reason' in answer)) return useChanges.setState({ opened: answer });
    if (answer.reason === 'not-allowed') return setProblem(t('useOwnersLink'));
    setProblem(answer.reason === 'unavailable' ? t('cannotLetJoin') : failureText(answer));
  }

  if (!status.isOwner) return <p>{t('useOwnersLink')}</p>;
  return (
    <>
      <Button variant="primary" onClick={() => void open()}>
        {t('letPhonesJoin')}
      </Button>
      <p role={problem && 'alert'}>{problem ?? t('letPhonesJoinText')}</p>
    </>
  );
}

/** For a computer that is on several networks: chooses the address to show. */
export function AddressChoice({ status }: { readonly status: ServerStatus }): ReactNode {
  const { addresses, publicUrl } = status;
  if (publicUrl || addresses.length < 2) return null;

  function choose(chosen: string): void {
    writeText(ADDRESS_KEY, chosen);
    useChanges.setState({ chosen });
  }

  return (
    <label className="field">
      <span>{t('otherAddress')}</span>
      <select value={addresses[0]} onChange={({ target }) => choose(target.value)}>
        {[...addresses].sort().map((url) => (
          <option key={url} value={url}>
            {new URL(url).hostname}
          </option>
        ))}
      </select>
    </label>
  );
}
