import { proverbWords } from '@parlour/core/proverb';
import type { BeatBoard, BeatRow, BeatView, RoomPlayerView, RoomView } from '@parlour/core/room';
import type { SimonPad } from '@parlour/core/simon';
import { sentences } from '@parlour/games/kit';
import { caseOf, portalText } from '../../shell/text.ts';
import { gameName } from './wording.ts';

const t = portalText('rooms/beat');

/** How a game scores on one board. */
export const pointsSentence = (game: string): string => t('points', { game: caseOf(game) });

export const padName = (pad: SimonPad): string => t('pad', { pad });

export const PAD_NAMES = {
  green: padName('green'),
  red: padName('red'),
  yellow: padName('yellow'),
  blue: padName('blue'),
};

export const teamName = (team: number): string => t('team', { team: `t${team}` });

export function describeTeamWinners(
  teams: NonNullable<RoomView['shared']>['teams'],
): string | undefined {
  const best = teams.filter(({ place, points }) => place === 1 && points > 0);
  const names = t.list(best.map(({ team }) => teamName(team)));
  return best.length > 0 ? t('teamsWin', { names, count: best.length }) : undefined;
}

export function describeAward({ kind, figure, game }: NonNullable<RoomPlayerView['award']>): {
  readonly title: string;
  readonly detail: string;
} {
  return {
    title: t('award', { kind: caseOf(kind) }),
    detail: t('awardDetail', { kind: caseOf(kind), figure, game: game ? gameName(game) : '' }),
  };
}

export const GOOD_MARKS: ReadonlySet<BeatRow['mark']> = new Set([
  'has-it',
  'right',
  'found',
  'clean',
  'shut',
  'shut-box',
]);

/** What a player's last beat came to, in a word or two. */
export function describeMark({ mark, shut = [], right = 0, score = 0 }: BeatRow): string {
  return mark ? t('mark', { mark: caseOf(mark), cards: t.list(shut), right, score }) : '';
}

function spellOut(letters: readonly (string | null)[]): string {
  if (!letters.some(Boolean)) return t('blanks', { count: letters.length });
  // In capitals, so that "a" is read as a letter and not as a word.
  return t.list(
    letters.map((letter) => letter?.toUpperCase() ?? t('blank')),
    'plain',
  );
}

export const describeRack = (letters: readonly (string | null)[]): string =>
  t('rack', { count: letters.length, tiles: spellOut(letters) });

/** A proverb's letters, word by word; `null` is hidden. */
export function wordsOf(board: Extract<BeatBoard, { game: 'proverb' }>): (string | null)[][] {
  const letters = board.cells.map((cell) => (cell.kind === 'shown' ? cell.char : null));
  return proverbWords(board).map((word) => word.map((index) => letters[index] ?? null));
}

/** All that a board shows, for someone who cannot see it. */
export function describeBoard(board: BeatBoard): string {
  const clue = 'clue' in board && board.clue && t('clue', { clue: board.clue });
  switch (board.game) {
    case 'proverb':
      return sentences(
        ...wordsOf(board).map((word, n) => t('word', { number: n + 1, letters: spellOut(word) })),
        clue,
        board.meaning,
      );
    case 'word':
      return sentences(
        `${describeRack(board.letters)}.`,
        board.misses.length > 0 && t('misses', { letters: spellOut(board.misses) }),
        clue,
      );
    case 'shut-the-box':
      return board.dice.length > 0 ? t('rolled', { dice: t.list(board.dice) }) : '';
    case 'simon':
      return board.cues.map(({ pad }) => `${padName(pad)}.`).join(' ');
    case 'spell': {
      const isShown = board.prompt === 'look' && board.word;
      return sentences(isShown && `${isShown}: ${spellOut(Array.from(isShown))}.`, clue);
    }
  }
}

/** A wrong guess, and who made it or how many did. */
export function describeGuess({ text, count, names }: BeatView['guesses'][number]): string {
  return names.length > 0
    ? t('guessBy', { text, names: t.list(names) })
    : t('guess', { text, count });
}
