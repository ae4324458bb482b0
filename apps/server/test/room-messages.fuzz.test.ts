// Messages go through the server's schemas into core's reducer, with no socket in between. Most are
// ones that a page might send, so that the mangled ones meet rooms in every state.
import { draw, load, proverb, shutTheBox, simon, simonPads, spell, word } from '@parlour/core';
import {
  dealRounds,
  openRoom,
  predictView,
  prepareEvent,
  reduceRoom,
  roomDeadline,
  roomRefusal,
  roomResults,
  roomView,
} from '@parlour/core/room';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { withJunk } from '../../../packages/core/test/junk.ts';
import { OpenRequest, Request } from '../src/rooms/schemas.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 1500);
const MESSAGES_TO_A_ROOM = 150;
const GAMES = [proverb, word, spell, shutTheBox, simon];
const ACTORS = ['host', 'actor-1', 'actor-2', 'actor-3'];
const NAMES = ['Ann', ' ann', 'Zoë', 'Zoe\u0308', 'Bob', '😀', 'Cy'];
const PARTS = [
  {
    game: 'word',
    rounds: 2,
    options: { mode: 'classic', language: 'es', misses: 2 },
    entries: [{ text: 'ñandú', clue: 'Bird' }, { text: 'kiwi' }],
  },
  {
    game: 'proverb',
    rounds: 1,
    options: { mustFit: true },
    entries: [{ text: 'Go on', meaning: 'Proceed.', theme: 'Short' }],
  },
  {
    game: 'spell',
    rounds: 2,
    options: { prompt: 'clue', accents: false },
    entries: [
      { text: 'été', clue: 'Summer' },
      { text: 'hiver', clue: 'Winter' },
    ],
    inOrder: true,
  },
  { game: 'shut-the-box', rounds: 1, options: { tiles: 10, scoring: 'digital' } },
  { game: 'simon', rounds: 1, options: { goal: 8, forgiving: true } },
];

function chanceOf(seed) {
  let draws = 0;
  const pick = (items) => items[draw(seed, draws++, items.length)];
  const sometimesMangled = (odds, message) =>
    draw(seed, draws++, odds) ? message : withJunk(JSON.stringify(message), `${seed}/${draws}`);
  return { pick, sometimesMangled };
}

function openingRequest({ pick }) {
  const plan = {
    pace: pick(['shared', 'together', 'own']),
    title: pick([null, 'Week 3']),
    limitMs: pick([null, 5000]),
    hints: pick([true, true, false]),
    parts: [pick(PARTS), pick(PARTS)],
  };
  return { token: 'a'.repeat(32), plan };
}

/** The room that a request opens, or `undefined` if it is refused with a reason. */
function open(request, seed) {
  const { success, output } = v.safeParse(OpenRequest, JSON.parse(JSON.stringify(request)));
  if (!success) return undefined;
  try {
    const rounds = dealRounds(output.plan, () => seed);
    return openRoom({ actor: 'host', at: 0, plan: output.plan, rounds });
  } catch (error) {
    // The host is shown this message, so it must be a sentence of ours.
    expect(error.message).toMatch(/^[A-Z].+\.$/s);
    return undefined;
  }
}

function actionFor({ game, you }, { pick }) {
  const view = you?.play?.view;
  const plain = (...types) => ({ type: pick(types) });
  const shut = view?.choices?.length && { type: 'shut', tiles: pick(view.choices) };
  const press = view?.phase === 'input' && { type: 'press', pad: pick(simonPads) };
  const flip = { type: 'flip', index: pick([...Array(100).keys()]) };
  return {
    word: () => ({ type: 'guess', letter: pick('ñandukiwz'.split('')) }),
    proverb: () =>
      pick([flip, flip, { type: 'guess', text: pick(['go on', 'no go']) }, plain('give-up')]),
    spell: () => pick([plain('pass', 'hint'), { type: 'answer', text: pick(['ete', 'hiver']) }]),
    'shut-the-box': () => shut || plain('roll', 'roll', 'undo'),
    simon: () => press || plain('next', 'shown', 'pause', 'timeout'),
  }[game]();
}

function answerFor({ board, you }, { pick }) {
  const guess = {
    type: 'guess',
    text: pick(['go on', 'go un', 'no go', 'kiwi', 'pear', 'ete', 'hivre']),
  };
  const own = {
    word: { type: 'letter', letter: pick('ñandukiwz'.split('')) },
    proverb: { type: 'cell', index: pick([23, 24, 74, 75]) },
    spell: guess,
    'shut-the-box': { type: 'shut', tiles: you?.choices?.[0] ?? [1] },
    simon: { type: 'pads', pads: [pick(simonPads), pick(simonPads)] },
  }[board.game];
  return pick([own, own, own, guess, { type: 'pass' }]);
}

function beatCommandFor({ round, isHost, shared: { beat } }, chance) {
  const { pick } = chance;
  const any = 'typing here auto wrong-guesses teams team hand steer';
  const likely = isHost ? 'skip' : 'answer';
  return {
    type: pick([likely, likely, pick(any.split(' '))]),
    round,
    beat: beat.number,
    step: beat.step,
    action: answerFor(beat, chance),
    shown: pick(['named', 'nameless']),
    count: pick([0, 2, 3]),
    team: pick([1, 2, 3]),
    player: pick([1, 2, 3]),
    on: pick([true, false]),
  };
}

function commandFor(view, chance) {
  if (view.shared?.beat && chance.pick([true, true, true, false]))
    return beatCommandFor(view, chance);
  const { pick } = chance;
  const { round, you, isHost, phase } = view;
  const likely = isHost
    ? { lobby: 'start', playing: pick(['pause', 'join']), reveal: 'next', ended: 'again' }[phase]
    : you
      ? you.play?.score.status === 'playing'
        ? 'move'
        : 'continue'
      : 'join';
  const any =
    'join leave start end again move hint hint continue reveal next rename remove restore unseat lock pause';
  return {
    type: pick([likely, likely, likely, likely, pick(any.split(' '))]),
    round,
    index: you?.play?.moves ?? 0,
    action: actionFor(view, chance),
    name: pick(NAMES),
    player: pick([1, 2, 3, 4, 5]),
    on: pick([true, false, false, false]),
  };
}

function expectSound(before, room) {
  expect(room.version).toBe(before.version + 1);
  const made = roomResults(room, 'host', before.resultCount);
  expect(made).toHaveLength(room.resultCount - before.resultCount);
  for (const { save, status } of made) {
    if (save === null && room.plan.pace === 'shared') continue;
    const game = GAMES.find(({ id }) => id === save.game);
    expect(game.view(load(game, JSON.stringify(save)).playthrough.state).status).toBe(status);
  }
  const names = room.players.map(({ name }) => name.normalize().toLowerCase());
  expect(new Set(names).size).toBe(names.length);

  const counts = ({ round, status }) =>
    round >= room.first &&
    (room.plan.pace === 'together' || room.phase === 'ended' || status !== 'playing');
  for (const { actor, id, points, records } of room.players) {
    const results = roomResults(room, actor).filter(
      (result) => result.player === id && counts(result),
    );
    const own = room.plan.pace === 'shared' ? records : results;
    expect(points).toBe(own.reduce((sum, result) => sum + result.points, 0));
  }
  const { players, total, number } = roomView(room, 'host');
  const isInRange = ({ progress, points }) =>
    progress >= 0 && progress <= 1 && points >= 0 && points <= 100 * total;
  expect(players.every(isInRange) && number >= 1 && number <= total).toBe(true);

  const { deal } = room.rounds[room.round];
  const isOpen = room.phase === 'playing' && room.plan.pace !== 'own';
  const answer = deal.word ?? deal.proverb;
  for (const actor of ACTORS) {
    // On one board, a player is shown their own guesses.
    const sent = JSON.stringify(roomView(room, actor), (key, value) =>
      key === 'you' && value?.may ? { ...value, answer: null, tried: [] } : value,
    );
    expect(sent).not.toMatch(/actor-|"seed"/);
    // Mangling can make the answer a clue or a title.
    if (
      isOpen &&
      JSON.stringify(room.plan).split(`"${answer}"`).length === 2 &&
      /^\p{L}{4}|Go on/u.test(answer ?? '')
    )
      expect(sent).not.toContain(`"${answer}"`);
  }
}

/** Gives the events that a room accepted of some messages, and counts the answers in `seen`. */
function sendMessages(opened, chance, seen) {
  let [room, at] = [opened, 0];
  const log = [];
  const views = new Map();
  for (let n = 0; n < MESSAGES_TO_A_ROOM; n++) {
    at += chance.pick([0, 10, 400]);
    const actor = chance.pick(ACTORS);
    const view = roomView(room, actor);
    const request = chance.sometimesMangled(4, { id: 'a', command: commandFor(view, chance) });
    const { success, output } = v.safeParse(Request, JSON.parse(JSON.stringify(request)));
    if (!success) seen.add('malformed');
    if (!success || output.command.type === 'delete') continue;
    const { command } = output;
    const isDue = at >= (roomDeadline(room) ?? Infinity) && chance.pick([true, false]);
    const event = isDue
      ? { type: 'timeout', actor: null, at }
      : prepareEvent(room, { ...command, actor, at }, () => `${n}`);
    const [refusal, after] = [roomRefusal(room, event), reduceRoom(room, event)];
    seen.add(refusal ?? event.type);
    expect(after === room).toBe(refusal !== null);
    if (refusal) continue;
    expectSound(room, after);
    if (event.type === 'move') {
      const key = `${view.you.id} ${view.round}`;
      views.set(key, [...(views.get(key) ?? []), view.you.play.view]);
      const predicted = predictView(view.game, views.get(key), event.action);
      if (predicted) expect(roomView(after, actor).you.play.view).toEqual(predicted);
    }
    log.push(JSON.stringify(event));
    room = after;
  }
  expect(log.map((entry) => JSON.parse(entry)).reduce(reduceRoom, opened)).toEqual(room);
}

function withSeed(seed, run) {
  try {
    run(chanceOf(seed));
  } catch (cause) {
    throw new Error(`Failed on "${seed}".`, { cause });
  }
}

const timeout = 30_000 + RUNS * 20;

test('a mangled plan is refused with a reason, or opens a room that starts', { timeout }, () => {
  const answers = new Set();
  for (let run = 0; run < RUNS; run++) {
    withSeed(`plan ${run}`, (chance) => {
      let room = open(chance.sometimesMangled(1, openingRequest(chance)), `deal ${run}`);
      answers.add(room !== undefined);
      for (const type of room ? ['join', 'start', 'end'] : []) {
        const before = room;
        room = reduceRoom(room, { type, name: 'Ann', actor: 'host', at: 1 });
        expectSound(before, room);
      }
    });
  }
  expect(answers.size).toBe(2);
});

test('a room refuses a message and is unchanged, or takes it and stays sound', { timeout }, () => {
  const seen = new Set();
  for (let run = 0; run < (2 * RUNS) / MESSAGES_TO_A_ROOM; run++) {
    withSeed(`room ${run}`, (chance) =>
      sendMessages(open(openingRequest(chance), `deal ${run}`), chance, seen),
    );
  }
  const expected =
    'malformed answer typing skip join leave move hint continue next again timeout out-of-date not-host';
  expect([...seen]).toEqual(expect.arrayContaining(expected.split(' ')));
});
