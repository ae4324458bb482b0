import { useMemo, type ReactNode } from 'react';
import { useHydrated } from '../../../shell/page-state.ts';
import type { RoomRole } from '../../../storage/keys.ts';
import { savedRooms } from '../../../storage/room.ts';
import { portalText } from '../../../shell/text.ts';

const t = portalText('rooms');

/** Links back to this device's rooms. A host may want the report of one that has ended. */
export function SavedRooms({ of }: { readonly of: RoomRole }): ReactNode {
  const isHydrated = useHydrated();
  const rooms = useMemo(
    () =>
      isHydrated ? savedRooms(of).filter(({ isUnderWay }) => isUnderWay || of === 'host') : [],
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
