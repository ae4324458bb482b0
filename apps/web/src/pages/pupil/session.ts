// Who is at this device, with their work. It is held in memory too, so a pupil can work with storage blocked.
import { progressOf, type Attempt } from '@parlour/core/class';
import { fieldsOf } from '@parlour/games/kit';
import { create } from 'zustand';
import { cardAsText, parseCard, type Card } from '../../features/class/card.ts';
import {
  deskId,
  desks,
  handIn,
  isAhead,
  keepWork,
  workOf,
  type SeenView,
  type Work,
} from '../../features/class/pupil-log.ts';
import type { LogFailure } from '../../features/logs/client.ts';
import { now } from '../../platform/clock.ts';
import { announce } from '../../shell/notices.tsx';

/** A shared device asks for the card again after this long without a touch. */
const IDLE_MS = 5 * 60_000;

export interface Session {
  readonly card: Card;
  readonly view: SeenView;
  readonly isOwn: boolean;
  /** This device's copies of the pupil's attempts. */
  readonly work: readonly Work[];
  /** The id of the attempt that is being played. */
  readonly playing?: string;
}

interface PupilState {
  /** `undefined` until it is known whether anyone is here. */
  readonly session: Session | null | undefined;
  /** Why the last card was not taken. */
  readonly failure: LogFailure | null;
  /** The class code that this device last used, to save typing it. */
  readonly code: string;
}

export const usePupil = create<PupilState>(() => ({ session: undefined, failure: null, code: '' }));

// What a screen reader was last told stays in the page, and may be how the last pupil spelt a word.
usePupil.subscribe(({ session }, before) => {
  if (before.session && before.session.card !== session?.card) announce('');
});

let touchedAt = 0;
let arrivals = 0;

/** Gives a function that says whether someone else has arrived since. The last to arrive is let in. */
function noteArrival(): () => boolean {
  const arrival = ++arrivals;
  return () => arrival !== arrivals;
}

/** The card is kept with this tab's place in the history, so a reload carries on and a new visit asks. */
function remember(): void {
  touchedAt = now();
  const { session } = usePupil.getState();
  const state = session
    ? { card: cardAsText(session.card), playing: session.playing, touchedAt }
    : null;
  history.replaceState(state, '', location.pathname);
}

/** Notes that the pupil is still here. Safari refuses more than a few changes a second to the history. */
export function touch(): void {
  if (now() - touchedAt > 5000) remember();
}

/** Changes the session of a card, unless its pupil has left in the meantime. */
function update(card: Card, changes: (session: Session) => Partial<Session>): void {
  usePupil.setState(({ session }) =>
    session?.card === card ? { session: { ...session, ...changes(session) } } : {},
  );
}

function leaveWith(failure: LogFailure | null): void {
  usePupil.setState({ session: null, failure });
  remember();
}

/** Hands in what is waiting, and learns what is new. With no connection, the work goes on waiting. */
export async function refresh(): Promise<void> {
  const { session } = usePupil.getState();
  if (!session) return;
  const { card, work } = session;
  const answer = await handIn(
    card,
    work.filter((each) => each.card),
  );
  if (usePupil.getState().session?.card !== card) return;
  if ('reason' in answer) {
    if (answer.reason !== 'not-allowed' && answer.reason !== 'deleted') return;
    leaveWith(answer);
    await desks.remove(deskId(card));
    return;
  }
  const { view, settled } = answer;
  const isSettled = ({ id, attempt }: Work): boolean =>
    settled.some((each) => each.id === id && each.attempt === attempt);
  update(card, (latest) => ({
    view,
    work: latest.work.map((each) => (isSettled(each) ? { ...each, card: undefined } : each)),
  }));
  await desks.update(deskId(card), (desk) => desk && { ...desk, view });
}

/** A card that this device has seen opens at once, with or without a connection. */
export async function signIn(card: Card, playing?: string): Promise<void> {
  const isOvertaken = noteArrival();
  const desk = await desks.find(deskId(card));
  const known = typeof desk === 'object' && desk.card.secret === card.secret ? desk : undefined;
  const answer = known ?? (await handIn(card, []));
  if (isOvertaken()) return;
  if ('reason' in answer) return leaveWith(answer);
  const { view } = answer;
  const isOwn = known?.isOwn ?? false;
  // All is offered again, in case the server has been restored from a backup or the card replaced.
  const kept = await workOf(card, view);
  if (isOvertaken()) return;
  const work = kept.map((each) => ({
    ...each,
    card: each.card || isAhead(each.attempt, view) ? card : undefined,
  }));
  usePupil.setState({
    session: { card, view, isOwn, work, playing },
    failure: null,
    code: card.code,
  });
  remember();
  if (!known) await desks.save({ id: deskId(card), card, view, isOwn });
  await refresh();
}

export async function setOwn(isOwn: boolean): Promise<void> {
  const { session } = usePupil.getState();
  if (!session) return;
  update(session.card, () => ({ isOwn }));
  // A device is one pupil's own at most.
  const id = deskId(session.card);
  await desks.save(
    (await desks.read()).map((desk) => ({ ...desk, isOwn: isOwn && desk.id === id })),
  );
}

export function signOut(): void {
  void refresh();
  if (usePupil.getState().session?.isOwn) void setOwn(false);
  leaveWith(null);
}

export function signOutIfShared(): void {
  if (usePupil.getState().session?.isOwn === false) signOut();
}

export function signOutIfIdle(): void {
  if (now() - touchedAt > IDLE_MS) signOutIfShared();
}

/** Takes the card that was scanned, the one of this tab before a reload, or that of the device's owner. */
export async function arrive(fragment: string): Promise<void> {
  const isOvertaken = noteArrival();
  const scanned = /^#card=([\w-]*)/.exec(fragment)?.[1];
  const before = fieldsOf(history.state);
  const isRecent = now() - Number(before.touchedAt) < IDLE_MS;
  const all = await desks.read();
  if (isOvertaken()) return;
  const reloaded = isRecent && scanned === undefined ? parseCard(String(before.card)) : undefined;
  const card =
    scanned === undefined ? (reloaded ?? all.find(({ isOwn }) => isOwn)?.card) : parseCard(scanned);
  const codes = new Set(all.map((desk) => desk.card.code));
  usePupil.setState({
    session: undefined,
    code: card?.code ?? (codes.size === 1 ? [...codes].join('') : ''),
  });
  if (card)
    await signIn(card, reloaded && typeof before.playing === 'string' ? before.playing : undefined);
  else leaveWith(scanned === undefined ? null : { reason: 'not-allowed' });
}

/** A pupil's attempts in order, each by the furthest copy here or on the server. */
export function attemptsOf({ view, work }: Session): Attempt[] {
  const furthest = new Map(view.attempts.map((attempt) => [attempt.id, attempt]));
  for (const { attempt } of work)
    if (progressOf(attempt) >= progressOf(furthest.get(attempt.id) ?? attempt))
      furthest.set(attempt.id, attempt);
  return [...furthest.values()].sort((a, b) => a.startedAt - b.startedAt);
}

/** Keeps a change to an attempt. It belongs to the session in which it was begun, whoever is here by now. */
export function keep(
  { card, view }: Pick<Session, 'card' | 'view'>,
  attempt: Attempt,
  draft?: unknown,
): void {
  const id = `${card.code}/${view.pupil.id}/${attempt.id}`;
  const kept: Work = { id, attempt, draft, card: progressOf(attempt) > 0 ? card : undefined };
  update(card, ({ work }) => ({ work: [...work.filter((each) => each.id !== id), kept] }));
  void keepWork(kept);
}

/** Shows an attempt's game, or with `undefined` the pupil's desk. */
export function show({ card }: Pick<Session, 'card'>, playing: string | undefined): void {
  update(card, () => ({ playing }));
  remember();
  scrollTo(0, 0);
}
