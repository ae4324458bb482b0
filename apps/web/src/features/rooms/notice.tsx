import type { Connection } from '@parlour/games/room';
import { useEffect, useState, type ReactNode } from 'react';
import { create, useStore } from 'zustand';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const SHOWN_MS = 6000;
/** An answer that takes longer than this is worth a word, even if the line seems to be up. */
const SLOW_MS = 1200;

const useNotice = create<{ readonly id: number; readonly text: string } | null>(() => null);
let told = 0;

/** Shows and says something for a few seconds, however often it has been said before. */
export function tell(text: string | undefined): void {
  if (!text) return;
  const id = ++told;
  useNotice.setState({ id, text }, true);
  setTimeout(() => id === told && clearNotice(), SHOWN_MS);
}

export const clearNotice = (): void => useNotice.setState(null, true);

/** Whether something that this device sent is held up. */
function useIsHeldUp(connection: Connection): boolean {
  const isWaiting = useStore(connection, ({ waiting }) => waiting > 0);
  const isOnline = useStore(connection, ({ status }) => status === 'online');
  const version = useStore(connection, ({ view }) => view?.version);
  const [slowAt, setSlowAt] = useState<number | null>();
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setSlowAt(version), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlowAt(null);
    };
  }, [isWaiting, version]);
  return isWaiting && (!isOnline || slowAt === version);
}

/** Passing news of a room. It is a live region of its own, so a new scene does not cut it off. */
export function RoomNotice({ connection }: { readonly connection: Connection }): ReactNode {
  const notice = useNotice();
  const isHeldUp = useIsHeldUp(connection);
  return (
    <div className="room-notice" aria-live="polite">
      {isHeldUp && <p>{t('waitingToSend')}</p>}
      {notice && <p key={notice.id}>{notice.text}</p>}
    </div>
  );
}
