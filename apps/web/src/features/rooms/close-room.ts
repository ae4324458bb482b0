import { storeReports } from './reports.ts';
import { connectHere } from './seat.ts';

/** A connection tries for ever by itself, and other rooms may be waiting their turn. */
const TIMEOUT_MS = 60_000;

/** Deletes a room as its host. If its results are wanted, it stays `'open'` unless they have all been stored. */
export async function closeRoom(
  code: string,
  token: string,
  keepsResults: boolean,
): Promise<'deleted' | 'missing' | 'open'> {
  const connection = connectHere(code, token);
  const timer = setTimeout(connection.close, TIMEOUT_MS);
  try {
    // Ending turns the rounds in hand into results, and every result is sent before the answer.
    let refusal = await connection.send({ type: 'end' });
    if (refusal === null || connection.getState().view?.phase === 'ended') {
      if (keepsResults && !(await storeReports(code, connection))) return 'open';
      refusal = await connection.send({ type: 'delete' });
    }
    if (refusal === null || refusal === 'deleted') return 'deleted';
    // The code of a room that has gone may have been given to someone else's.
    return refusal === 'no-room' || refusal === 'not-host' ? 'missing' : 'open';
  } finally {
    clearTimeout(timer);
    connection.close();
  }
}
