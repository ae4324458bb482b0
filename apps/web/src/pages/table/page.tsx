import { useSyncExternalStore, type ReactNode } from 'react';
import '../../features/results/panel.css';
import type { Invitation } from '../../features/table/requests.ts';
import { copies, lastViewAmong, seats, titleOf, type Seat } from '../../features/table/store.ts';
import { href } from '../../platform/address.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import { useSearchParam, watchAddress } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import { JoinForm, StartForm } from './forms.tsx';
import { TableScreen } from './screen.tsx';
import './table.css';

const t = portalText('pages/table');

/** The invitation in the address. Some apps encode the "=" of a link, or add to its end. */
function useInvitation(): Invitation | 'cut-off' | undefined {
  const fragment = useSyncExternalStore(
    watchAddress,
    () => location.hash,
    () => '',
  );
  const [, table, invitation] =
    /^#join(?:=|%(?:25)?3[Dd])([0-9a-f]{32})([0-9a-f]{32})/.exec(fragment) ?? [];
  if (table && invitation) return { table, invitation };
  return fragment.startsWith('#j') ? 'cut-off' : undefined;
}

interface OtherTablesProps {
  readonly ownSeats: readonly Seat[];
  readonly shown: Seat | undefined;
}

function OtherTables({ ownSeats, shown }: OtherTablesProps): ReactNode {
  const seen = useItems(copies);
  if (ownSeats.length === 0 || !seen) return null;
  return (
    <nav className="actions" aria-label={t('yourTables')}>
      {ownSeats
        .filter((seat) => seat !== shown)
        .map((seat) => {
          const view = lastViewAmong(seen, seat);
          return (
            <a
              key={seat.id}
              className="pl-button"
              data-variant="secondary"
              href={href(`table/?table=${seat.table}`)}
            >
              {view ? titleOf(view) : t('anotherTable')}
            </a>
          );
        })}
      {shown && (
        <a className="pl-button" data-variant="quiet" href={href('table/?table=new')}>
          {t('startAnother')}
        </a>
      )}
    </nav>
  );
}

function Tables(): ReactNode {
  const ownSeats = useItems(seats);
  const invitation = useInvitation();
  const chosen = useSearchParam('table');
  if (!ownSeats) {
    return (
      <div className="table-page" aria-busy>
        <h1>{t('heading')}</h1>
      </div>
    );
  }
  if (invitation === 'cut-off') return <ErrorPage title={t('cannotJoin')} text={t('cutOff')} />;

  const own = ownSeats.find(({ table }) => table === (invitation?.table ?? chosen));
  const shown = own ?? (invitation || chosen === 'new' ? undefined : ownSeats[0]);
  return (
    <div className="table-page">
      {shown ? (
        <TableScreen
          key={`${shown.id} ${shown.token}`}
          seat={shown}
          invitation={invitation?.invitation}
        />
      ) : invitation ? (
        <JoinForm key={invitation.table + invitation.invitation} {...invitation} />
      ) : (
        <StartForm />
      )}
      <OtherTables ownSeats={ownSeats} shown={shown} />
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  accent: 'yellow',
  Content: Tables,
};
