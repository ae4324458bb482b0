import { expect, it } from 'vitest';
import { withJunk } from '../test/junk.ts';
import {
  begin,
  draw,
  load,
  pick,
  play,
  proverb,
  save,
  shutTheBox,
  simon,
  simonPads,
  spell,
  word,
} from './index.ts';
import { dealPuzzle } from './shut-the-box/coach/deal-puzzle.ts';
import { shutTheBoxMatch } from './shut-the-box/match/index.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 300);
const ERRORS = ['bad-action', 'bad-deal', 'newer', 'not-a-save', 'other-game'];

const typed = (...types) => types.map((type) => ({ type }));
const boxMoves = ({ choices }) => [
  ...typed('roll', 'pass', 'undo'),
  { type: 'roll', dice: 1 },
  ...choices.map((tiles) => ({ type: 'shut', tiles })),
];

const GAMES = [
  {
    game: proverb,
    options: [
      {},
      { proverbs: ['Ça 𐐀 va, 2!'], clue: 'A clue' },
      { proverbs: ['Schön groß'], language: 'de', mustFit: true },
    ],
    moves: () => [
      ...[22, 23, 24, 26, 73, 74, 75].map((index) => ({ type: 'flip', index })),
      ...['one', 'two', 'ça 𐐀 va 2'].map((text) => ({ type: 'guess', text })),
      { type: 'give-up' },
    ],
  },
  {
    game: word,
    options: [
      { words: ['pear', 'Bear'] },
      { mode: 'classic' },
      { mode: 'relaxed', clue: 'Fruit' },
      { words: ['año'], language: 'es', mode: 'classic', misses: 6 },
    ],
    moves: () => Array.from('abeiknpéZ', (letter) => ({ type: 'guess', letter })),
  },
  {
    game: spell,
    options: [{}, { words: [{ text: 'Été', clue: 'Summer' }], prompt: 'clue', accents: false }],
    moves: () => [
      ...typed('pass', 'hint'),
      ...['ete', 'friend'].map((text) => ({ type: 'answer', text })),
    ],
  },
  {
    game: shutTheBox,
    options: [{}, { tiles: 12, oneDie: 'high-shut', scoring: 'digital' }, { foresight: true }],
    moves: boxMoves,
  },
  { game: shutTheBox, deal: dealPuzzle('puzzle', 1), options: [{}], moves: boxMoves },
  {
    game: shutTheBoxMatch,
    options: [{}, { rounds: 3, players: [{ name: 'A' }, { name: 'B', computer: true }] }],
    moves: ({ box }) => boxMoves(box),
  },
  {
    game: simon,
    options: [
      {},
      { mode: 'reverse', limitMs: 3000 },
      { mode: 'add-one', players: 3, forgiving: true },
    ],
    moves: () => [
      ...typed('next', 'shown', 'pause', 'timeout'),
      ...simonPads.map((pad) => ({ type: 'press', pad })),
    ],
  },
];

function soundSave({ game, deal, options, moves }, seed) {
  let round = begin(game, deal ?? game.deal(seed, pick(seed, 1, options)));
  for (let left = draw(seed, 2, 40); left > 0; left--) {
    round = play(game, round, pick(seed, 2 + left, moves(game.view(round.state))));
  }
  return JSON.stringify(save(game, round));
}

/** The text with a stretch lost or repeated, or with one character changed. */
function mangleText(text, seed) {
  const [from, to] = [draw(seed, 1, text.length), draw(seed, 2, text.length)];
  if (draw(seed, 3, 2)) return text.slice(0, from) + text.slice(to);
  return text.slice(0, from) + String.fromCharCode(draw(seed, 4, 128)) + text.slice(from + 1);
}

/** What `load` makes of a save. Whatever loads must be playable, and must save and load again. */
function answerTo({ game, moves }, mangled, seed) {
  const loaded = load(game, mangled);
  if (!loaded.ok) {
    expect(loaded.message).toMatch(/^[A-Z].+\.$/);
    return loaded.error;
  }
  const move = pick(seed, 9, moves(game.view(loaded.playthrough.state)));
  const playthrough = play(game, loaded.playthrough, move);
  expect(load(game, JSON.stringify(save(game, playthrough)))).toEqual({ ok: true, playthrough });
  return 'loaded';
}

it.each(GAMES)(
  'answers any mangled save of $game.id with a named error, or a round that plays on',
  { timeout: 30_000 + RUNS * 50 },
  (entry) => {
    const sound = Array.from({ length: 50 }, (_, n) => soundSave(entry, `round ${n}`));
    const answers = new Set();
    for (let run = 0; run < RUNS; run++) {
      const seed = `save ${run}`;
      const mangled = (draw(seed, 0, 3) ? withJunk : mangleText)(pick(seed, 8, sound), seed);
      try {
        answers.add(answerTo(entry, mangled, seed));
      } catch (cause) {
        throw new Error(`Failed on "${seed}": ${JSON.stringify(mangled)}`, { cause });
      }
    }
    expect([...ERRORS, 'loaded']).toEqual(expect.arrayContaining([...answers]));
    expect([...answers]).toEqual(expect.arrayContaining(['loaded', 'bad-deal', 'bad-action']));
  },
);
