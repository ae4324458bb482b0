import { useEffect, useState } from 'react';
import type { RoomRole } from '../../storage/keys.ts';
import { resumeVisit, type Visit } from './visit.ts';

/** The room that this page is in, if any, and the way to enter one. */
export function useVisit(role: RoomRole): [Visit | undefined, (visit: Visit | undefined) => void] {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    const resumed = resumeVisit(role);
    // The page is prerendered, so its address and storage can only be read once it has started.
    if (resumed) queueMicrotask(() => setVisit(resumed));
    return resumed?.connection.close;
  }, [role]);
  useEffect(() => visit?.saveToHistory(), [visit]);
  return [visit, setVisit];
}
