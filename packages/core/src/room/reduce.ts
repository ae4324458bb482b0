import { tidy } from '../letters.ts';
import { roomLimits } from './limits.ts';
import { isSameName } from './names.ts';
import { beginPlay, gameOf, isFinished, playerOf, resultOf, scoreOf } from './play.ts';
import { roomRefusal } from './refusal.ts';
import { rerank, reveal } from './standings.ts';
import type { Room, RoomEvent, RoomOpening, RoomPlay, RoomPlayer } from './types.ts';

const UNRANKED = { points: 0, ms: 0, place: null, roundPlace: null };

/** A room with nobody in it yet. */
export function openRoom({ actor, at, plan, rounds }: RoomOpening): Room {
  return {
    host: actor,
    openedAt: at,
    plan,
    rounds,
    first: 0,
    round: 0,
    phase: 'lobby',
    locked: false,
    startedAt: at,
    pausedAt: null,
    players: [],
    joined: 0,
    left: [],
    removed: [],
    results: [],
    version: 1,
  };
}

function withPlayer(room: Room, id: number, changes: Partial<RoomPlayer>): Room {
  return { ...room, players: room.players.map((p) => (p.id === id ? { ...p, ...changes } : p)) };
}

function startRound(room: Room, round: number, at: number): Room {
  const play = beginPlay(room, round);
  const players = room.players.map((player) => ({ ...player, play, roundPlace: null }));
  return { ...room, phase: 'playing', round, startedAt: at, players, left: [] };
}

function revealIfAllDone(room: Room, at: number): Room {
  const { phase, plan, players } = room;
  const isOpen = phase === 'playing' && plan.pace === 'together' && players.length > 0;
  return isOpen && players.every(({ play }) => isFinished(play)) ? reveal(room, at) : room;
}

function join(room: Room, actor: string, name: string, at: number): Room {
  // Leaving gives up the device's token, so the name is usually all that tells who is back.
  const earlier = room.left.find((gone) => gone.actor === actor || isSameName(gone.name, name));
  const left = room.left.filter((gone) => gone !== earlier);
  const play = room.phase === 'playing' ? (earlier?.play ?? beginPlay(room, room.round)) : null;
  const player = { ...UNRANKED, id: room.joined + 1, actor, name: tidy(name), play };
  const players = [...room.players, player];
  return revealIfAllDone({ ...room, players, left, joined: player.id }, at);
}

function removePlayer(room: Room, gone: RoomPlayer, at: number): Room {
  const players = rerank(room.players.filter((player) => player !== gone));
  return revealIfAllDone({ ...room, players }, at);
}

function move(room: Room, player: RoomPlayer, raw: unknown, at: number): Room {
  const before = player.play as RoomPlay;
  const definition = gameOf(room, before.round);
  const action = definition.game.parseAction(raw) as { type: string };
  const state = definition.game.reduce(before.state, action);
  const score = scoreOf(definition, state, before.hintedAt !== null);
  const ms = score.status === 'playing' ? null : at - room.startedAt;
  const play = { ...before, state, actions: [...before.actions, action], score, ms };
  const moved = withPlayer(room, player.id, { play });
  if (room.plan.pace === 'together') return revealIfAllDone(moved, at);
  // At their own pace a round is reported as it ends, and a round of many words as it goes.
  if (ms === null && !definition.entriesPerRound) return moved;
  const results = [...room.results, resultOf(room, player.id, play, at)];
  const points = player.points + (ms === null ? 0 : score.points);
  return withPlayer({ ...moved, results }, player.id, { points });
}

function hint(room: Room, player: RoomPlayer): Room {
  const play = player.play as RoomPlay;
  const score = scoreOf(gameOf(room, play.round), play.state, true);
  return withPlayer(room, player.id, { play: { ...play, hintedAt: play.actions.length, score } });
}

function end(room: Room, at: number): Room {
  const isOpen = room.phase === 'playing' && room.plan.pace === 'together';
  return { ...(isOpen ? reveal(room, at) : room), phase: 'ended', pausedAt: null };
}

function apply(room: Room, event: RoomEvent): Room {
  const { at } = event;
  const self = playerOf(room, event.actor) as RoomPlayer;
  switch (event.type) {
    case 'join':
      return join(room, event.actor as string, event.name, at);
    case 'leave':
      return removePlayer(
        { ...room, left: [...room.left, self].slice(-roomLimits.players) },
        self,
        at,
      );
    case 'move':
      return move(room, self, event.action, at);
    case 'hint':
      return hint(room, self);
    case 'continue': {
      const next = event.round + 1;
      return withPlayer(room, self.id, { play: room.rounds[next] ? beginPlay(room, next) : null });
    }
    case 'start':
      return startRound(room, 0, at);
    case 'reveal':
    case 'timeout':
      return reveal(room, at);
    case 'next':
      return room.rounds[room.round + 1] ? startRound(room, room.round + 1, at) : end(room, at);
    case 'end':
      return end(room, at);
    case 'again': {
      const first = room.rounds.length;
      const rounds = room.rounds.concat(event.rounds as Room['rounds']);
      const players = room.players.map((player) => ({ ...player, ...UNRANKED }));
      return startRound({ ...room, rounds, first, players }, first, at);
    }
    case 'rename':
      return withPlayer(room, event.player, { name: tidy(event.name) });
    case 'remove': {
      const gone = room.players.find(({ id }) => id === event.player) as RoomPlayer;
      return removePlayer({ ...room, removed: [...room.removed, gone.actor] }, gone, at);
    }
    case 'lock':
      return { ...room, locked: event.on };
    case 'pause':
      if (event.on) return { ...room, pausedAt: at };
      return {
        ...room,
        pausedAt: null,
        startedAt: room.startedAt + at - (room.pausedAt as number),
      };
  }
}

/** The room after an event. A refused event returns the same object. */
export function reduceRoom(room: Room, event: RoomEvent): Room {
  if (roomRefusal(room, event) !== null) return room;
  return { ...apply(room, event), version: room.version + 1 };
}
