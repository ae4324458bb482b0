import { isDate, streakOf } from '@parlour/core/daily';
import { useMemo, useSyncExternalStore } from 'react';
import { storedKeys, watchStorage } from '../../platform/storage.ts';
import { parseKey } from '../../storage/keys.ts';
import { isUnderWay, peek } from '../../storage/under-way.ts';

/** A daily that has been dealt on this device and is not finished. */
export interface OpenDaily {
  readonly gameId: string;
  readonly day: string;
  /** Whether a move has been made. */
  readonly underWay: boolean;
  /** Whether it was opened on its own day, so that finishing it counts for the streak. */
  readonly onItsDay: boolean;
}

export function readOpenDailies(): OpenDaily[] {
  return storedKeys('')
    .sort()
    .flatMap((key) => {
      const parsed = parseKey(key);
      if (parsed?.type !== 'round' || parsed.origin.kind !== 'daily') return [];
      const { game, origin } = parsed;
      const { status, startedOn } = peek(key);
      if (status !== 'playing' || !isDate(origin.key)) return [];
      const underWay = isUnderWay(game, origin);
      return { gameId: game, day: origin.key, underWay, onItsDay: startedOn === origin.key };
    });
}

export function useOpenDailies(): readonly OpenDaily[] {
  // As text, so that an unchanged list is an unchanged snapshot.
  const text = useSyncExternalStore(
    watchStorage,
    () => JSON.stringify(readOpenDailies()),
    () => '[]',
  );
  return useMemo((): OpenDaily[] => JSON.parse(text), [text]);
}

/** A round of an earlier day that would lengthen the streak if it were finished. */
export function streakSaver(
  open: readonly OpenDaily[],
  streakDays: ReadonlySet<string>,
  today: string,
): OpenDaily | undefined {
  const { current } = streakOf(streakDays, today);
  const savers = open.filter(
    ({ day, onItsDay }) =>
      onItsDay && day < today && streakOf([...streakDays, day], today).current > current,
  );
  return savers.findLast(({ underWay }) => underWay) ?? savers.at(-1);
}
