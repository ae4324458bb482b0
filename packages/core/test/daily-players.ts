// Simulated players of the dailies. They use only what a player can see.
import { keyFor } from '../src/language/index.ts';
import { draw } from '../src/random.ts';
import { shutTheBox } from '../src/shut-the-box/index.ts';
import { choicesFor, setOf, sum } from '../src/shut-the-box/tile-set.ts';
import { simon, simonPads } from '../src/simon/index.ts';
import { word } from '../src/word/index.ts';

const ALL = 2 ** 12 - 1;
const first = (choices, order) => [...choices].sort(order)[0];
const highest = (a, b) => setOf(b) - setOf(a);
const fewest = (a, b) => a.length - b.length || highest(a, b);
const sparing = (a, b) => b[0] - a[0] || highest(a, b);
const totalsOf = (deal) => deal.rolls.map(sum);
const rising = (totals) => [...totals].sort((a, b) => a - b);
const falling = (totals) => rising(totals).reverse();

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));
const ODDS = [...new Set(THROWS)].map((total) => [
  total,
  THROWS.filter((other) => other === total).length / THROWS.length,
]);
const chances = new Map([[0, 1]]);

/** The chance of shutting some cards with three fair dice, at best play. */
function chanceOf(open) {
  if (!chances.has(open)) {
    const after = (total) => choicesFor(total, open).map((tiles) => chanceOf(open ^ setOf(tiles)));
    chances.set(open, sum(ODDS.map(([total, odds]) => odds * Math.max(0, ...after(total)))));
  }
  return chances.get(open);
}

/** Whether `choose` finds cards for every total, taken in the order given. */
function settles(totals, choose, cards = ALL) {
  let open = cards;
  return totals.every((total, at) => {
    const choices = choicesFor(total, open);
    if (choices.length > 0) open ^= setOf(choose(choices, totals.slice(at + 1), open));
    return choices.length > 0;
  });
}

const by = (order) => (choices) => first(choices, order);
const inTurn = (choose) => (deal) => settles(totalsOf(deal), choose);
const inOrder = (arrange, order) => (deal) => settles(arrange(totalsOf(deal)), by(order));

const equalsThen = (arrange) => (deal) => {
  const totals = totalsOf(deal);
  const isEqual = (total, at) => total <= 12 && totals.indexOf(total) === at;
  const others = totals.filter((total, at) => !isEqual(total, at));
  return settles(arrange(others), by(highest), ALL ^ setOf(totals.filter(isEqual)));
};

/** Gives out the cards from the highest down. `choose` picks among the rolls with room for one. */
const cardByCard = (choose) => (deal) => {
  const rolls = totalsOf(deal).map((room) => ({ room }));
  for (let card = 12; card > 0; card--) {
    const roll = choose(rolls.filter(({ room }) => room >= card));
    if (!roll) return false;
    roll.room -= card;
  }
  return true;
};

/** Whether each simple rule wins a deal. They are written apart from those that the dealer tries. */
export const SIMPLE_RULES = {
  'fewest cards, then the highest': inTurn(by(fewest)),
  'highest card first': inTurn(by(highest)),
  'most cards, then the lowest': inTurn(by((a, b) => fewest(b, a))),
  'sparing the lowest cards': inTurn(by(sparing)),
  'highest cards, keeping any that equals a later roll': inTurn(
    (choices, later) =>
      choices.find((tiles) => !tiles.some((tile) => later.includes(tile))) ?? choices[0],
  ),
  'smallest roll first': inOrder(rising, highest),
  'last roll first': inOrder((totals) => totals.reverse(), highest),
  'equal cards first': equalsThen((totals) => totals),
  'each card to the roll with least room': cardByCard(by((a, b) => a.room - b.room)),
  'each card to the first roll with room': cardByCard((rolls) => rolls[0]),
  'largest roll first': inOrder(falling, highest),
  'highest cards that leave each later roll some': inTurn(
    (choices, later, open) =>
      choices.find((tiles) =>
        later.every((total) => choicesFor(total, open ^ setOf(tiles)).length > 0),
      ) ?? choices[0],
  ),
  'best play without looking ahead': inTurn((choices, _, open) =>
    first(choices, (a, b) => chanceOf(open ^ setOf(b)) - chanceOf(open ^ setOf(a))),
  ),
  'any cards at random': (deal) =>
    settles(
      totalsOf(deal),
      (choices, later) => choices[draw(`pick ${deal.seed}`, later.length, choices.length)],
    ),
};

/** Plans of two ideas or more, of which the dealer tries only the first two, at weekends. */
export const FULLER_PLANS = {
  'the roll with fewest choices first': (deal) => {
    let [open, left] = [ALL, totalsOf(deal)];
    while (left.length > 0) {
      left.sort((a, b) => choicesFor(a, open).length - choicesFor(b, open).length);
      open ^= setOf(choicesFor(left.shift(), open)[0] ?? []);
    }
    return open === 0;
  },
  'equal cards, then the largest roll first': equalsThen(falling),
  'smallest roll first, sparing the lowest cards': inOrder(rising, sparing),
};

/** The exact chance that any cards at random shut the box. */
export function chanceAtRandom(deal) {
  const totals = totalsOf(deal);
  function chance(open, at) {
    if (at === totals.length) return 1;
    const choices = choicesFor(totals[at], open);
    return sum(choices.map((tiles) => chance(open ^ setOf(tiles), at + 1) / choices.length));
  }
  return chance(ALL, 0);
}

/** Whether some turns shut the box when they are played through the rules. */
export function winsBox(deal, turns) {
  const moves = turns.flatMap(({ tiles }) => [{ type: 'roll' }, { type: 'shut', tiles }]);
  return shutTheBox.view(moves.reduce(shutTheBox.reduce, shutTheBox.start(deal))).status === 'won';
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

/**
 * Plays Simon from its cues alone, which a screen can light, sound or name, and gives the last view.
 * A round is forgotten more often as it nears the player's `span`. Slow lights stretch that by a
 * tenth, and going backwards leaves two thirds of it.
 */
export function playSimon(deal, span, seed) {
  const reach = span * (deal.pace === 'slow' ? 1.1 : 1) * (deal.mode === 'reverse' ? 2 / 3 : 1);
  let state = simon.start(deal);
  const act = (action) => (state = simon.reduce(state, action));
  for (let round = 0; simon.view(state).status === 'playing'; round++) {
    act({ type: 'next' });
    const pads = simon.view(state).cues.map(({ pad }) => pad);
    act({ type: 'shown' });
    if (deal.mode === 'reverse') pads.reverse();
    const forgets = draw(seed, round, 1000) < 1000 / (1 + Math.exp((reach - pads.length) / 1.5));
    const presses = forgets ? [simonPads.find((pad) => pad !== pads[0])] : pads;
    for (const pad of presses) act({ type: 'press', pad });
  }
  return simon.view(state);
}
