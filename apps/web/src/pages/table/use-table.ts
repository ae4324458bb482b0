import { useCallback, useEffect, useRef, useState } from 'react';
import { isTemporary } from '../../features/logs/client.ts';
import {
  ask,
  firstAccepted,
  hasFailed,
  type Answer,
  type Command,
  type Failure,
} from '../../features/table/requests.ts';
import {
  asMember,
  copies,
  localId,
  outboxes,
  type Seat,
  type Outbox,
  type Sight,
} from '../../features/table/store.ts';
import { pollWhileShown } from '../../platform/clock.ts';
import { useItems } from '../../storage/items.ts';

const POLL_MS = 10_000;

export interface LiveTable {
  /** The latest that the server has shown: on this visit, or else on an earlier one. */
  readonly view: Sight | undefined;
  /** Why the view may be out of date. */
  readonly failure: Failure | undefined;
  readonly isDamaged: boolean;
  readonly outbox: Outbox | undefined;
  /** Reads the table again, after a command if one is given. `null` if all went well. */
  readonly send: (command?: Command) => Promise<Failure | null>;
}

/** One day of a table, kept fresh for as long as the page is in sight. */
export function useTable(stored: Seat, day: string, invitation?: string): LiveTable {
  // Each read of the database gives a new object for the same seat.
  const [seat] = useState(stored);
  const [answer, setAnswer] = useState<Answer>();
  const [failure, setFailure] = useState<Failure>();
  const latest = useRef(0);
  const copy = useItems(copies, localId(seat))?.[0]?.view;
  const outbox = useItems(outboxes, localId(seat))?.[0];

  const send = useCallback(
    (command?: Command) => {
      const ticket = ++latest.current;
      const request = { commands: command && [command], query: { day } };
      return ask(seat, request, invitation).then((given) => {
        if (ticket === latest.current) {
          setFailure(hasFailed(given) ? given : undefined);
          if (!hasFailed(given)) setAnswer(given);
        }
        const outcome = firstAccepted(given);
        return hasFailed(outcome) ? outcome : null;
      });
    },
    [seat, day, invitation],
  );

  useEffect(() => void send(), [send]);

  // The outbox has sent a result that the view on screen lacks.
  const [shown, kept] = [answer?.view, copy].map((view) => JSON.stringify(asMember(view)?.held));
  const isBehind = Boolean(shown && kept && shown !== kept);
  useEffect(() => {
    if (isBehind) void send();
  }, [isBehind, kept, send]);

  // Asking again with a token that is refused would count as guessing.
  const isWorthAsking =
    !failure || ('reason' in failure && (isTemporary(failure) || failure.reason === 'no-log'));
  useEffect(
    () => (isWorthAsking ? pollWhileShown(POLL_MS, send) : undefined),
    [isWorthAsking, send],
  );

  const view = answer?.view ?? (failure || asMember(copy)?.day === day ? copy : undefined);
  return { view, failure, isDamaged: Boolean(answer?.damaged), outbox, send };
}
