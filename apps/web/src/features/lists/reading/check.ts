import { clueProblem } from '@parlour/core';
import type { ListEntry, ListGame } from '../list.ts';
import { PROBLEM_OF } from '../schema.ts';
import type { Candidate, ListRead, Refusal } from './reading.ts';

/** A character that was lost, or UTF-8 that some program took for Windows-1252: "cafÃ©". */
const GARBLED = /\ufffd|[ÃÂ][\u00a1-\u00bf]|â€/;
const SPREADSHEET_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|ERROR)!|NAME\?)$/;

function reasonToRefuse(
  { text, clue, overflows }: Candidate,
  game: ListGame,
): Refusal['reason'] | null {
  if (overflows) return 'extra-parts';
  if (GARBLED.test(text) || GARBLED.test(clue)) return 'garbled';
  if (SPREADSHEET_ERROR.test(text)) return 'spreadsheet-error';
  // The same entries can be played in every language.
  const problem = PROBLEM_OF[game](text, 'en');
  if (problem || !clue) return problem;
  const clueError = clueProblem(clue);
  return clueError && (clueError === 'too-long' ? 'clue-too-long' : 'bad-clue');
}

/** Keeps the first of each entry that can be won, and says why each of the others was left out. */
export function checkCandidates(
  candidates: readonly Candidate[],
  game: ListGame,
): Pick<ListRead, 'entries' | 'lines' | 'refusals'> {
  const entries: ListEntry[] = [];
  const refusals: Refusal[] = [];
  const firstLines = new Map<string, number>();

  for (const candidate of candidates) {
    const { line, text, clue } = candidate;
    const reason = reasonToRefuse(candidate, game);
    const key = text.toLowerCase().replaceAll('’', "'");
    const firstLine = firstLines.get(key);
    if (reason) {
      refusals.push({ line, text: text || clue, reason });
    } else if (firstLine) {
      refusals.push({ line, text, reason: 'duplicate', firstLine });
    } else {
      firstLines.set(key, line);
      entries.push(clue ? { text, clue } : { text });
    }
  }
  return { entries, lines: [...firstLines.values()], refusals };
}
