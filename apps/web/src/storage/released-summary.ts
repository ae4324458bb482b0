// Summaries of format 1 hold their mode and outcome as English text. This reads that text.
import type { Outcome } from '@parlour/games/kit';

const MODE_PARTS = new Map([
  ['Standard', 'standard'],
  ['First letter', 'first-letter'],
  ['Classic', 'classic'],
  ['Relaxed', 'relaxed'],
  ['Reverse', 'reverse'],
  ['Add one', 'add-one'],
  ['slow', 'slow'],
  ['forgiving', 'forgiving'],
]);

const BOX_MODE = /^(\d+) cards, (golf|missionary|digital)(?:, (choice of dice|always two dice))?$/;

function modePart(words: string): string | undefined {
  const [, players, goal, seconds] =
    /^(?:(\d+) players|goal (\d+)|([\d.]+) s limit)$/.exec(words) ?? [];
  if (players) return `players-${players}`;
  if (goal) return `goal-${goal}`;
  return seconds ? `limit-${Math.round(Number(seconds) * 1000)}` : MODE_PARTS.get(words);
}

/** The id of a mode from its released name. A name that no release wrote is its own id. */
export function releasedMode(name: string): string {
  const [, tiles, scoring, dice] = BOX_MODE.exec(name) ?? [];
  if (tiles) {
    const oneDie = !dice ? 'low-total' : dice === 'choice of dice' ? 'high-shut' : 'never';
    return `${tiles} ${scoring} ${oneDie}`;
  }
  const parts = name.split(', ').map(modePart);
  return parts.includes(undefined) ? name : parts.join(' ');
}

/** Each pattern's groups are numbers, for the fields named after the kind. */
const OUTCOMES: readonly (readonly [pattern: RegExp, kind: string, ...fields: string[]])[] = [
  [/^Solved with (\d+) stars?$/, 'solved', 'stars'],
  [/^Gave up$/, 'gave-up'],
  [/^Out of guesses$/, 'out-of-guesses'],
  [/^Not found$/, 'not-found'],
  [/^Found the letter$/, 'found-letter'],
  [/^Found with (?:no|(\d+)) miss(?:es)?$/, 'found', 'misses'],
  [/^Shut every card$/, 'shut'],
  [/^Scored (\d{1,15})$/, 'scored', 'score'],
  [/^Player (\d+) won at level (\d+)$/, 'winner', 'player', 'level'],
  [/^Reached the goal of (\d+)$/, 'goal', 'level'],
  [/^Reached level (\d+)$/, 'level', 'level'],
];

/** An outcome from its released words. Words that no release wrote are kept, as the kind `text`. */
export function releasedOutcome(text: string): Outcome {
  for (const [pattern, kind, ...fields] of OUTCOMES) {
    const match = pattern.exec(text);
    if (!match) continue;
    const values = fields.map((field, n) => [field, Number(match[n + 1] ?? 0)] as const);
    return { ...Object.fromEntries(values), kind };
  }
  return { kind: 'text', text };
}
