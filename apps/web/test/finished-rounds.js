import { begin, draw, pick, play, proverb, save, shutTheBox, simon, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';

const GAMES = [proverb, word, shutTheBox, simon];
const MODES = {
  proverb: [{}],
  word: [{ mode: 'classic' }, { mode: 'classic' }, { mode: 'first-letter' }, { mode: 'relaxed' }],
  'shut-the-box': [{}, {}, {}, { tiles: 12, scoring: 'digital', oneDie: 'high-shut' }],
  simon: [{}, {}, {}, { mode: 'reverse', goal: 8 }],
};

/** For each game, a legal move by a middling player. `chance(size)` is a seeded draw. */
const PLAYERS = {
  proverb(view, state, chance) {
    const index = view.cells.findIndex(({ kind }) => kind === 'hidden');
    if (view.flipsLeft > 0 && chance(8) > 0) return { type: 'flip', index };
    return chance(5) > 0 ? { type: 'guess', text: state.deal.proverb } : { type: 'give-up' };
  },
  word(view, state, chance) {
    const right = state.deal.word[view.letters.indexOf(null)];
    return { type: 'guess', letter: chance(3) > 0 ? right : 'etaoinsrlcd'[chance(11)] };
  },
  'shut-the-box': ({ phase, choices }, _, chance) =>
    phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: choices[chance(choices.length)] },
  simon({ phase, mode, pressed }, { sequence }, chance) {
    if (phase !== 'input') return { type: phase === 'showing' ? 'shown' : 'next' };
    const right = sequence.at(mode === 'reverse' ? -1 - pressed.length : pressed.length);
    return { type: 'press', pad: chance(30) > 0 ? right : 'red' };
  },
};

/** A round played to its end, as the outbox holds it. With `day`, it is that day's daily. */
export function finishedRound(game, id, { options, day, on = day ?? '2026-06-01', ...rest } = {}) {
  let draws = 0;
  const chance = (size) => draw(id, draws++, size);
  let playthrough = begin(game, day ? dailySet(day)[game.id] : game.deal(id, options));
  for (let view; (view = game.view(playthrough.state)).status === 'playing';) {
    playthrough = play(game, playthrough, PLAYERS[game.id](view, playthrough.state, chance));
  }
  return {
    id,
    origin: day ? { kind: 'daily', key: day } : { kind: 'free' },
    startedOn: on,
    helped: false,
    status: game.view(playthrough.state).status,
    save: save(game, playthrough),
    finishedAt: Date.parse(`${on}T12:00Z`),
    ...rest,
  };
}

/** Rounds of free play in every game and several modes, over the first half of 2026. */
export function manyRounds(count) {
  return Array.from({ length: count }, (_, n) => {
    const game = GAMES[n % GAMES.length];
    const id = `round-${n}`;
    const on = new Date(Date.UTC(2026, 0, 1 + (150 * n) / count)).toISOString().slice(0, 10);
    const options = pick(id, -1, MODES[game.id]);
    return finishedRound(game, id, { options, on, helped: n % 9 === 8 });
  });
}

/** The localStorage entries that leave these rounds waiting to be filed. */
export function outboxEntries(rounds) {
  return rounds.map((data) => [`parlour:outbox:${data.id}`, JSON.stringify({ format: 1, data })]);
}
