// A device can still have business with a room that it no longer shows: to say that its player has
// left, or to collect a round that they finished, which is sent only at its reveal. If the room has
// gone by then, the round counts by the points that were noted here.
import * as v from 'valibot';
import { createDeviceItems } from '../../storage/items.ts';

/** The results follow the view that no longer has them as due, well within this time. */
const RESULTS_MS = 5000;

const errandSchema = v.object({
  format: v.literal(1),
  /** The token. */
  id: v.string(),
  code: v.string(),
  isLeaving: v.boolean(),
  /** The last round that is in the statistics. */
  counted: v.number(),
  /** The round that waits for its reveal, as the room last gave it. */
  due: v.optional(
    v.object({
      openedAt: v.number(),
      at: v.number(),
      player: v.number(),
      round: v.number(),
      game: v.string(),
      status: v.picklist(['playing', 'won', 'lost']),
      points: v.number(),
      helped: v.boolean(),
    }),
  ),
});

type Errand = v.InferOutput<typeof errandSchema>;

export const errands = createDeviceItems('rooms/errand', errandSchema);

/** The tokens whose room is on this page's screen, and so needs no errand here. */
export const tokensInUse = new Set<string>();

const running = new Map<string, { readonly code: string; readonly left: Promise<unknown> }>();

/** Resolves once the room has been told of the leaving, if any. Collecting goes on after that. */
async function run({ id, code, isLeaving, counted, due }: Errand): Promise<void> {
  const { connectHere, countPoints, countResults, isGone } = await import('./seat.ts');
  const connection = connectHere(code, id);
  let last = counted;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(): void {
    stopChecking();
    connection.close();
    const isCollected = connection.getState().results.some(({ round }) => round === due?.round);
    if (due && !isCollected) countPoints(code, due.openedAt, due);
    void errands.remove(id);
  }

  function check(): void {
    const { view, status, denial, waiting } = connection.getState();
    clearTimeout(timer);
    if (isGone(denial)) return finish();
    if (status !== 'online' || waiting > 0 || view?.dueResult) return;
    if (last > counted) finish();
    else timer = setTimeout(finish, RESULTS_MS);
  }

  countResults(code, connection, counted, (round) => {
    last = round;
    check();
  });
  const stopChecking = connection.subscribe(check);
  if (isLeaving) await connection.send({ type: 'leave' });
}

/** Runs an errand for as long as this page is open, unless it is running already. */
export function startErrand(errand: Errand): void {
  if (running.has(errand.id) || tokensInUse.has(errand.id)) return;
  running.set(errand.id, { code: errand.code, left: run(errand).catch(console.warn) });
}

export async function startErrands(): Promise<void> {
  (await errands.read()).forEach(startErrand);
}

/** Resolves once a room knows of everyone who has left it on this device, so their names are free. */
export async function finishLeaving(code: string): Promise<void> {
  await startErrands();
  const ofRoom = [...running.values()].filter((errand) => errand.code === code);
  await Promise.all(ofRoom.map(({ left }) => left));
}
