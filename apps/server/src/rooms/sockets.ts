import type { Server as HttpServer } from 'node:http';
import {
  isMember,
  parseRoomCode,
  ROOM_PROTOCOL,
  type RoomClientEvents,
  type RoomReply,
  type RoomServerEvents,
} from '@parlour/core/room';
import { Server } from 'socket.io';
import { safeParse } from 'valibot';
import type { Gate } from '../gate.ts';
import { Holdings } from '../holdings.ts';
import { MEMORY_SHARE } from '../limits.ts';
import type { Options } from '../options.ts';
import { TokenBucket, RateLimiter } from '../rate-limit.ts';
import { dismiss, type Viewer } from './audience.ts';
import { Denied, denialOf, isDenied } from '../denied.ts';
import { linkPeers, type PeerEvents } from './peers.ts';
import type { LiveRoom, Rooms } from './rooms.ts';
import { checkProtocol } from '../http.ts';
import { Handshake, Request } from './schemas.ts';
import { actorOf, isFromOwnSite, isOwnHost } from '../client-identity.ts';

interface Admitted {
  readonly room: LiveRoom;
  readonly viewer: Viewer;
  /** Whether the store has lost entries that this client had seen. */
  readonly isRolledBack: boolean;
}

type RoomsServer = Server<RoomClientEvents, RoomServerEvents, PeerEvents, Admitted>;

/** Serves rooms over Socket.IO. A connection is for one room, and acts only as its own token. */
export function attachSockets(
  http: HttpServer,
  path: string,
  rooms: Rooms,
  gate: Gate,
  options: Pick<Options, 'host' | 'publicUrl'>,
): RoomsServer {
  const { limits } = rooms;
  const wrongCodes = new RateLimiter(limits.wrongCodes);
  const written = new RateLimiter(limits.roomBytes);
  const connections = new Holdings();
  const unsent = new Holdings();
  const isBehind = (address: string): boolean =>
    unsent.of(address) > limits.passingBytes * MEMORY_SHARE;
  const io: RoomsServer = new Server(http, {
    path,
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
    allowRequest(request, answer) {
      if (!isOwnHost(request, options) || !isFromOwnSite(request, options.publicUrl))
        return answer('other-site', false);
      answer('too-many-connections', connections.of(gate.networkOf(request)) < limits.connections);
    },
  });
  io.engine.on('connection', (connection: Viewer['socket']['conn']) => {
    const address = gate.networkOf(connection.request);
    let waiting = 0;
    const wait = (bytes: number): void => {
      waiting += bytes;
      unsent.add(address, bytes);
    };
    connections.add(address, 1);
    connection
      .on('packetCreate', ({ data }: { data?: string }) => wait(data?.length ?? 0))
      .on('flush', () => wait(-waiting))
      .on('close', () => {
        wait(-waiting);
        connections.add(address, -1);
      });
  });
  linkPeers(io, rooms);

  async function admit(socket: Viewer['socket']): Promise<Admitted> {
    checkProtocol(socket.handshake.auth, ROOM_PROTOCOL);
    const { success, output } = safeParse(Handshake, socket.handshake.auth);
    if (!success) throw new Denied('malformed');
    if (rooms.isFinishing) throw new Denied('unavailable');
    const address = gate.networkOf(socket.request);
    const actor = actorOf(output.token);
    const code = parseRoomCode(output.code);
    try {
      if (!code) throw new Denied('no-room');
      const room = await rooms.find(code);
      if (!isMember(room.log.room, actor)) {
        // Otherwise a guesser would go on, and learn which codes are right.
        if (wrongCodes.isSpent(address)) throw new Denied('too-many-tries');
        const visitors = room.audience.viewers.filter(
          (each) => !isMember(room.log.room, each.actor),
        );
        if (visitors.length >= limits.visitors) throw new Denied('too-many-connections');
      }
      const isRolledBack = output.seen !== undefined && !(await room.log.hasPassed(output.seen));
      const resultsFrom = isRolledBack ? 0 : output.resultsFrom;
      return {
        room,
        viewer: { socket, actor, resultsFrom, requests: 0, version: 0 },
        isRolledBack,
      };
    } catch (error) {
      const isWrong = isDenied(error, 'no-room');
      throw isWrong && !wrongCodes.take(address) ? new Denied('too-many-tries') : error;
    }
  }

  async function handleRequest(
    room: LiveRoom,
    { actor }: Viewer,
    raw: unknown,
    spend: (bytes: number) => boolean,
  ): Promise<string | null> {
    const { success, output } = safeParse(Request, raw);
    if (!success) return 'malformed';
    if (rooms.isFinishing) return 'unavailable';
    const { id, command } = output;
    if (command.type !== 'delete') return room.log.submit({ actor, id, command, spend });
    if (actor !== room.log.room.host) return 'not-host';
    // Ending the room first sends its players the results of the round in hand.
    await room.log.submit({ actor, id, command: { type: 'end' } });
    await rooms.delete(room);
    // After the answer, so that the host learns that it worked before being disconnected.
    setImmediate(() => void rooms.refresh(room.code));
    return null;
  }

  const tried = new WeakSet<object>();
  io.use((socket, next) => {
    // Each transport gets one handshake, so that every later message on it is rate-limited.
    if (tried.has(socket.conn)) return socket.conn.close();
    tried.add(socket.conn);
    admit(socket).then(
      (data) => {
        socket.data = data;
        next();
      },
      (error: unknown) => {
        next(new Error(denialOf(error)));
        // The client needs a moment to read the reason.
        setTimeout(() => socket.conn.close(), 1000).unref();
      },
    );
  });

  io.on('connection', (socket) => {
    const { room, viewer, isRolledBack } = socket.data;
    if (rooms.live.get(room.code) !== room) return dismiss(viewer, 'unavailable');
    const address = gate.networkOf(socket.request);
    // An address that leaves what it is sent unread is given nothing more.
    if (isBehind(address)) return dismiss(viewer, 'too-fast');
    socket.on('disconnect', () => room.audience.remove(viewer));
    if (isRolledBack) socket.emit('rollback');
    room.audience.add(viewer);
    // The oldest goes, since it is likeliest to be a connection that has dropped unnoticed.
    for (const tab of room.audience.tabsOf(viewer.actor).slice(0, -limits.tabs)) {
      dismiss(tab, 'too-many-connections');
    }

    // Counted as they arrive, so that messages which are no request count too.
    const messages = new TokenBucket(limits.messages);
    socket.conn.on(
      'data',
      () => (messages.take() && !isBehind(address)) || dismiss(viewer, 'too-fast'),
    );

    const spend = (bytes: number): boolean => written.take(address, bytes);
    socket.on('request', (raw: unknown, reply: unknown) => {
      if (typeof reply !== 'function') return;
      viewer.requests++;
      void handleRequest(room, viewer, raw, spend)
        .catch(denialOf)
        .then((refusal) => {
          viewer.requests--;
          (reply as (answer: RoomReply) => void)({
            refusal,
            update: room.audience.updateFor(viewer),
          });
        });
    });
  });
  return io;
}
