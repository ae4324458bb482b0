import { addDays, mondayOf, type MemberView } from '@parlour/core/table';
import { Users } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import './news.css';
import { ask } from './requests.ts';
import { copies, lastViewAmong, seats, titleOf } from './store.ts';

const t = portalText('table');

const MAX_NAMES = 3;

/** The others who have played today. An earlier day's view knows of none. */
function playersIn({ day, rows, you }: MemberView, today: string | null): string[] {
  const played = rows.filter(({ id, cells }) => id !== you && cells.some(Boolean));
  return day === today ? played.map(({ name }) => name) : [];
}

export function newsOf(view: MemberView, today: string | null): string {
  const table = titleOf(view);
  if (view.day !== today) return table;
  const players = playersIn(view, today);
  const count = players.length;
  if (count > MAX_NAMES) return t('manyPlayed', { table, count });
  if (count > 0) return t('played', { table, count, names: t.list(players) });
  const [last] = view.winners;
  return last?.week === addDays(mondayOf(today), -7) && last.names.length <= MAX_NAMES
    ? t('wonLastWeek', { table, count: last.names.length, names: t.list(last.names) })
    : t('quiet', { table });
}

/** One line on the busiest of this player's tables. */
export function TableNews(): ReactNode {
  const today = useToday();
  const own = useItems(seats);
  const seen = useItems(copies);
  const count = own?.length;
  useEffect(() => {
    if (count) void seats.read().then((all) => Promise.all(all.map((seat) => ask(seat))));
  }, [count, today]);

  if (!own?.[0] || !seen) return null;
  const [busiest] = own
    .flatMap((seat) => {
      const view = lastViewAmong(seen, seat);
      return view ? { table: seat.table, view, players: playersIn(view, today).length } : [];
    })
    .sort((a, b) => b.players - a.players);
  return (
    <a className="table-news" href={href(`table/?table=${(busiest ?? own[0]).table}`)}>
      <Users size={16} />
      <span>{busiest ? newsOf(busiest.view, today) : t('yourTable')}</span>
    </a>
  );
}
