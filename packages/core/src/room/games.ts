import type { Game, GameTypes } from '../game.ts';
import { isRecord } from '../parse.ts';
import { proverb, type ProverbTypes } from '../proverb/index.ts';
import { advise, chanceNow } from '../shut-the-box/coach/advise.ts';
import { shutTheBox, type ShutTheBoxTypes } from '../shut-the-box/index.ts';
import { simon, type SimonTypes } from '../simon/index.ts';
import { spell, type SpellTypes } from '../spell/index.ts';
import { hint as wordHint } from '../word/coach/hint.ts';
import { word, type WordTypes } from '../word/index.ts';
import { boxBeats, shareShut } from './beat/box.ts';
import type { BeatGame } from './beat/game.ts';
import { proverbBeats } from './beat/proverb.ts';
import { simonBeats } from './beat/simon.ts';
import { spellBeats } from './beat/spell.ts';
import { wordBeats } from './beat/word.ts';
import type { RoomEntry, RoomPace } from './types.ts';

type Entries = readonly [RoomEntry, ...RoomEntry[]];

/** What a room knows of a game beyond its contract. */
export interface RoomGame<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** `share` is the part of the round's points earned, from 0 to 1. */
  score(this: void, view: T['view']): { share: number; figure: number; progress: number };
  /** Whether the game's own moves gave help, which its score has already allowed for. */
  isHelped?(state: T['state']): boolean;
  /** Whether a hint is one of the game's own moves, which halves one word's points. */
  readonly hasHintMove?: boolean;
  /** For a game of words. Its ending shows the answer, so that is held back until the reveal. */
  readonly text?: {
    /** The options that deal these entries of a list. */
    options(entries: Entries, list: readonly RoomEntry[], pace: RoomPace): T['options'];
    answers(deal: T['deal']): string[];
  };
  /** How it is played on one board. A game without this is not offered there. */
  readonly beats?: BeatGame<T['deal']>;
  /** How many entries a round holds at each pace, if ever more than one. */
  readonly entriesPerRound?: Readonly<Record<RoomPace, number>>;
  /** Why a deal cannot be played in a room, if it cannot. */
  problem?(deal: T['deal'], pace: RoomPace): string | undefined;
  /** A hint that needs the deal. `isFresh` means that no move was made since it was asked for. */
  hint?(state: T['state'], meaning: string | null, isFresh: boolean): unknown;
}

/** A solved puzzle earns half the points, and the rest by how little was spent on it. */
const solved = (status: string, spent: number): number => (status === 'won' ? 1 - spent / 2 : 0);

/**
 * The most words that may differ from an answer in their first letter alone. It is more than an
 * alphabet in both cases, and bounds the time that dealing keeps the server from other rooms.
 */
const MAX_ALIKE = 100;

/** The games that rooms offer unless they are given a table of their own. */
const GAMES: readonly RoomGame[] = [
  {
    game: proverb,
    beats: proverbBeats,
    score({ status, flipped, stars, starsPossible }) {
      // A proverb of one letter allows no flip.
      const spent = flipped.length / Math.max(1, starsPossible);
      return { share: solved(status, spent), figure: stars ?? 0, progress: spent };
    },
    text: {
      options: ([{ text, clue, theme }]) => ({ proverbs: [{ text, clue }], clue: theme }),
      answers: (deal) => [deal.proverb],
    },
    hint: (_state, meaning) => meaning,
  } satisfies RoomGame<ProverbTypes>,

  {
    game: word,
    beats: wordBeats,
    score({ status, tried, right, guessesAllowed, letters }) {
      const misses = tried.length - right.length;
      const shown = letters.filter((letter) => letter !== null).length;
      return {
        share: solved(status, misses / guessesAllowed),
        figure: misses,
        progress: tried.length > 0 ? shown / letters.length : 0,
      };
    },
    text: {
      options([{ text, clue, theme }], list, pace) {
        if (pace === 'shared') return { words: [{ text, clue }], clue: theme, mode: 'classic' };
        // Only a word that differs in its first letter alone can share the puzzle.
        const rest = text.slice(1).toLowerCase();
        const alike = list
          .map((entry) => entry.text)
          .filter((other) => other !== text && other.slice(1).toLowerCase() === rest);
        const skip = [...new Set(alike)].slice(0, MAX_ALIKE);
        return { words: [{ text, clue }, ...skip], skip, clue: theme };
      },
      answers: (deal) => [deal.entry ?? deal.word],
    },
    hint: (state, _meaning, isFresh) => (isFresh ? wordHint(state) : null),
  } satisfies RoomGame<WordTypes>,

  {
    game: spell,
    beats: spellBeats,
    score({ results, score, total }) {
      // A word that took a hint or another try earns half.
      const right = results.filter((result) => result.right).length;
      return {
        share: (score + right) / 2 / total,
        figure: score,
        progress: results.length / total,
      };
    },
    text: {
      options(entries, _list, pace) {
        const words = entries.map(({ text, clue }) => ({ text, clue }));
        // A wrong try shows the word, which others playing together have yet to spell.
        return { words, count: undefined, ...(pace !== 'own' && { tries: 1 }) };
      },
      answers: (deal) => deal.words.map(({ text }) => text),
    },
    isHelped: ({ hinted }) => hinted.length > 0,
    hasHintMove: true,
    // On one board a word is a beat. At their own pace, a missed word comes round again after others.
    entriesPerRound: { shared: 5, together: 1, own: 25 },
  } satisfies RoomGame<SpellTypes>,

  {
    game: shutTheBox,
    beats: boxBeats,
    score: (view) => ({
      share: shareShut(view),
      figure: view.score,
      progress: 1 - view.open.length / view.tiles,
    }),
    // Dealing a box with foresight takes a long search, and a plan can ask for two hundred.
    problem: ({ foresight }) =>
      foresight ? 'Shut the Box in a room has no foresight.' : undefined,
    hint(state, _meaning, isFresh) {
      const view = shutTheBox.view(state);
      const hasChoice = view.phase === 'shut' || view.diceAllowed.length > 1;
      return isFresh && hasChoice ? { action: advise(view), chance: chanceNow(view) } : null;
    },
  } satisfies RoomGame<ShutTheBoxTypes>,

  {
    game: simon,
    beats: simonBeats,
    score({ level, goal }) {
      const share = level / (goal as number);
      return { share, figure: level, progress: share };
    },
    // A playback watched twice is not help here, since the host's pause can cause it.
    problem({ goal, players }, pace) {
      if (players > 1) return 'Simon in a room is for one player on each device.';
      return goal === null && pace !== 'shared' ? 'Simon in a room needs a goal.' : undefined;
    },
  } satisfies RoomGame<SimonTypes>,
];

/**
 * A table of games for `dealRounds` and `openRoom`. Parlour's own games keep their scoring, and any
 * other that is given bare earns full points for a win. A bad list throws an error that names the cause.
 */
export function roomGameTable(games: readonly (Game | RoomGame)[]): readonly RoomGame[] {
  const table = games.map((given, n) => {
    const isBare = !(isRecord(given) && 'game' in given);
    const game = (isBare ? given : given.game) as Game;
    if (typeof game?.reduce !== 'function')
      throw new TypeError(`games[${n}] is not a game. Make one with defineGame.`);
    const entry = isBare ? GAMES.find((known) => known.game === game) : (given as RoomGame);
    return { ...entry, game, score: entry?.score ?? winOrLose };
  });
  const ids = table.map(({ game }) => game.id);
  const twice = ids.find((id, n) => ids.indexOf(id) !== n);
  if (twice !== undefined) throw new RangeError(`Two games have the id "${twice}".`);
  return table;
}

const winOrLose: RoomGame['score'] = ({ status }) => {
  const share = status === 'won' ? 1 : 0;
  return { share, figure: share, progress: status === 'playing' ? 0 : 1 };
};

/** The games that a room can play by default: whether a plan must give each entries, and if it has a shared board. */
export function roomGames(): {
  readonly id: string;
  readonly needsEntries: boolean;
  readonly onOneBoard: boolean;
}[] {
  return GAMES.map(({ game, text, beats }) => ({
    id: game.id,
    needsEntries: text !== undefined,
    onOneBoard: beats !== undefined,
  }));
}

/** The game with this id. It throws if rooms have none. */
export function roomGame(id: string, games = GAMES): RoomGame {
  const found = games.find(({ game }) => game.id === id);
  if (!found) throw new RangeError(`Rooms have no game "${id}".`);
  return found;
}
