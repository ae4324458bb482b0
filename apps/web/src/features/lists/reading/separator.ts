import type { ListGame } from '../list.ts';
import { hasLetter } from './cell.ts';
import { isHeader, NUMBERED } from './headings.ts';
import type { Line, Separator } from './reading.ts';
import { BRACKETED, DASH, QUOTED } from './rows.ts';

/** The likeliest separator, and after it any other that is worth asking about. */
type Likely = [Separator, ...Separator[]];

const SAMPLE = 200;
const MARKS = [
  ['equals', /=/],
  ['dash', DASH],
  ['bar', /\|/],
  ['semicolon', /;/],
  ['comma', /,/],
  ['space', /\S {3,}\S/],
] as const;

/** Each line votes for the first mark on it. */
function forWords(bodies: string[]): Likely {
  const votes = bodies.map((body) => {
    const found = MARKS.filter(([, mark]) => mark.test(body));
    if (body.includes(' = ')) return 'equals';
    const marks = found.length > 1 ? found.filter(([name]) => name !== 'space') : found;
    return marks.sort(([, a], [, b]) => body.search(a) - body.search(b))[0]?.[0];
  });
  const count = (name: Separator): number => votes.filter((vote) => vote === name).length;
  const [winner = 'none'] = MARKS.map(([name]) => name)
    .filter((name) => count(name) > (name === 'space' ? bodies.length / 2 : 0))
    .sort((a, b) => count(b) - count(a));
  const isRun = winner === 'none' && bodies.every((body) => body.trim().split(/ +/).length > 3);
  if (isRun) return ['none', 'space'];
  return [winner === 'equals' && count('dash') > 0 ? 'dash' : winner];
}

/** A proverb has commas and dashes of its own. They part it only where a clue begins afresh. */
function forProverbs(bodies: string[]): Likely {
  const count = (mark: RegExp): number => bodies.filter((body) => mark.test(body)).length;
  const most = (mark: RegExp): boolean => count(mark) > bodies.length / 2;
  if (most(/;(?! )|"" ?;/)) return ['semicolon'];
  if (most(/,\p{Lu}|,$|"" ?,|, ?""$/u)) return ['comma'];
  if (count(/=/) > 0) return ['equals'];
  if (count(/\|/) > 0) return ['bar'];
  if (most(/(?:\s[-–—]|:)\s+\p{Lu}/u) && bodies.length > 1) return ['dash', 'none'];
  if (most(DASH)) return ['none', 'dash'];
  if (most(/;/)) return ['none', 'semicolon'];
  return most(/,\p{L}/u) ? ['none', 'comma'] : ['none'];
}

export function likelySeparators(lines: readonly Line[], game: ListGame): Likely {
  const sample = lines.slice(0, SAMPLE).map(({ body }) => body);
  // One tab among lines that other marks part is a stray.
  const tabbed = sample.filter((body) => body.split('\t').filter(hasLetter).length > 1).length;
  const others = sample.filter((body) => !body.includes('\t') && /[,;=|]/.test(body)).length;
  const isMixed = sample.some((body) => !body.includes('\t') && body.includes(' = '));
  if (tabbed > 0 && isMixed) return ['dash', 'tab'];
  if (tabbed > 0 && tabbed * 2 >= others) return ['tab'];
  if (sample.every((body) => /\p{L}.*\t+[^\s_]/u.test(body.slice(0, 300)))) return ['tab'];
  const [labelled] = MARKS.slice(2, 5).filter(([, mark]) =>
    sample.slice(0, 3).some((body) =>
      isHeader(
        body.split(mark).map((cell) => cell.trim()),
        true,
      ),
    ),
  );
  if (labelled && sample.length > 1) return [labelled[0]];

  // Marks in quotes, in brackets or in a title say nothing of the list.
  const bare = sample.join('\n').replace(QUOTED, '$1""').replace(BRACKETED, '').split('\n');
  const listed = bare.filter((body) => !NUMBERED.test(body) && !body.endsWith(':'));
  return (game === 'word' ? forWords : forProverbs)(listed.length > 0 ? listed : bare);
}
