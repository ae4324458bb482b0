import { withoutBlanks } from './blanks.ts';
import type { Candidate } from './candidates.ts';
import { soundsLikeTitle } from './headings.ts';
import type { Row } from './reading.ts';

const TRAILING = /^([^()[\]]+)(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^[\]]+)\])[.,;]?$/;
const BRACKETED = /\((?:[^()\t"]|\([^()\t"]*\)){1,400}\)|\[[^[\]\t"]{1,400}\]/g;
const MARKS = ',;=|:–—-';
/** One for each mark. `splitLines` removes these characters, so no line holds one. */
const STAND_INS = '\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068';

/** Hides the punctuation in brackets, so that "cat (small, furry)" is not cut at its comma. */
export function shield(line: string): string {
  return line.replace(BRACKETED, (bracket) =>
    bracket.replace(/[,;=|:–—-]/g, (mark) => STAND_INS.charAt(MARKS.indexOf(mark))),
  );
}

export function unshield(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2068]/g, (mark) =>
    MARKS.charAt(STAND_INS.indexOf(mark)),
  );
}

/** A word and what the bracket after it says. */
export function splitBracket(text: string): { word: string; note: string } | undefined {
  const [, before = '', round, square] = TRAILING.exec(text) ?? [];
  const word = withoutBlanks(before.trim());
  const note = (round ?? square ?? '').trim();
  // With no space before it or in it, as in "friend(s)" or "f(x)", a bracket is part of the word.
  const isJoined = !before.endsWith(' ') && !note.includes(' ');
  return /\p{L}/u.test(word) && note && !isJoined ? { word, note } : undefined;
}

/** Moves an entry's bracket to its clue, after any clue that it has. */
export function withBracketAsClue(candidate: Candidate): Candidate {
  const split = splitBracket(candidate.text);
  if (!split) return candidate;
  const { word, note } = split;
  return { ...candidate, text: word, clue: candidate.clue ? `${candidate.clue} (${note})` : note };
}

/** A row without its brackets, whose words would make entries look like titles or clues. */
export function withoutBrackets(row: Row): Row {
  const cells = row.cells.map((cell) => {
    const word = splitBracket(withoutBlanks(cell.trim()))?.word;
    const isTitle = /^\p{Lu}/u.test(cell) && soundsLikeTitle(cell, 'word');
    return word === undefined || isTitle ? cell : word;
  });
  return { ...row, cells };
}
