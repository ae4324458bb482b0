import { characters } from '../letters.ts';
import { CELL_COUNT, isLetter } from './board.ts';
import { fits, isSame, longLetters, spellings } from './guess.ts';
import type { ProverbView } from './types.ts';

/** What has been typed over one cell. */
export interface TypedCell {
  /** As typed: one character, or two that spell one letter, such as "oe". */
  readonly text: string;
  /** Whether the cell already shows another letter. */
  readonly clash: boolean;
}

/** A partly typed guess, laid over the board. */
export interface TypedCells {
  /** One for each of the view's `cells`; `null` where nothing is typed. */
  readonly cells: readonly (TypedCell | null)[];
  /** How many letters are typed beyond the last cell. */
  readonly extra: number;
  /** Whether the guess fills the board and agrees with it, as `mustFit` asks. */
  readonly fits: boolean;
}

/** A letter of the guess or of the board, and whether a space comes before it. */
interface Letter {
  readonly char: string | null;
  readonly index: number;
  readonly afterSpace: boolean;
}

interface Alignment {
  readonly cost: number;
  readonly cells: readonly TypedCell[];
  readonly extra: number;
}

/** Two letters share a cell only if that removes a mismatch, so it must cost less than one. */
const SHARING_COST = 1 / CELL_COUNT / 2;

/** The letters among some characters, where `null` is a hidden one. */
function lettersOf(chars: readonly (string | null)[]): Letter[] {
  const letters: Letter[] = [];
  let afterSpace = true;
  chars.forEach((char, index) => {
    if (char === null || isLetter(char)) {
      letters.push({ char, index, afterSpace });
      afterSpace = false;
    } else if (/\s/.test(char)) afterSpace = true;
  });
  return letters;
}

/**
 * Lays half-typed text over the board, a letter to a cell, passing over spaces and punctuation. Two
 * letters such as "oe" share a cell where that agrees better with the board's words and shown letters.
 */
export function typedCells(view: ProverbView, text: string): TypedCells {
  const { language } = view;
  const board = lettersOf(
    view.cells.map((cell) => (cell.kind === 'hidden' ? null : 'char' in cell ? cell.char : ' ')),
  );
  const typed = lettersOf(characters(text));
  const long = longLetters(language);
  const isWhole = fits(view, text);
  const memo = new Map<string, Alignment>();

  function bestFrom(cell: number, at: number): Alignment {
    const [slot, first, second] = [board[cell], typed[at], typed[at + 1]];
    if (!slot || !first) {
      const extra = typed.length - at;
      // A guess that can fill the board is shown doing so.
      const unfilled = isWhole && slot ? CELL_COUNT : 0;
      return { cost: extra + unfilled, cells: [], extra };
    }
    const found = memo.get(`${cell} ${at}`);
    if (found) return found;

    const taking = (taken: string, count: number): Alignment => {
      const rest = bestFrom(cell + 1, at + count);
      const clash = slot.char !== null && !isSame(taken, slot.char, language);
      const cost = Number(clash) + Number(slot.afterSpace !== first.afterSpace);
      return {
        cost: rest.cost + cost + (count - 1) * SHARING_COST,
        cells: [{ text: taken, clash }, ...rest.cells],
        extra: rest.extra,
      };
    };
    let best = taking(`${first.char}`, 1);
    if (second && !second.afterSpace) {
      const pair = `${first.char}${second.char}`;
      const isOneLetter = slot.char
        ? isSame(pair, slot.char, language)
        : long.includes(spellings(pair, language)[0] as string);
      const shared = isOneLetter ? taking(pair, 2) : best;
      if (shared.cost < best.cost) best = shared;
    }
    memo.set(`${cell} ${at}`, best);
    return best;
  }

  const { cells, extra } = bestFrom(0, 0);
  const byIndex = new Map(cells.map((cell, at) => [(board[at] as Letter).index, cell]));
  return { cells: view.cells.map((_, index) => byIndex.get(index) ?? null), extra, fits: isWhole };
}
