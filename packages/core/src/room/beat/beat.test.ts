import { describe, expect, test } from 'vitest';
import { BOX, KIWI, planOf, roomOf, seeds } from '../../../test/room.ts';
import { load } from '../../save.ts';
import { shutTheBox } from '../../shut-the-box/index.ts';
import { spell, spellResults } from '../../spell/index.ts';
import { dealRounds, prepareEvent, roomDeadline, roomGames } from '../index.ts';

const TEXT = 'A rolling stone gathers no moss.';
const MOSS = {
  game: 'proverb',
  rounds: 1,
  entries: [{ text: TEXT, meaning: 'Wanderers own little.' }],
};
const SIMON = { game: 'simon', rounds: 1 };
const WORDS = [
  { text: 'believe', clue: 'Think true' },
  { text: 'accident', clue: 'A mishap' },
];
const BEE = {
  game: 'spell',
  rounds: 2,
  inOrder: true,
  options: { prompt: 'clue' },
  entries: WORDS,
};
const THREE = ['ann', 'bob', 'cy'];
const PASS = { type: 'pass' };
const guess = (text) => ({ type: 'guess', text });
const letter = (key) => ({ type: 'letter', letter: key });

function lobbyOf(parts, settings = {}, players?) {
  const driver = roomOf(parts, { pace: 'shared', ...settings }, players);
  const beat = (actor?) => driver.view(actor).shared.beat;
  const named = () => ({ round: driver.view().round, beat: beat().number });
  return Object.assign(driver, {
    beat,
    you: (actor) => beat(actor).you,
    stage: () => `${beat().step} ${beat().number}`,
    marks: () => beat().rows.map(({ mark }) => mark),
    points: () => driver.view().players.map(({ points }) => points),
    tryAnswer: (actor, action) => driver.try(actor, 'answer', { ...named(), action }),
    answer: (actor, action) => driver.do(actor, 'answer', { ...named(), action }),
    type: (actor) => driver.do(actor, 'typing', named()),
    timeOut: () => driver.wait(roomDeadline(driver.room) - driver.at).do(null, 'timeout'),
    /** Answers for the players in order, and goes on past the outcome. */
    round(...actions) {
      for (const [n, action] of actions.entries()) if (action) driver.answer(THREE[n], action);
      return driver.timeOut();
    },
    /** The board's shown letters, and `fill` for the rest. */
    fitting: (fill) =>
      beat()
        .board.cells.map(({ kind, char }) => (kind === 'hidden' ? fill : (char ?? ' ')))
        .join('')
        .trim()
        .replaceAll(/ +/g, ' '),
  });
}

/** A room whose first beat has begun. */
const boardOf = (parts, settings?, players?) => lobbyOf(parts, settings, players).start().timeOut();

describe('the beat', () => {
  test('runs by itself from the intro to the podium', () => {
    const driver = lobbyOf([KIWI, KIWI]).start();
    expect([driver.stage(), driver.tryAnswer('ann', PASS)]).toEqual(['intro 1', 'out-of-date']);
    expect(driver.timeOut().answer('ann', guess('kiwi')).beat()).toMatchObject({
      step: 'answer',
      locked: 1,
      expected: 2,
    });
    expect(driver.answer('bob', letter('i')).stage()).toBe('outcome 1');
    expect(driver.timeOut().beat('ann')).toMatchObject({
      number: 2,
      worth: 85,
      you: { status: 'done', may: [] },
    });
    expect(driver.answer('bob', guess('KIWI')).timeOut().view('bob')).toMatchObject({
      phase: 'reveal',
      reveal: { answer: 'kiwi' },
      you: { points: 89, place: 2, play: null, result: { points: 89, figure: 2, status: 'won' } },
      shared: { beat: { board: { letters: ['k', 'i', 'w', 'i'] } } },
    });
    expect(driver.timeOut().stage()).toBe('intro 1');
    driver.timeOut().round(guess('kiwi'), guess('kiwi'));
    expect(driver.view().players).toMatchObject([{ placeBefore: 1 }, { placeBefore: 2 }]);
    expect(driver.timeOut().view()).toMatchObject({
      phase: 'ended',
      deadline: null,
      shared: { beat: null },
    });
    driver.do('host', 'again', { rounds: driver.room.rounds });
    expect([driver.stage(), driver.points()]).toEqual(['intro 1', [0, 0]]);
  });

  test('seals an answer: whatever it is, everyone else sees the same', () => {
    const seen = [guess(TEXT), guess(TEXT.slice(1)), guess('Wrong'), PASS].map((action) => {
      const driver = boardOf([MOSS]).answer('ann', action);
      expect(driver.you('ann')).toMatchObject({ answer: action, mark: null, points: 0 });
      return JSON.stringify(['host', 'bob', 'stranger'].map((actor) => driver.view(actor)));
    });
    expect(new Set(seen).size).toBe(1);
    expect(boardOf([MOSS]).view('stranger').shared.beat).toBeNull();
  });

  test('refuses a bad or late answer with its reason, at no cost', () => {
    const driver = boardOf([MOSS], {}, THREE);
    const cell = (kind) => ({
      type: 'cell',
      index: driver.beat().board.cells.findIndex((each) => each.kind === kind),
    });
    const bad = [
      null,
      letter('e'),
      cell('empty'),
      cell('shown'),
      guess('?'),
      guess('a'.repeat(301)),
    ];
    expect(bad.map((action) => driver.tryAnswer('ann', action))).toEqual([
      'malformed',
      'malformed',
      'empty-cell',
      'already-shown',
      'no-letters',
      'too-long',
    ]);
    expect(driver.answer('ann', guess(TEXT)).tryAnswer('ann', PASS)).toBe('already-answered');
    expect(driver.do('host', 'pause', { on: true }).tryAnswer('bob', PASS)).toBe('paused');
    expect(driver.do('host', 'pause', { on: false }).wait(18_000).tryAnswer('bob', PASS)).toBe(
      'time-up',
    );
    expect(driver.timeOut().tryAnswer('bob', PASS)).toBe('time-up');
    expect(driver.timeOut().try('bob', 'answer', { round: 0, beat: 1, action: PASS })).toBe(
      'time-up',
    );
    expect(driver.tryAnswer('ann', PASS)).toBe('nothing-to-answer');
    expect(roomOf([KIWI]).start().try('ann', 'answer', { round: 0, beat: 1, action: PASS })).toBe(
      'out-of-date',
    );
    const event = { type: 'answer', action: { ...PASS, stray: 1 } };
    expect(prepareEvent(driver.room, event, seeds()).action).toEqual(PASS);
  });

  test('waits once for someone who is typing, and for nobody else', () => {
    const driver = boardOf([MOSS], {}, THREE).type('ann').type('bob').timeOut();
    expect(driver.beat()).toMatchObject({
      step: 'answer',
      overtime: true,
      ms: 10_000,
      expected: 2,
    });
    expect(driver.answer('ann', guess(TEXT)).answer('bob', PASS).marks()).toEqual([
      'has-it',
      'passed',
      'missed',
    ]);
    expect(driver.timeOut().type('bob').timeOut().timeOut().stage()).toBe('outcome 2');
    expect(driver.you('bob').idle).toBe(false);
  });

  test('waits in full for a drop-out once, then briefly, then not at all', () => {
    const driver = boardOf([MOSS]);
    const waits = [1, 2, 3].map(() => {
      const { step, ms } = driver.answer('ann', PASS).beat();
      if (step === 'answer') driver.timeOut();
      driver.timeOut();
      return step === 'answer' ? ms : 0;
    });
    expect([waits, driver.you('bob').idle]).toEqual([[18_000, 6000, 0], true]);
    expect(driver.do('bob', 'here').answer('ann', PASS).beat()).toMatchObject({
      step: 'answer',
      ms: 18_000,
    });
    expect(driver.do('bob', 'leave').stage()).toBe('outcome 4');
  });

  test('gives its full time when everyone is idle, and ends a round that only drop-outs are left in', () => {
    const driver = boardOf([MOSS]).timeOut().timeOut().timeOut().timeOut();
    expect(driver.beat()).toMatchObject({ number: 3, step: 'answer', ms: 18_000 });
    expect(driver.round(guess(TEXT)).view().phase).toBe('reveal');
  });

  test('lets a latecomer answer, but waits for them only from the next beat', () => {
    const driver = boardOf([MOSS]).do('cy', 'join', { name: 'cy' });
    expect(driver.you('cy').may).toEqual(['cell', 'guess', 'pass']);
    expect(driver.round(PASS, PASS).answer('ann', PASS).answer('bob', PASS).beat()).toMatchObject({
      step: 'answer',
      ms: 18_000,
    });
  });

  test('counts the locked answer of one who leaves, and of a round that the host ends', () => {
    const driver = boardOf([MOSS], {}, THREE).answer('ann', guess(TEXT)).do('ann', 'leave');
    expect(driver.answer('bob', guess(TEXT)).do('host', 'end').points()).toEqual([100, 100, 0]);
  });

  test('can wait for the host, who may hand the steering to a phone', () => {
    const driver = boardOf([KIWI, KIWI], { auto: false })
      .answer('ann', guess('kiwi'))
      .answer('bob', guess('kiwi'));
    const skip = { round: 0, beat: 1, step: 'outcome' };
    expect([driver.view().deadline, driver.try('ann', 'skip', skip)]).toEqual([null, 'not-host']);
    driver.do('host', 'steer', { player: 1, on: true }).do('ann', 'skip', skip);
    expect(driver.view('ann')).toMatchObject({
      phase: 'reveal',
      deadline: null,
      shared: { maySteer: true },
    });
    expect([driver.try('ann', 'skip', skip), driver.try('ann', 'remove', { player: 2 })]).toEqual([
      'out-of-date',
      'not-host',
    ]);
    expect(driver.do('ann', 'auto', { on: true }).view().deadline).not.toBeNull();
    expect(driver.do('ann', 'pause', { on: true }).view().deadline).toBeNull();
    driver.do('ann', 'next', { round: 0 }).do('ann', 'leave').do('cy', 'join', { name: 'ann' });
    expect(driver.view('cy')).toMatchObject({ paused: false, shared: { maySteer: false } });
  });

  test("keeps a player's view the same size in any room", () => {
    const sizes = [30, 100].map((count) => {
      const names = Array.from({ length: count }, (_, n) => `p${100 + n}`);
      const driver = boardOf([KIWI], {}, names);
      for (const [n, name] of names.entries())
        driver.answer(name, guess(`abc${'defghijklm'[n % 10]}`));
      return JSON.stringify(driver.view('p100')).length;
    });
    expect(sizes[1] / sizes[0]).toBeLessThan(1.05);
  });
});

describe('the proverb', () => {
  test('turns a fixed share of cells, those asked for first, and adds the meaning late', () => {
    const driver = boardOf([MOSS]);
    const hidden = () =>
      driver.beat().board.cells.flatMap(({ kind }, at) => (kind === 'hidden' ? [at] : []));
    const index = hidden().at(-1);
    const seen = [1, 2, 3, 4, 5].map((beat) => {
      const before = `${hidden().length} ${driver.beat().board.meaning !== null}`;
      if (beat === 5)
        expect(driver.tryAnswer('ann', { type: 'cell', index: hidden()[0] })).toBe('last-beat');
      driver.round(beat === 1 ? { type: 'cell', index } : PASS, PASS);
      if (beat === 1) expect(driver.beat().board.turned[0]).toBe(index);
      return before;
    });
    expect(seen).toEqual(['21 false', '16 false', '11 false', '6 true', '1 true']);
    expect([driver.view().phase, hidden()]).toEqual(['reveal', []]);
  });

  test('shows a wrong guess that fits, and bars the next', () => {
    const driver = boardOf([MOSS], {}, THREE);
    const fitting = driver.fitting('z');
    driver.round(guess(fitting), guess('No fit'), guess(TEXT));
    expect(driver.marks()).toEqual(['wrong', 'wrong', 'has-it']);
    expect(driver.beat().guesses).toEqual([{ text: fitting, count: 1, names: ['ann'] }]);
    expect([driver.you('ann').may, driver.tryAnswer('ann', guess(TEXT))]).toEqual([
      ['cell', 'pass'],
      'barred',
    ]);
    expect(
      driver.do('host', 'wrong-guesses', { shown: 'nameless' }).beat().guesses[0].names,
    ).toEqual([]);
    expect(driver.marks()).toEqual(['answered', 'answered', 'has-it']);
    expect(driver.do('host', 'wrong-guesses', { shown: 'hidden' }).beat().guesses).toEqual([]);
    expect(driver.round(PASS, PASS).tryAnswer('ann', guess(fitting))).toBe('already-tried');
  });

  test('holds back a wrong guess that would give the answer away', () => {
    const driver = boardOf([MOSS]);
    const blanks = driver.fitting('_');
    const wrongAt = [blanks.indexOf('_'), blanks.lastIndexOf('_')];
    const close = TEXT.replace(/./g, (char, at) => (wrongAt.includes(at) ? 'z' : char));
    expect(driver.round(guess(close), PASS).beat().guesses).toEqual([]);
    expect(driver.do('host', 'reveal', { round: 0 }).beat().guesses).toMatchObject([
      { text: close },
    ]);
  });

  test('lets one slip be put right once at no cost, and shows it as "has it"', () => {
    const slip = guess(TEXT.replace('stone', 'stoen'));
    const driver = boardOf([MOSS], {}, THREE).round(slip, slip, slip);
    expect([driver.marks(), driver.you('ann').mark]).toEqual([
      ['has-it', 'has-it', 'has-it'],
      'nearly',
    ]);
    expect(JSON.stringify(driver.view())).not.toContain('stoen');
    driver.round(guess(TEXT), guess(TEXT.replace('moss', 'mos')), PASS);
    expect(driver.you('bob').mark).toBe('wrong');
    expect(driver.do('host', 'end').points()).toEqual([100, 50, 50]);
  });

  test('plays one more beat for a slip in the last', () => {
    const driver = boardOf([MOSS]);
    for (let beat = 1; beat < 5; beat++) driver.round(PASS, PASS);
    driver.round(guess(TEXT.slice(1)), PASS);
    expect([driver.stage(), driver.you('bob').may]).toEqual(['answer 6', []]);
    expect(driver.round(guess(TEXT)).points()).toEqual([40, 0]);
  });

  test('gives each who answered a result by its points, unfinished if the round was cut short', () => {
    const driver = boardOf([MOSS], {}, THREE);
    driver.answer('ann', guess(TEXT)).answer('bob', PASS);
    expect(driver.view('ann').dueResult).toMatchObject({ status: 'playing', points: 0 });
    driver.timeOut();
    expect(driver.view('ann').dueResult).toMatchObject({ status: 'won', points: 100 });
    expect(driver.do('host', 'end').results()).toMatchObject([
      { player: 1, game: 'proverb', status: 'won', points: 100, save: null },
      { player: 2, status: 'playing' },
    ]);
  });

  test('gives a helping hand the meaning, first letters and one forgiven guess', () => {
    const driver = boardOf([MOSS]).do('host', 'hand', { player: 1, on: true });
    const { cells, meaning } = driver.you('ann').hint;
    expect(cells.map(({ char }) => char ?? '').join('')).toMatch(/^A.*r.*s.*g.*n.*m/);
    expect([meaning, driver.you('bob').hint]).toEqual(['Wanderers own little.', null]);
    const between = boardOf([MOSS]).do('host', 'hand', { player: 1, on: true }).timeOut();
    expect([between.stage(), between.you('ann').hint.meaning]).toEqual(['outcome 1', meaning]);
    expect(driver.round(guess('One'), PASS).you('ann')).toMatchObject({
      mark: 'forgiven',
      barred: false,
    });
    expect(driver.round(guess('Two'), PASS).you('ann')).toMatchObject({
      mark: 'wrong',
      barred: true,
    });
  });
});

describe('the word', () => {
  test('plays two letters a beat, one of them there, and never the last', () => {
    const driver = boardOf([{ ...KIWI, options: {} }], {}, THREE);
    expect([letter('?'), guess('kiwis')].map((action) => driver.tryAnswer('ann', action))).toEqual([
      'not-a-letter',
      'does-not-fit',
    ]);
    expect(driver.round(letter('z'), letter('Z'), letter('i')).beat().board).toMatchObject({
      played: ['z', 'i'],
      misses: ['z'],
      letters: [null, 'i', null, 'i'],
    });
    expect([
      driver.tryAnswer('ann', letter('i')),
      driver.you('cy').mark,
      driver.marks()[2],
    ]).toEqual(['already-tried', 'found', 'asked']);
    driver
      .round(letter('k'), letter('k'), letter('w'))
      .round(letter('w'), letter('w'), letter('w'));
    expect(driver.beat().board.letters).toEqual(['k', 'i', null, 'i']);
    expect(driver.do('host', 'end').points()).toEqual([8, 8, 8]);
  });

  test('gives a helping hand the first hidden letter', () => {
    const driver = boardOf([KIWI]).do('host', 'hand', { player: 1, on: true });
    expect(driver.you('ann').hint).toEqual({ letters: ['k', null, null, null] });
  });
});

describe('Shut the Box', () => {
  function playOut(driver, actors) {
    while (driver.view().phase === 'playing') {
      const due = actors.filter((actor) => driver.you(actor).may.length > 0);
      for (const actor of due)
        driver.answer(actor, { type: 'shut', tiles: driver.you(actor).choices[0] });
      driver.timeOut();
    }
    return driver;
  }

  test('gives all the same dice, scores the box, and shows the best play at the end', () => {
    expect(lobbyOf([BOX]).start().beat('ann')).toMatchObject({
      board: { dice: [] },
      you: { dice: [] },
    });
    const driver = boardOf([BOX]);
    expect(driver.you('ann').dice).toEqual(driver.beat().board.dice);
    expect(
      [PASS, { type: 'shut', tiles: [8, 9] }].map((action) => driver.tryAnswer('ann', action)),
    ).toEqual(['malformed', 'wrong-sum']);
    const { board, rows } = playOut(driver, ['ann', 'bob']).beat();
    expect(rows[0].points).toBe(Math.round(100 - (100 * rows[0].score) / 45));
    expect(board.best.score).toBeLessThanOrEqual(rows[0].score);
    const shut = board.best.turns.flatMap(({ tiles }) => tiles);
    expect([...shut, ...board.best.open].sort((a, b) => a - b)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    const [{ save, points }] = driver.results('ann');
    expect([shutTheBox.view(load(shutTheBox, save).playthrough.state).score, points]).toEqual([
      rows[0].score,
      rows[0].points,
    ]);
  });

  test('plays a missed roll for no points, and catches a latecomer up', () => {
    const driver = boardOf([BOX]);
    driver
      .answer('ann', { type: 'shut', tiles: driver.you('ann').choices[0] })
      .timeOut()
      .do('cy', 'join', { name: 'cy' });
    const [, bob, cy] = driver.beat().rows;
    expect([bob.points, bob.open.length < 9, cy.open]).toEqual([0, true, bob.open]);
    expect(
      playOut(driver, THREE)
        .results()
        .map(({ save }) => save !== null),
    ).toEqual([true, false, false]);
  });

  test('gives a helping hand the sums and the best cards', () => {
    const driver = boardOf([BOX], { ownSums: true }).do('host', 'hand', { player: 1, on: true });
    expect([driver.you('ann').sums, driver.you('bob').sums]).toEqual([true, false]);
    expect(driver.you('ann').choices).toContainEqual(driver.you('ann').hint.tiles);
  });
});

describe('Simon', () => {
  test('plays eight longer sequences, with nobody out, and one slip forgiven to a helping hand', () => {
    const driver = boardOf([SIMON], {}, THREE).do('host', 'hand', { player: 3, on: true });
    const lengths = [];
    while (driver.view().phase === 'playing') {
      const pads = driver.beat().board.cues.map(({ pad }) => pad);
      const slipped = {
        type: 'pads',
        pads: [pads[0] === 'red' ? 'blue' : 'red', ...pads.slice(1)],
      };
      expect(driver.timeOut().beat().board).toMatchObject({ cues: [], sequence: null });
      expect(driver.tryAnswer('ann', { type: 'pads', pads: [...pads, 'red'] })).toBe('too-long');
      driver.round({ type: 'pads', pads }, { type: 'pads', pads: pads.slice(0, 2) }, slipped);
      lengths.push(pads.length);
    }
    expect([lengths, driver.points()]).toEqual([
      [3, 4, 5, 6, 7, 8, 9, 10],
      [100, 25, 13],
    ]);
  });

  test('shows a sequence from its start after a pause', () => {
    const driver = boardOf([SIMON])
      .wait(900)
      .do('host', 'pause', { on: true })
      .wait(50)
      .do('host', 'pause', { on: false });
    expect(driver.beat()).toMatchObject({ step: 'watch', startedAt: driver.at });
  });
});

describe('a spelling bee', () => {
  test('shows how many were right, and slips without names, and reports what each typed', () => {
    const driver = boardOf([BEE], {}, THREE);
    expect(JSON.stringify(driver.view('ann'))).not.toMatch(/believe|accident|mishap/);
    driver
      .answer('ann', guess('believe'))
      .answer('bob', guess('beleive'))
      .answer('cy', guess('poo'));
    expect(driver.beat()).toMatchObject({
      board: { spelt: [{ word: 'believe', right: 1, of: 3 }] },
      guesses: [{ text: 'beleive', count: 1, names: [] }],
      rows: THREE.map(() => ({ mark: 'answered', points: null })),
    });
    driver.do('di', 'join', { name: 'di' }).timeOut().answer('di', guess('accident'));
    expect(driver.round(guess('accident'), PASS, PASS).points()).toEqual([100, 0, 0, 50]);
    const typed = ({ save }) =>
      spellResults(load(spell, save).playthrough.state).map((word) => word.typed[0]);
    expect(driver.results().map(typed)).toEqual([
      ['believe', 'accident'],
      ['beleive', ''],
      ['poo', ''],
      ['accident'],
    ]);
  });

  test('shows a word to look at, and then covers it', () => {
    const driver = boardOf([{ ...BEE, options: { prompt: 'look' } }]);
    expect([driver.stage(), driver.beat().board.word]).toEqual(['watch 1', 'believe']);
    expect(driver.timeOut().beat().board.word).toBeNull();
  });

  test("forgives a helping hand one slip, which the teacher's report still shows", () => {
    const driver = boardOf([BEE]).do('host', 'hand', { player: 1, on: true });
    expect(driver.you('ann').hint.letters[0]).toBe('b');
    driver.round(guess('beleive'), PASS).round(guess('acident'), PASS);
    expect(driver.results('ann')).toMatchObject([
      { points: 50, helped: true, status: 'lost', figure: 0 },
    ]);
  });

  test('has rounds of up to five words', () => {
    const rounds = dealRounds(planOf([{ ...BEE, rounds: 12 }], { pace: 'shared' }), seeds());
    expect(rounds.map(({ deal }) => deal.words.length)).toEqual([4, 4, 4]);
    expect(roomGames().filter(({ onOneBoard }) => onOneBoard)).toHaveLength(5);
  });
});

test('teams score the mean of those who began each round, and are final at the podium', () => {
  const driver = lobbyOf([KIWI], {}, THREE);
  expect([1, 7].map((count) => driver.try('host', 'teams', { count }))).toEqual([
    'no-such-team',
    'no-such-team',
  ]);
  driver.do('host', 'teams', { count: 2 }).start().timeOut().do('di', 'join', { name: 'di' });
  expect(driver.view().players.map(({ team }) => team)).toEqual([1, 2, 1, 2]);
  expect(driver.try('host', 'team', { player: 1, team: 3 })).toBe('no-such-team');
  driver.round(guess('kiwi'), guess('kiwi'), PASS).do('host', 'end').do('bob', 'leave');
  expect(driver.view('ann').shared.teams).toMatchObject([
    { team: 1, points: 50, place: 2 },
    { team: 2, points: 100, place: 1 },
  ]);
  expect(driver.try('host', 'teams', { count: 0 })).toBe('not-now');
});

test.each([
  ['named', 'wildest-guesses'],
  ['nameless', 'good-sport'],
])('everyone gets an award that is true, with wrong guesses %s', (wrongGuesses, forWrong) => {
  const driver = boardOf([KIWI], { wrongGuesses }, [...THREE, 'di']).answer('di', PASS);
  driver.round(guess('kiwi'), letter('i'), guess('pear')).answer('di', guess('kiwi'));
  expect(driver.view().players[0].award).toBeNull();
  expect(
    driver
      .do('host', 'end')
      .view()
      .players.map(({ award }) => award),
  ).toMatchObject([
    { kind: 'boldest-guess', figure: 100 },
    { kind: 'letter-finder', figure: 1 },
    { kind: forWrong },
    { kind: 'best-round', figure: 85, game: 'word' },
  ]);
});
