import type { ListGame } from '../list.ts';
import { readsAsClue, said, wordCount } from './cell.ts';
import { headerOf } from './header.ts';
import { most, outranks, soundsLikeTitle } from './headings.ts';
import { isNumberedPart, startsCount } from './parts.ts';
import type { Row } from './reading.ts';
import { isExported } from './rows.ts';

const LABELLED_RUN = /^([\p{L}][^,:="\t]{0,59}): ([^,]+,.+)$/u;
const NAMES_WORDS = /^\p{Lu}.* (?:[Ww]ords|[Ss]pellings)$/u;

/** Takes the labels off runs of words, as in "Fruit: apple, pear, plum", and returns them. */
export function liftLabels(lines: string[]): string[] {
  const runs = lines.flatMap((line, at) => {
    const [, label, run] = LABELLED_RUN.exec(line) ?? [];
    if (!label || !run || /^(?:name|date)$/i.test(label)) return [];
    const isHeading = soundsLikeTitle(label, 'word') || headerOf({ cells: [label] }) !== undefined;
    return { at, label, run, isHeading, words: run.split(/,? (?:and|or) |,/) };
  });
  const isPlainRun = (line: string): boolean => /^[^:,]+,[^:,]+,[^:]+$/.test(line);
  const isTitle = (line: string): boolean => !line.includes(',') && soundsLikeTitle(line, 'word');
  const listed = lines.filter((line) => line && !isPlainRun(line) && !isTitle(line));
  // Several lines like "big: large, huge, vast" are words with their clues.
  const areGroups =
    runs.length === listed.length &&
    runs.every(({ label, isHeading, words }) => {
      const isTopic = words.length > 2 && (runs.length === 1 || /^\p{Lu}/u.test(label));
      return (isHeading || isTopic) && !words.some(readsAsClue);
    });
  const top = lines.findIndex(Boolean);
  const lifted = runs.filter(
    ({ at, isHeading, words }) => areGroups || (at === top && isHeading && words.length > 2),
  );
  for (const { at, run } of lifted) lines[at] = run;
  return lifted.map(({ label }) => label);
}

/** The rows that head a part of the list further down: "Week 2", "Challenge words:". */
export function findSubheadings(
  body: readonly Row[],
  headings: readonly Row[],
  game: ListGame,
): Row[] {
  const sample = body.slice(0, 200);
  const marksClues = most(sample, ({ text }) => text.includes(':'));
  const hasMoreCapitals = outranks(sample);
  const isNumbered = most(sample, ({ marked }) => marked);

  return body.filter((row, at) => {
    const [before, after] = [body[at - 1], body[at + 1]];
    const [first = '', ...others] = said(row).map((cell) => cell.trim());
    if (!before || row.marked || isExported(row)) return false;
    if (isNumberedPart(row.text)) return true;
    if (!after) return false;
    if (others.length > 0) return headings.some(({ text }) => text === row.text);
    if (isNumberedPart(first) || /^#+ /.test(first)) return true;
    if (first.endsWith(':') && !marksClues) return true;
    if (game === 'word' && NAMES_WORDS.test(first)) return true;
    // What stands between one numbered list and the next is the heading of the next.
    const next = isNumberedPart(after.text) ? body[at + 2] : after;
    const followsList = before.marked || isNumberedPart(before.text);
    if (followsList && startsCount(next?.text ?? '')) return true;

    const opensBlock = row.line > before.line + 1 && after.line === row.line + 1;
    if (!opensBlock || headings.length === 0) return false;
    if (isNumbered && after.marked) return true;
    return game === 'word' ? hasMoreCapitals(row) : wordCount(first) === 1;
  });
}
