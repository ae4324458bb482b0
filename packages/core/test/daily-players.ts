// Simulated players of the daily box and word. They see only the view.
import { keyFor } from '../src/language/index.ts';
import { draw } from '../src/random.ts';
import { solve } from '../src/shut-the-box/coach/index.ts';
import { shutTheBox } from '../src/shut-the-box/index.ts';
import { word } from '../src/word/index.ts';

const height = (tiles) => tiles.reduce((total, tile) => total + 2 ** tile, 0);
const by =
  (order) =>
  ({ choices }) =>
    [...choices].sort(order)[0];

export const BOX_RULES = {
  'fewest cards, then the highest': by((a, b) => a.length - b.length || height(b) - height(a)),
  'highest card first': by((a, b) => height(b) - height(a)),
  'most cards, then the lowest': by((a, b) => b.length - a.length || height(a) - height(b)),
  'sparing the lowest cards': by(
    (a, b) => Math.min(...b) - Math.min(...a) || height(b) - height(a),
  ),
  'best play without looking ahead': ({ open, total }) => solve().best(open, total),
  'any cards at random': ({ choices, rolls }, seed) =>
    choices[draw(`pick ${seed}`, rolls, choices.length)],
};

/** The least planning there is: the highest cards, but none that equals a roll still to come. */
export function keepExactCards({ choices, upcoming }) {
  const totals = upcoming.map((dice) => dice.reduce((a, b) => a + b));
  return choices.find((tiles) => !tiles.some((tile) => totals.includes(tile))) ?? choices[0];
}

export function winsBox(deal, rule) {
  let state = shutTheBox.start(deal);
  for (let view; (view = shutTheBox.view(state)).status === 'playing';) {
    const move =
      view.phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: rule(view, deal.seed) };
    state = shutTheBox.reduce(state, move);
  }
  return shutTheBox.view(state).status === 'won';
}

/** Keys, by how many of some words have them. */
function commonestKeys(words) {
  const counts = new Map();
  for (const key of words.flatMap((keys) => [...new Set(keys)]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a) || (a < b ? -1 : 1));
}

/**
 * A player who ignores the clue. They try the commonest letters of their vocabulary until the share
 * `blindUntil` of the word shows, and then the letter that is in most of the words that fit.
 */
export function wordPlayer(language, vocabulary, blindUntil) {
  const keys = new Map();
  const keyOf = (char) => keys.get(char) ?? keys.set(char, keyFor(char, language) ?? '?').get(char);
  const known = [...new Set(vocabulary.map((text) => Array.from(text, keyOf).join('')))];
  const usual = commonestKeys(known);
  // Many rounds begin alike, and a dictionary is slow to search.
  const positions = new Map();

  return function wins(deal) {
    let [state, fitting] = [word.start(deal), known];
    for (let view; (view = word.view(state)).status === 'playing';) {
      const { letters, tried } = view;
      const shown = letters.map((char) => (char ? keyOf(char) : '_'));
      const position = `${shown.join('')} ${tried.join('')}`;
      if (!positions.has(position)) {
        const fits = (text) =>
          text.length === shown.length &&
          shown.every((key, at) => (key === '_' ? !tried.includes(text[at]) : key === text[at]));
        const left = fitting.filter(fits);
        const isBlind = letters.filter(Boolean).length < blindUntil * letters.length;
        const order = isBlind ? usual : [...commonestKeys(left), ...usual];
        positions.set(position, [
          left,
          order.find((key) => view.keys.includes(key) && !tried.includes(key)),
        ]);
      }
      const [left, letter] = positions.get(position);
      [state, fitting] = [word.reduce(state, { type: 'guess', letter }), left];
    }
    return word.view(state).status === 'won';
  };
}
