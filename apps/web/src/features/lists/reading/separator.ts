import type { ListGame } from '../list.ts';
import { NUMBERED } from './headings.ts';
import { namedColumns } from './labels.ts';
import type { Line, Separator } from './reading.ts';
import { BRACKETED, DASH, LABEL, QUOTED } from './rows.ts';

/** Each mark, and the form in which it parts a proverb, which has commas and dashes of its own. */
const MARKS = [
  ['equals', { word: /=/, proverb: /=/ }],
  ['bar', { word: /\|/, proverb: /\|/ }],
  ['dash', { word: DASH, proverb: /(?:\s[-–—]|:)\s+\p{Lu}/u }],
  ['semicolon', { word: /;/, proverb: /;(?! )|"" ?;/ }],
  ['comma', { word: /,/, proverb: /,\p{Lu}|,$|"" ?,|, ?""$/u }],
  ['space', { word: /\S {3,}\p{L}/u, proverb: /\S {3,}\p{Lu}/u }],
] as const;
/** Marks that are asked about if every line would otherwise stay whole. */
const DOUBTS = {
  word: [['space', /^(?:\S+ +){3}\S/]],
  proverb: [
    ['dash', DASH],
    ['semicolon', /;/],
    ['comma', /,\p{L}|, \p{Lu}/u],
  ],
} as const;

/** A line votes for its tab, its spaced "=", or else the first mark on it. */
function votesOf(body: string, game: ListGame): Separator[] {
  if (/\p{L}.*\t+[^\s_]/u.test(body)) return ['tab'];
  if (body.includes(' = ')) return ['equals'];
  if (game === 'word' && LABEL.test(body)) return ['comma', 'dash'];
  const found = MARKS.filter(([, mark]) => mark[game].test(body));
  found.sort(([, a], [, b]) => body.search(a[game]) - body.search(b[game]));
  return [found[0]?.[0] ?? 'none'];
}

/** The separator with most votes, and after it any others that are worth asking about. */
export function likelySeparators(lines: readonly Line[], game: ListGame): Separator[] {
  // Marks in quotes, in brackets or in a title say nothing of the list.
  const text = lines.slice(0, 200).map(({ body }) => body.slice(0, 400));
  const bare = text.join('\n').replace(QUOTED, '$1""').replace(BRACKETED, '').split('\n');
  const top = bare[0]?.split(/, ?/) ?? [];
  if (!namedColumns(top).includes(-1)) return ['comma'];
  const sample = bare.filter(
    (body) => LABEL.test(body) || !(NUMBERED.test(body) || /:$/.test(body)),
  );
  const votes = sample.flatMap((body) => votesOf(body, game));
  const count = (name: Separator): number => votes.filter((vote) => vote === name).length;
  const voted: Separator[] = votes
    .filter((vote) => vote !== 'none')
    .sort((a, b) => count(b) - count(a));
  const [first] = voted;
  const isOnMost = (mark: RegExp): boolean =>
    sample.filter((body) => mark.test(body)).length > sample.length / 2;
  if (!first)
    return ['none', ...DOUBTS[game].flatMap(([name, mark]) => (isOnMost(mark) ? name : []))];
  // Only 'dash' parts a list that mixes "=" with other marks.
  if (game === 'word' && count('equals') && count('dash') + count('tab')) voted.unshift('dash');
  if (count(first) < count('none') / 2 && first !== 'tab' && first !== 'equals')
    voted.unshift('none');
  if (game === 'proverb' && first === 'dash') voted.push('none');
  return [...new Set(voted)];
}
