// A pupil's side of a class: their work on this device, and its way to the server.
import { progressOf, type Attempt, type ClassCommand, type PupilView } from '@parlour/core/class';
import * as v from 'valibot';
import { now } from '../../platform/clock.ts';
import { randomToken } from '../../platform/device.ts';
import { createDeviceItems } from '../../storage/items.ts';
import type { LogFailure } from '../logs/client.ts';
import { askLog, type SiteAccess } from '../logs/site.ts';
import { cardAsText, type Card } from './card.ts';
import { attemptSchema } from './records.ts';

/** Work that has been handed in stays this long, in case the server is restored from a backup. */
const KEPT_MS = 30 * 24 * 3_600_000;
const BATCH = 8;

const cardSchema = v.object({ code: v.string(), number: v.number(), secret: v.string() });
const viewSchema = v.looseObject({
  at: v.number(),
  seenAt: v.number(),
  pupil: v.object({ id: v.string(), name: v.string() }),
  assignments: v.array(v.unknown()),
  attempts: v.array(attemptSchema),
  rooms: v.array(v.string()),
});

/** A pupil's view, and when it came by this device's clock. */
export interface SeenView extends PupilView {
  readonly seenAt: number;
}

/** The time by the server's clock. The device's own may be wrong, so it only says how long has passed. */
export const serverTime = ({ at, seenAt }: SeenView): number => at + Math.max(0, now() - seenAt);

/** What the server last showed to a card, so that its pupil can work with no connection. */
export const desks = createDeviceItems(
  'class/desk',
  v.object({
    id: v.string(),
    card: cardSchema,
    view: v.custom<SeenView>((raw) => v.is(viewSchema, raw)),
    /** Whether the device is the pupil's own, and opens without the card. */
    isOwn: v.boolean(),
  }),
);

const workSchema = v.object({
  id: v.string(),
  attempt: attemptSchema,
  /** It is here until the server has this work, which can then be sent after its pupil has left. */
  card: v.optional(cardSchema),
  /** What is typed and not yet a move. */
  draft: v.optional(v.unknown()),
});

/** An attempt on this device. Its id is class code/pupil/attempt. */
export type Work = v.InferOutput<typeof workSchema>;
const works = createDeviceItems<Work>('class/work', workSchema);

export const deskId = ({ code, number }: Card): string => `${code}/${number}`;

/** The card says who a pupil is, so any token will do. */
export function accessOf({ code, number, secret }: Card): SiteAccess {
  return { kind: 'classes', id: code, token: randomToken(), claim: `${number}`, secret };
}

/** Stores work, unless another tab has got further with it. */
export function keepWork(work: Work): Promise<boolean> {
  return works.update(work.id, (kept) =>
    kept && progressOf(kept.attempt) > progressOf(work.attempt) ? undefined : work,
  );
}

/** Stops sending some work, unless more has been done on it since. */
function release({ id, attempt }: Work): Promise<boolean> {
  return works.update(id, (kept) =>
    kept && progressOf(kept.attempt) <= progressOf(attempt)
      ? { ...kept, card: undefined }
      : undefined,
  );
}

/** Hands in some of a card's work. The answer has the pupil's view, and the work that needs no more sending. */
export async function handIn(
  card: Card,
  work: readonly Work[],
): Promise<{ view: SeenView; settled: Work[] } | LogFailure> {
  const batch = work.slice(0, BATCH);
  const commands = batch.map(({ attempt }) => ({
    id: `${attempt.id}:${progressOf(attempt)}`,
    command: { type: 'attempt', attempt } satisfies ClassCommand,
  }));
  const page = await askLog<ClassCommand, PupilView, never>(accessOf(card), { commands });
  if ('reason' in page) {
    // Sending it again would use up the pupil's tries. The work goes when they come with their new card.
    if (page.reason === 'not-allowed') await Promise.all(work.map(release));
    return page;
  }
  const settled = batch.filter((_, at) => page.refusals[at] !== 'unknown');
  await Promise.all(settled.map(release));
  const view = { ...page.view, seenAt: now() };
  const rest = work.length > BATCH ? await handIn(card, work.slice(BATCH)) : { view, settled: [] };
  return 'reason' in rest ? rest : { view: rest.view, settled: [...settled, ...rest.settled] };
}

/** Sends the work of every pupil who left this device before it had a connection. */
export async function sendLeftBehind(): Promise<void> {
  const waiting = new Map<string, { card: Card; work: Work[] }>();
  for (const work of await works.read()) {
    const { card } = work;
    if (!card) continue;
    const before = waiting.get(cardAsText(card))?.work ?? [];
    waiting.set(cardAsText(card), { card, work: [...before, work] });
  }
  for (const { card, work } of waiting.values()) await handIn(card, work);
}

/** A pupil's work on this device. What the server has had for long enough is dropped. */
export async function workOf({ code }: Card, { pupil, at }: PupilView): Promise<Work[]> {
  const all = await works.read(`${code}/${pupil.id}/`);
  const old = all.filter(({ card, attempt }) => !card && at - attempt.startedAt > KEPT_MS);
  if (old.length > 0) await works.remove(...old.map(({ id }) => id));
  return all.filter((work) => !old.includes(work));
}

/** Whether the server has less of an attempt than this device. */
export const isAhead = (attempt: Attempt, { attempts }: PupilView): boolean =>
  progressOf(attempt) > progressOf(attempts.find(({ id }) => id === attempt.id) ?? { rounds: [] });
