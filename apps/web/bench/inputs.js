// Made-up lists and rounds of any size. A new seed each run keeps the code from being tuned to them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { begin, draw, play, proverb, save, shutTheBox, simon, spell, word } from '@parlour/core';
import { finishedRound } from '../test/finished-rounds.js';

export const SEED = process.env.SEED ?? `${Date.now()}`;

const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Gives its path. Playwright would unpack a file given as bytes inside the page, on the page's time. */
export function fileOnDisk(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pé qui ro su ta ve wi xo zu str ong ell'.split(
  ' ',
);

function madeUp(key, syllables) {
  const syllable = (_, n) => SYLLABLES[draw(`${SEED} ${key}`, n, SYLLABLES.length)];
  return Array.from({ length: syllables }, syllable).join('');
}

const sentence = (key, words) =>
  Array.from({ length: words }, (_, n) => madeUp(`${key} ${n}`, 2)).join(' ');

export const entriesOf = (count) =>
  Array.from({ length: count }, (_, n) => ({ text: madeUp(n, 5), clue: sentence(n, 7) }));

function playOut(game, options, next) {
  let round = begin(game, game.deal(SEED, options));
  for (let view; (view = game.view(round.state)).status === 'playing';)
    round = play(game, round, next(view, round));
  return { save: save(game, round), status: game.view(round.state).status };
}

const simonTo = (level) =>
  playOut(simon, {}, ({ phase, pressed }, { state: { sequence } }) => {
    if (phase !== 'input') return { type: phase === 'showing' ? 'shown' : 'next' };
    const right = sequence[pressed.length];
    const wrong = right === 'red' ? 'green' : 'red';
    return { type: 'press', pad: sequence.length < level ? right : wrong };
  });

const spelling = (count) =>
  playOut(spell, { words: entriesOf(count) }, (_, { state, actions }) => {
    const { text } = state.deal.words[state.queue[0]];
    return { type: 'answer', text: actions.length % 4 ? text : `${text}e` };
  });

const played = (game, options) => finishedRound(game, SEED, { options });

/** For each game, a usual size and ten times that or the most it allows, and a round of a size. */
export const ROUNDS = {
  proverb: {
    sizes: [3, 15],
    unit: 'words',
    roundOf: (size) => played(proverb, { proverbs: [sentence('', size)] }),
  },
  word: {
    sizes: [2, 20],
    unit: 'syllables',
    roundOf: (size) => played(word, { words: [madeUp('', size)] }),
  },
  'shut-the-box': {
    sizes: [9, 12],
    unit: 'cards',
    roundOf: (tiles) => played(shutTheBox, { tiles }),
  },
  simon: { sizes: [8, 80], unit: 'levels', roundOf: simonTo },
  spell: { sizes: [20, 200], unit: 'words', roundOf: spelling },
};
