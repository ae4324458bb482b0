// The daily box is dealt here: an edit would change days that people have played.
import { chooseOption } from '../../options.ts';
import { checkSeed } from '../../random.ts';
import { wayCounter } from '../foresight.ts';
import { shutTheBox } from '../game.ts';
import { choicesFor, setOf, sum } from '../tile-set.ts';
import type { ShutTheBoxDeal } from '../types.ts';

/** How hard a puzzle is: 1 has ten or more ways to win, and 7 has one. */
export type ShutTheBoxLevel = 1 | 2 | 3 | 4 | 5 | 6 | 7;

type Tiles = readonly number[];

/** The fewest ways to win at each level. The most is one less than at the level before. */
const FEWEST_WAYS = [Infinity, 10, 7, 5, 4, 3, 2, 1];

/** Rules of thumb. Each picks among a roll's choices, which come with the highest cards first. */
const SIMPLE_RULES: readonly ((choices: readonly Tiles[]) => Tiles | undefined)[] = [
  (choices) => choices[0],
  (choices) => [...choices].sort((a, b) => a.length - b.length)[0],
  (choices) => [...choices].sort((a, b) => a.length - b.length).at(-1),
  (choices) => [...choices].sort((a, b) => (b[0] as number) - (a[0] as number))[0],
];

/**
 * Deals the standard box with `foresight`, on rolls that can win, but not by always taking the
 * highest cards, the fewest or the most, nor by always sparing the lowest.
 */
export function dealPuzzle(seed: string, level?: ShutTheBoxLevel): ShutTheBoxDeal {
  checkSeed(seed);
  const chosen = chooseOption('level', level, [1, 2, 3, 4, 5, 6, 7]);
  const [tooMany, fewest] = FEWEST_WAYS.slice(chosen - 1) as [number, number];
  for (let n = 0; ; n++) {
    const deal = shutTheBox.deal(`${seed}/${n}`, { foresight: true });
    const { open, upcoming } = shutTheBox.view(shutTheBox.start(deal));
    const all = setOf(open);
    // A roll that cannot be answered leaves its total open for good.
    const wins = (rule: (typeof SIMPLE_RULES)[number]): boolean =>
      upcoming.reduce(
        (left, dice) => left ^ setOf(rule(choicesFor(sum(dice), left)) ?? []),
        all,
      ) === 0;
    if (SIMPLE_RULES.some(wins)) continue;
    const ways = wayCounter(deal, upcoming)(all, 0);
    if (ways >= fewest && ways < tooMany) return deal;
  }
}
