import { begin, play, proverb, simon, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';
import { spell } from '@parlour/core/spell';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import fixtures from '../../../fixtures/challenges-2.json';
import { packChallenge, unpackChallenge } from '../../../test/challenges.ts';
import { finishedRound } from '../../../test/finished-rounds.js';
import { clearStorage, putInOutbox, putRecord } from '../../../test/storage.ts';
import { entries } from '../../catalog/games.ts';
import { roundData } from '../../storage/round.ts';
import { pack } from '../links/packing.ts';
import { sidesOf, verdictOf } from './comparison.tsx';
import { dailyNote, duelOfReply, openChallenge } from './source.tsx';

const TODAY = '2027-01-05';
const played = (game, deal, actions) =>
  actions.reduce((sofar, action) => play(game, sofar, action), begin(game, deal));
const guesses = (letters) => Array.from(letters, (letter) => ({ type: 'guess', letter }));
const solved = (deal) => ({ playthrough: played(word, deal, guesses(deal.word)), helped: false });
const open = (challenge) => openChallenge(word, packChallenge(word, challenge), entries.word);
const dailyWord = (day, language) => dailySet(day, language).word;
const KIWI = word.deal('', { words: ['kiwi'], mode: 'classic' });

function storeDaily(playthrough) {
  const round = {
    id: 'own',
    origin: { kind: 'daily', key: TODAY },
    startedOn: TODAY,
    helped: false,
  };
  putRecord(`round:word:daily:${TODAY}`, roundData(word, { ...round, playthrough }));
}

/** Files a round as a result of this player's. */
function storeResult({ playthrough, helped }, day) {
  const round = finishedRound(word, 'own', { day, helped });
  putInOutbox([{ ...round, ...roundData(word, { ...round, playthrough }) }]);
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${TODAY}T12:00`) });
  await clearStorage();
});
afterEach(() => vi.useRealTimers());

describe('a link', () => {
  const reopened = (challenge) => unpackChallenge(word, packChallenge(word, challenge)).value;

  test.each(fixtures)('of version 2 opens whole: $save.game', async ({ link, save, ...fields }) => {
    const game = await entries[save.game].loadRules();
    const { playthrough, replyTo, ...rest } = unpackChallenge(game, link.split('=')[1]).value;
    expect([playthrough.deal, playthrough.actions]).toEqual([save.deal, save.actions]);
    const answered = replyTo && {
      actions: replyTo.playthrough.actions,
      helped: replyTo.helped,
      name: replyTo.name,
    };
    expect({ ...rest, replyTo: answered }).toEqual(fields);
  });

  test('carries a name, a day and the round that it answers', () => {
    const replyTo = {
      playthrough: played(word, KIWI, guesses('abcd')),
      helped: true,
      name: 'Blue',
    };
    const reply = { ...solved(KIWI), name: '<b>Red</b>', day: TODAY, replyTo };
    expect(reopened(reply)).toEqual(reply);
  });

  test.each([
    ['  ', undefined],
    [' Red\n\u202Eteam ', 'Red team'],
  ])('gives the name %j as %j', (name, shown) => {
    expect(reopened({ ...solved(KIWI), name }).name).toBe(shown);
  });

  test.each([
    { name: 7 },
    { name: 'a'.repeat(21) },
    { day: '2027-02-30' },
    { replyTo: null },
    { replyTo: { actions: guesses('k'), helped: false } },
  ])('with %j is damaged', (fields) => {
    const save = { format: 1, game: 'word', rules: 1, deal: KIWI, actions: guesses('kiw') };
    expect(unpackChallenge(word, pack({ save, helped: false })).ok).toBe(true);
    expect(unpackChallenge(word, pack({ save, helped: false, ...fields })).error).toBe('damaged');
  });
});

describe('a challenge to a daily', () => {
  test.each([
    ['today’s', TODAY, 'en', { day: TODAY }],
    ['an earlier day’s', '2026-03-01', 'en', { day: '2026-03-01' }],
    ['another language’s', TODAY, 'de', { day: TODAY }],
    ['today’s, in a link that names no day', TODAY, 'en', {}],
  ])('is played as that daily: %s', async (_, day, language, fields) => {
    const deal = dailyWord(day, language);
    const source = await open({ ...solved(deal), ...fields });
    expect(source.origin).toEqual({ kind: 'daily', key: day });
    expect(await source.begin(null)).toEqual(begin(word, deal));
  });

  test('is compared with the try that was already made', async () => {
    const deal = dailyWord(TODAY);
    const { playthrough } = solved(deal);
    storeResult(solved(deal), TODAY);
    const source = await open({ ...solved(deal), day: TODAY });
    expect(source.origin.kind).toBe('daily');
    expect(await source.begin(null)).toEqual(playthrough);
  });

  test.each([
    [TODAY, TODAY, 'It counts as your daily'],
    ['2027-01-04', '2027-01-04', 'Still counts for 4 Jan 2027'],
    ['2027-01-04', TODAY, 'The daily of 4 Jan 2027. Only today’s keeps your streak.'],
  ])('of %s, begun on %s, says: %s', (key, startedOn, note) => {
    expect(dailyNote({ origin: { kind: 'daily', key }, startedOn }, TODAY)).toBe(note);
  });

  test('waits for a day that has not begun here', async () => {
    const day = '2027-01-06';
    expect(await open({ ...solved(dailyWord(day)), day })).toContain(
      '6 January 2027, which has not begun',
    );
  });

  test('is a plain challenge if the deal is not that day’s', async () => {
    expect((await open({ ...solved(KIWI), day: TODAY })).origin.kind).toBe('challenge');
  });

  test('leaves alone a daily that is under way in another language', async () => {
    storeDaily(played(word, dailyWord(TODAY), guesses('e')));
    const source = await open({ ...solved(dailyWord(TODAY, 'fr')), day: TODAY });
    expect([source.origin.kind, source.day]).toEqual(['challenge', TODAY]);
  });
});

const { recap: wordRecap } = await entries.word.loadRecap();
const kiwi = (letters, rest) => ({
  playthrough: played(word, KIWI, guesses(letters)),
  helped: false,
  ...rest,
});

describe('a deal is played once', () => {
  test.each([
    ['the player’s own link', kiwi('zkiw')],
    ['another’s round of it', kiwi('kiw', { name: 'Red' })],
  ])('though %s is opened', async (_, challenge) => {
    storeResult(kiwi('zkiw'));
    expect(await (await open(challenge)).begin(null)).toEqual(kiwi('zkiw').playthrough);
  });

  test('though it is sent again with a name, in mid-round', async () => {
    const { origin } = await open(kiwi('kiw'));
    const round = { id: 'own', origin, startedOn: TODAY, ...kiwi('z') };
    putRecord(`round:word:challenge:${origin.key}`, roundData(word, round));
    expect((await open(kiwi('kiw', { name: 'Red' }))).origin).toEqual(origin);
    expect((await open(solved(word.deal('', { words: ['fig'] })))).origin).not.toEqual(origin);
  });
});

describe('a result that was sent back', () => {
  const [challenger, opponent] = [kiwi('zkiw'), kiwi('kiw')];

  test('opens on the challenger’s own finished round, and deals a stranger their own', async () => {
    const replyTo = kiwi('abcd', { helped: true });
    expect((await (await open({ ...opponent, replyTo })).begin(null)).actions).toEqual([]);
    storeResult(replyTo);
    const source = await open({ ...opponent, replyTo });
    expect([await source.begin(null), source.helped]).toEqual([replyTo.playthrough, true]);
  });

  test.each([
    ['its challenger', challenger, ['You', 'Your friend'], 'Your friend wins'],
    ['its sender', opponent, ['You', 'Your friend'], 'You win'],
    ['a stranger', undefined, ['Challenger', 'Opponent'], 'Opponent wins'],
  ])('with no names tells %s who won', (_, own, names, title) => {
    const duel = duelOfReply(wordRecap, challenger, opponent, (side) => side === own);
    expect([sidesOf(duel).map(({ name }) => name), verdictOf(duel).title]).toEqual([names, title]);
  });

  test('does not open a daily’s answer for someone who has yet to finish it', async () => {
    const deal = dailyWord(TODAY);
    const reply = { ...solved(deal), day: TODAY, replyTo: solved(deal) };
    expect((await (await open(reply)).begin(null)).actions).toEqual([]);
  });

  test('keeps a daily’s day, for a challenge that is sent on from it', async () => {
    const day = '2026-03-01';
    const round = solved(dailyWord(day));
    storeResult(round, day);
    expect((await open({ ...round, day, replyTo: round })).day).toBe(day);
  });
});

test.each([
  ['a worse win', 'zqkiw', 'You win'],
  ['the same win', 'kiw', 'You win'],
  ['a loss', 'abcd', 'It’s a draw'],
])('a round with help does not beat %s without', (_, letters, title) => {
  const duel = { recap: wordRecap, yours: kiwi(letters), theirs: kiwi('kiw', { helped: true }) };
  expect(verdictOf(duel)).toEqual({
    title,
    tieBreak: 'A round with help cannot beat one without.',
  });
});

describe('a tie-break', () => {
  const saying = proverb.deal('', { proverbs: ['Time is money.'] });
  const say = (...texts) => texts.map((text) => ({ type: 'guess', text }));
  const dictation = spell.deal('', { words: ['kiwi'], tries: 2 });
  const write = (...texts) => texts.map((text) => ({ type: 'answer', text }));
  const tune = simon.deal('tune');
  /** Clears one round, then slips after some right presses of the second. */
  function slipAfter(presses) {
    const cleared = played(simon, tune, [{ type: 'next' }, { type: 'shown' }]);
    const press = (pad) => ({ type: 'press', pad });
    const actions = [...cleared.actions, press(cleared.state.sequence[0]), ...cleared.actions];
    const { sequence } = played(simon, tune, actions).state;
    const wrong = sequence[presses] === 'red' ? 'blue' : 'red';
    return [...actions, ...sequence.slice(0, presses).map(press), press(wrong)];
  }

  test.each([
    [
      'The wrong guesses decided it: 0 against 1.',
      proverb,
      saying,
      say('time is money'),
      say('time is honey', 'time is money'),
    ],
    [
      'The letters left hidden decided it: 2 against 4.',
      word,
      KIWI,
      guesses('iabcd'),
      guesses('abcd'),
    ],
    [
      'The words spelt right in the end decided it: 1 against 0.',
      spell,
      dictation,
      write('kiwy', 'kiwi'),
      write('kiwy', 'keewi'),
    ],
    [
      'The right presses in the last round decided it: 1 against 0.',
      simon,
      tune,
      slipAfter(1),
      slipAfter(0),
    ],
  ])('is explained: %s', async (tieBreak, game, deal, better, worse) => {
    const { recap } = await entries[game.id].loadRecap();
    const [winner, loser] = [better, worse].map((actions) => ({
      playthrough: played(game, deal, actions),
      helped: false,
    }));
    expect(verdictOf({ recap, yours: winner, theirs: loser })).toEqual({
      title: 'You win, by a whisker',
      tieBreak,
    });
    expect(verdictOf({ recap, yours: loser, theirs: { ...winner, name: 'Red' } })).toEqual({
      title: 'Red wins, by a whisker',
      tieBreak,
    });
  });
});
