import { describe, expect, test, vi } from 'vitest';
import { BOX, KIWI, roomOf, seeds, SIMON } from '../../test/room.ts';
import { isMember, isSameName, prepareEvent, roomRefusal } from './index.ts';

const TWO = [{ ...KIWI, rounds: 2 }];
const THREE = ['ann', 'bob', 'cy'];
const WORDS = Array.from({ length: 30 }, (_, n) => ({ text: `word${n}`, clue: `Clue ${n}` }));
const SPELL = {
  game: 'spell',
  rounds: 30,
  inOrder: true,
  options: { prompt: 'clue' },
  entries: WORDS,
};
const spelt = (count) => WORDS.slice(0, count).map(({ text }) => ({ type: 'answer', text }));
const standings = (driver, actor?) =>
  driver.view(actor).players.map(({ name, points, place }) => `${name} ${points} ${place}`);
const podium = () =>
  roomOf([KIWI], {}, THREE).start().guess('ann', 'kiw').guess('bob', 'zkiw').do('host', 'end');

describe('a result belongs to its round', () => {
  test('a player who leaves and comes back has the same seat, points and results', () => {
    const driver = roomOf(TWO).start().guess('ann', 'kiw').guess('bob', 'zkiw').do('ann', 'leave');
    expect(driver.view()).toMatchObject({
      playerCount: 1,
      players: [{ id: 1, left: true, points: 100, place: 1 }, { left: false }],
      gone: [{ id: 1, name: 'ann', removed: false }],
    });
    driver.do('host', 'next', { round: 0 }).do('new phone', 'join', { name: 'Ann' });
    expect(driver.view('new phone').you).toMatchObject({ id: 1, points: 100, play: { moves: 0 } });
    expect(driver.results('new phone')).toMatchObject([{ player: 1, round: 0 }]);
    expect(driver.view().gone).toEqual([]);
  });

  test('the next person on a device gets a seat of their own', () => {
    const driver = podium().do('ann', 'leave').do('ann', 'join', { name: 'Di' });
    expect(driver.view('ann').you).toMatchObject({ id: 4, points: 0 });
    expect(driver.try('host', 'rename', { player: 4, name: 'Ann' })).toBe('name-taken');
    driver.do('host', 'remove', { player: 1 });
    expect(driver.view('ann').removed).toBe(false);
  });

  test('one who finishes and leaves is scored at the reveal, and may collect the result then', () => {
    const driver = roomOf(TWO).start().guess('ann', 'kiw').do('ann', 'leave');
    expect(driver.view('ann')).toMatchObject({
      you: null,
      dueResult: { player: 1, round: 0, game: 'word', status: 'won', points: 100, helped: false },
    });
    expect([driver.results('ann'), driver.view('bob').dueResult]).toEqual([[], null]);
    expect([isMember(driver.room, 'ann'), isMember(driver.room, 'cy')]).toEqual([true, false]);
    driver.guess('bob', 'zkiw');
    expect(driver.view('ann').dueResult).toBeNull();
    expect(driver.results('ann')).toMatchObject([{ status: 'won', points: 100 }]);
    expect(standings(driver)).toEqual(['ann 100 1', 'bob 88 2']);
  });

  test('playing again keeps the first match, and the names of those who left it', () => {
    const driver = podium().do('bob', 'leave');
    driver.do('host', 'again', { rounds: driver.room.rounds }).do('host', 'end');
    expect(driver.results().map(({ match, player }) => [match, player].join())).toEqual([
      '1,1',
      '1,2',
      '1,3',
      '2,1',
      '2,3',
    ]);
    expect(driver.view()).toMatchObject({ match: 2, rankedCount: 2, gone: [{ name: 'bob' }] });
  });

  test('the podium stands when its winner leaves, and not when they are removed', () => {
    const driver = podium().do('ann', 'leave');
    expect(standings(driver, 'bob')).toEqual(['ann 100 1', 'bob 88 2', 'cy 0 3']);
    expect(driver.view('bob').rankedCount).toBe(3);
    expect(standings(driver.do('host', 'remove', { player: 1 }))).toEqual(['bob 88 1', 'cy 0 2']);
    expect(driver.do('host', 'restore', { player: 1 }).view().players[0]).toMatchObject({
      left: true,
      place: 1,
    });
  });

  test('equal points are equal places, however slow or late', () => {
    const driver = roomOf([KIWI]).start().guess('ann', 'kiw').wait(900);
    driver.do('cy', 'join', { name: 'cy' }).guess('cy', 'kiw').guess('bob', 'zkiw');
    expect(standings(driver)).toEqual(['ann 100 1', 'bob 88 3', 'cy 100 1']);
    expect(driver.view().players.map(({ result }) => result.place)).toEqual([1, 3, 1]);
  });
});

describe('the host', () => {
  test('undoes a removal, and the player has lost nothing', () => {
    const driver = roomOf(TWO).start().guess('ann', 'kz').do('host', 'remove', { player: 1 });
    expect(driver.view().gone).toEqual([{ id: 1, name: 'ann', removed: true }]);
    expect(driver.try('host', 'restore', { player: 2 })).toBe('no-such-player');
    driver.do('cy', 'join', { name: 'Ann' });
    expect(driver.try('host', 'restore', { player: 1 })).toBe('name-taken');
    driver.do('cy', 'leave').do('host', 'restore', { player: 1 });
    expect(driver.view('ann')).toMatchObject({ removed: false, you: { play: { moves: 2 } } });
  });

  test('unseats someone who is away: the round goes on, and the name can be joined again', () => {
    const driver = roomOf(TWO).start().guess('ann', 'k').guess('bob', 'kiw');
    expect(driver.do('host', 'unseat', { player: 1 }).view().phase).toBe('reveal');
    driver.do('new phone', 'join', { name: 'ann' });
    expect(driver.try('ann', 'leave')).toBe('not-a-player');
    expect(driver.view('new phone').you.id).toBe(1);
  });

  test('is dealt new rounds only for a "Play again" that will be accepted', () => {
    const again = (room, actor, newSeed) =>
      prepareEvent(room, { type: 'again', actor, at: 9 }, newSeed);
    const newSeed = vi.fn(seeds());
    const { room: empty } = roomOf([BOX], {}, []).do('host', 'end');
    expect(roomRefusal(empty, again(empty, 'host', newSeed))).toBe('no-players');
    const { room } = podium();
    expect(roomRefusal(room, again(room, 'ann', newSeed))).toBe('not-host');
    expect(newSeed).not.toHaveBeenCalled();
    expect(roomRefusal(room, again(room, 'host', newSeed))).toBeNull();
  });

  test('has a room that keeps 300 seats, and the last 100 removals', () => {
    const driver = roomOf(TWO, {}, ['ann']).start();
    for (let n = 1; n < 300; n++)
      driver
        .do('x', 'join', { name: `p${n}` })
        .guess('x', 'k')
        .do('x', 'leave');
    expect(driver.try('x', 'join', { name: 'New' })).toBe('full');
    driver.do('x', 'join', { name: 'p299' });
    for (let player = 2; player <= 102; player++) driver.do('host', 'remove', { player });
    expect(driver.try('host', 'restore', { player: 2 })).toBe('no-such-player');
    driver.do('host', 'restore', { player: 3 });
  });
});

describe('at their own pace', () => {
  const lesson = (format?) => roomOf([SPELL], { pace: 'own' }, THREE, format).start();

  test('the end scores a half-done round for what was done, even of one who left', () => {
    const driver = lesson()
      .move('ann', ...spelt(12))
      .move('bob', ...spelt(3))
      .do('bob', 'leave');
    expect(driver.view()).toMatchObject({ totals: { spell: 30 }, reportSpoils: true });
    expect(driver.do('host', 'end').view().reportSpoils).toBe(false);
    expect(standings(driver)).toEqual(['ann 80 null', 'bob 20 null', 'cy 0 null']);
    expect(driver.results('bob')).toMatchObject([{ status: 'playing', points: 20 }]);
  });

  test('a pupil who left goes on where they were', () => {
    const driver = lesson()
      .move('ann', ...spelt(2))
      .do('ann', 'leave');
    expect(driver.do('tablet', 'join', { name: 'ann' }).play('tablet').view.clue).toBe('Clue 2');
  });

  test('the host is sent only what is new, and the room keeps one result for a round', () => {
    const driver = lesson()
      .move('ann', ...spelt(5))
      .move('bob', ...spelt(5));
    const from = driver.room.resultCount;
    expect(driver.move('cy', ...spelt(1)).results('host', from)).toMatchObject([
      { player: 3, position: 10 },
    ]);
    expect(driver.room.players.map(({ results }) => results.length)).toEqual([1, 1, 1]);
  });

  test('format 1 keeps its rules', () => {
    const driver = lesson(1).move('ann', { type: 'hint' }, ...spelt(12));
    expect(driver.try('ann', 'leave')).toBe('not-now');
    expect(driver.try('host', 'unseat', { player: 1 })).toBe('not-now');
    driver.do('di', 'join', { name: '\u0430nn' }).do('ed', 'join', { name: '\u2800' });
    expect(driver.do('host', 'end').view('ann').you).toMatchObject({
      points: 0,
      play: { helped: false },
    });
  });
});

describe('help', () => {
  test("is marked after Spell it's hint, which halves that word alone", () => {
    const driver = roomOf([{ ...SPELL, rounds: 2 }], { pace: 'own' }).start();
    expect(driver.play('ann')).toMatchObject({ helped: false, hintCost: 'word' });
    expect(driver.try('ann', 'hint', { round: 0 })).toBe('no-hint');
    driver.move('ann', { type: 'hint' }, ...spelt(2));
    expect(driver.results('ann')).toMatchObject([{ helped: true, points: 75 }]);
  });

  test('says its cost beforehand', () => {
    const driver = roomOf([KIWI]).start();
    expect(driver.play('ann').hintCost).toBe('round');
    expect(driver.do('ann', 'hint', { round: 0 }).play('ann').hintCost).toBe('paid');
    expect(roomOf([KIWI], { hints: false }).start().play('ann').hintCost).toBeNull();
  });

  test('in Simon is no hint, nor a playback that a pause shows twice', () => {
    const driver = roomOf([SIMON]).start();
    expect([driver.try('ann', 'hint', { round: 0 }), driver.play('ann').hintCost]).toEqual([
      'no-hint',
      null,
    ]);
    const [{ pad }] = driver.move('ann', { type: 'next' }).play('ann').view.cues;
    driver.move('ann', ...['shown', 'pause', 'next', 'shown'].map((type) => ({ type })));
    driver.move('ann', { type: 'press', pad }).do('host', 'end');
    expect(driver.results('ann')).toMatchObject([{ helped: false, points: 13 }]);
    roomOf([SIMON], {}, ['ann'], 1).start().do('ann', 'hint', { round: 0 });
  });
});

const flag = (region) =>
  `🏴${String.fromCodePoint(
    ...Buffer.from(region)
      .toJSON()
      .data.map((code) => code + 0xe0000),
    0xe007f,
  )}`;

test.each([
  ['Anna', '\u0410nna', true],
  ['Anna', 'Anna\u2800', true],
  ['Anna', 'Ａｎｎａ', true],
  ['ANNA', '\u0391\u039d\u039d\u0391', true],
  ["O'Neil", 'O’Neil', true],
  ['Нина', 'нина', true],
  ['Zoe', 'Zoë', false],
  ['Нина', 'Nina', false],
  [flag('gbsct'), flag('gbwls'), false],
])('%j and %j are one name: %s', (one, other, isSame) => {
  expect(isSameName(one, other)).toBe(isSame);
  const driver = roomOf([KIWI], {}, [one]);
  expect(driver.try('other', 'join', { name: other })).toBe(isSame ? 'name-taken' : null);
});
