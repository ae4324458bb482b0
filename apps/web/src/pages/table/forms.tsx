import { useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useCallback, useState, type ComponentProps, type FormEvent, type ReactNode } from 'react';
import { isTemporary } from '../../features/logs/client.ts';
import { HostKeyField, NeedsServer, useServerStatus } from '../../features/logs/server-status.tsx';
import {
  exchange,
  hasFailed,
  takeSeat,
  type Failure,
  type Invitation,
} from '../../features/table/requests.ts';
import { tableName } from '../../features/table/store.ts';
import { href } from '../../platform/address.ts';
import { randomToken } from '../../platform/device.ts';
import { Field } from '../../shell/field.tsx';
import { setSearchParam } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { linkProblemText } from './wording.ts';

const t = portalText('pages/table');

export function NameField({
  label,
  ...input
}: ComponentProps<'input'> & { readonly label: ReactNode }): ReactNode {
  return (
    <Field
      label={label}
      dir="auto"
      autoCapitalize="words"
      autoCorrect="off"
      spellCheck={false}
      {...input}
    />
  );
}

/** The text of one field of a form that is being submitted. */
export function submitted(event: FormEvent<HTMLFormElement>, field: string): string {
  event.preventDefault();
  return (new FormData(event.currentTarget).get(field) as string | null) ?? '';
}

function SeatForm({ invitation }: { readonly invitation?: Invitation }): ReactNode {
  const [state, setState] = useState<'sending' | Failure>();

  async function send(name: string, title: string): Promise<void> {
    if (state === 'sending') return;
    setState('sending');
    const seat = await takeSeat(name, invitation ?? { title });
    if (hasFailed(seat)) return setState(seat);
    // The invitation leaves the address, where it would be bookmarked and passed on by mistake.
    history.replaceState(null, '', href('table/'));
    setSearchParam('table', seat.table);
    document.querySelector('main')?.focus();
  }

  return (
    <form
      className="panel"
      onSubmit={(event) => void send(submitted(event, 'name'), submitted(event, 'title'))}
    >
      <NameField label={t('yourName')} name="name" required />
      {!invitation && <NameField label={t('tableName')} name="title" />}
      {!invitation && <HostKeyField />}
      {typeof state === 'object' && <p role="alert">{linkProblemText(state)}</p>}
      <Button type="submit" variant="primary" aria-disabled={state === 'sending'}>
        {invitation ? t('join') : t('start')}
      </Button>
      <p className="small-print">
        {t.rich('whatIsSent', {
          link: (words: ReactNode) => <a href={href('privacy/')}>{words}</a>,
        })}
      </p>
    </form>
  );
}

export function StartForm(): ReactNode {
  const status = useServerStatus();
  const isOff = typeof status === 'object' && status.problem === 'switched-off';
  return (
    <div className="table-narrow">
      <h1>{t('heading')}</h1>
      <p className="soft">{t('lead')}</p>
      {status === 'static-site' ? (
        <p className="panel" role="status">
          {t('needsServer')}
        </p>
      ) : (
        <>
          <NeedsServer status={status} />
          {status && !isOff && <SeatForm />}
        </>
      )}
    </div>
  );
}

export function JoinForm({ table, invitation }: Invitation): ReactNode {
  const answer = useLoaded(
    useCallback(() => exchange({ table, invitation, token: randomToken() }), [table, invitation]),
  );
  const loaded = typeof answer === 'object' ? answer : undefined;
  const view = loaded && 'view' in loaded ? loaded.view : undefined;
  const refused = loaded && 'reason' in loaded ? loaded : undefined;
  const failure = view?.role === 'deleted' ? ({ reason: 'deleted' } as const) : refused;
  if (failure && !isTemporary(failure)) {
    return (
      <div className="table-narrow">
        <h1>{t('cannotJoin')}</h1>
        <p role="alert">{linkProblemText(failure)}</p>
        <a className="pl-button" data-variant="secondary" href={href('table/?table=new')}>
          {t('startOwn')}
        </a>
      </div>
    );
  }
  const invited = view?.role === 'invited' ? view : undefined;
  return (
    <div className="table-narrow">
      <h1>{invited ? tableName(invited.title, invited.ownerName) : t('heading')}</h1>
      {invited && (
        <p className="soft">{t('invited', { name: invited.ownerName, count: invited.size })}</p>
      )}
      {failure && <p role="status">{linkProblemText(failure)}</p>}
      {answer && <SeatForm invitation={{ table, invitation }} />}
    </div>
  );
}
