import {
  isMoveShown,
  roomCommands,
  roomResults,
  roomView,
  type Room,
  type RoomClientEvents,
  type RoomDenial,
  type RoomEvent,
  type RoomPlayer,
  type RoomServerEvents,
  type RoomUpdate,
} from '@parlour/core/room';
import type { Socket } from 'socket.io';
import type { RoomLog } from './log.ts';

/** The host's screen is brought up to date at most this often. */
const HOST_MS = 300;
/** Waiting players are updated every this many ms per player, which bounds a room's message rate. */
const WAITING_MS = 60;
/** On one board they wait in every beat, and the big screen already shows who has answered. */
const WAITING_ON_ONE_BOARD_MS = 150;
/** A player counts as away after this long with no connection to any process. */
const AWAY_MS = 5000;
const RESULTS_PER_MESSAGE = 200;

/** One connection to a room. */
export interface Viewer {
  readonly socket: Socket<RoomClientEvents, RoomServerEvents>;
  readonly actor: string;
  /** The index of the first result that it has not been sent. */
  resultsFrom: number;
  /** Requests not yet answered. Each answer carries a view, so none need be sent meanwhile. */
  requests: number;
  /** The version of the last view that it was sent, or 0 if it needs another anyway. */
  version: number;
}

const affectsEveryone = (before: Room, after: Room): boolean =>
  (['phase', 'round', 'locked', 'pausedAt', 'shared'] as const).some(
    (field) => before[field] !== after[field],
  );

/** Whether a player has nothing to do but watch the others. */
const isWaiting = ({ phase }: Room, { play, beatPlay }: RoomPlayer): boolean =>
  phase !== 'playing' ||
  (beatPlay ? beatPlay.answer !== null || beatPlay.may.length === 0 : play?.ms !== null);

function isNewsToHost(before: Room, after: Room, { type, actor }: RoomEvent): boolean {
  try {
    return type !== 'move' || isMoveShown(before, after, actor);
  } catch {
    // A game's view threw, which is dealt with when the host's is built.
    return true;
  }
}

/** This process's connections to one room, and when each is sent its view. */
export class Audience {
  readonly #log: RoomLog;
  readonly #byActor = new Map<string, Viewer[]>();
  readonly #seenAt = new Map<number, number>();
  readonly #timers = new Map<'host' | 'waiting', NodeJS.Timeout>();
  #away: readonly number[] = [];

  constructor(log: RoomLog) {
    this.#log = log;
  }

  get viewers(): Viewer[] {
    return [...this.#byActor.values()].flat();
  }

  get isEmpty(): boolean {
    return this.#byActor.size === 0;
  }

  tabsOf(actor: string | null): readonly Viewer[] {
    return this.#byActor.get(actor as string) ?? [];
  }

  add(viewer: Viewer): void {
    this.#byActor.set(viewer.actor, [...this.tabsOf(viewer.actor), viewer]);
    this.#send(viewer);
  }

  remove(viewer: Viewer): void {
    const others = this.tabsOf(viewer.actor).filter((tab) => tab !== viewer);
    if (others.length > 0) this.#byActor.set(viewer.actor, others);
    else this.#byActor.delete(viewer.actor);
  }

  /** If the view cannot be built, only this viewer is disconnected. */
  updateFor(viewer: Viewer): RoomUpdate | undefined {
    try {
      const view = roomView(this.#log.room, viewer.actor);
      viewer.version = view.version;
      const away = view.isHost ? this.#away : undefined;
      return { view, now: Date.now(), seen: this.#log.end, away };
    } catch {
      dismiss(viewer, 'unreadable');
      return undefined;
    }
  }

  /** Updates those whom a change affects at once, and the rest after a delay. */
  publish(before: Room, events: readonly RoomEvent[]): void {
    const room = this.#log.room;
    if (
      affectsEveryone(before, room) ||
      events.some(({ type }) => type !== 'timeout' && roomCommands[type].updatesEveryone)
    ) {
      // What was waiting to be sent is in this update.
      this.#timers.forEach((timer) => clearTimeout(timer));
      this.#timers.clear();
      return this.viewers.forEach((viewer) => this.#send(viewer));
    }
    for (const { actor } of events) for (const viewer of this.tabsOf(actor)) this.#send(viewer);
    const isHostWatching = this.#byActor.has(room.host);
    if (
      isHostWatching &&
      !this.#timers.has('host') &&
      events.some((event) => isNewsToHost(before, room, event))
    )
      this.#updateHost();
    const othersWatch = room.plan.pace !== 'own' || room.phase === 'lobby';
    const isNews = ({ type, actor }: RoomEvent): boolean =>
      type === 'move'
        ? room.players.some((p) => p.actor === actor && isWaiting(room, p))
        : type !== 'typing';
    if (othersWatch && events.some(isNews)) {
      const ms = room.shared.beat ? WAITING_ON_ONE_BOARD_MS : WAITING_MS;
      this.#sendLater('waiting', ms * room.players.length, () => {
        const latest = this.#log.room;
        return latest.players.filter((p) => isWaiting(latest, p)).map((p) => p.actor);
      });
    }
  }

  /** The ids of the players who are connected here. */
  present(): number[] {
    return this.#log.room.players
      .filter(({ actor }) => this.#byActor.has(actor))
      .map(({ id }) => id);
  }

  /** Notes players who are connected to some process, and tells the host if that is news. */
  notePresent(ids: readonly number[]): void {
    const now = performance.now();
    const { players, host } = this.#log.room;
    for (const id of ids) this.#seenAt.set(id, now);
    const away: number[] = [];
    for (const { id } of players) {
      const seenAt = this.#seenAt.get(id);
      if (seenAt === undefined) this.#seenAt.set(id, now);
      else if (now - seenAt > AWAY_MS) away.push(id);
    }
    if (String(away) === String(this.#away)) return;
    this.#away = away;
    for (const viewer of this.tabsOf(host)) viewer.version = 0;
    this.#updateHost();
  }

  /** Ends every connection, with the reason. */
  close(reason: RoomDenial): void {
    this.#timers.forEach((timer) => clearTimeout(timer));
    for (const viewer of this.viewers) dismiss(viewer, reason);
  }

  #updateHost(): void {
    this.#sendLater('host', HOST_MS, () => [this.#log.room.host]);
  }

  #sendLater(name: 'host' | 'waiting', ms: number, actors: () => readonly string[]): void {
    if (this.#timers.has(name)) return;
    const timer = setTimeout(() => {
      this.#timers.delete(name);
      for (const actor of actors()) for (const viewer of this.tabsOf(actor)) this.#send(viewer);
    }, ms);
    this.#timers.set(name, timer);
  }

  #send(viewer: Viewer): void {
    const room = this.#log.room;
    const update =
      viewer.requests === 0 && viewer.version !== room.version && this.updateFor(viewer);
    if (update) viewer.socket.emit('update', update);
    if (viewer.resultsFrom >= room.resultCount) return;
    const results = roomResults(room, viewer.actor, viewer.resultsFrom);
    for (let n = 0; n < results.length; n += RESULTS_PER_MESSAGE) {
      const isLast = n + RESULTS_PER_MESSAGE >= results.length;
      // A client that is cut off part way asks again from where it began.
      const next = isLast ? room.resultCount : viewer.resultsFrom;
      viewer.socket.emit('results', results.slice(n, n + RESULTS_PER_MESSAGE), next, this.#log.end);
    }
    viewer.resultsFrom = room.resultCount;
  }
}

export function dismiss({ socket }: Viewer, reason: RoomDenial): void {
  socket.emit('closed', reason);
  socket.disconnect(true);
}
