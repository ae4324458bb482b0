import type { RoomScore, RoomView } from '@parlour/core/room';
import type { GameId } from '@parlour/games/catalog';
import { fixPreference, type Host } from '@parlour/games/kit';
import { portalText } from '../../shell/text.ts';
import type { ListGame } from '../lists/list.ts';

const t = portalText('rooms');

export type OptionValue = string | number | boolean;

/** One of a game's options that the room's host can set. The first value is the default. */
interface OptionField {
  readonly name: string;
  readonly label: string;
  /** Whether one board has its own rule in place of this option. */
  readonly isIgnoredOnOneBoard?: boolean;
  readonly values: readonly (readonly [value: OptionValue, label: string])[];
}

/** How a game differs from others on a room's pages. */
export interface GameTraits {
  /** Its rounds in the default mix of games, and when it is the only game. */
  readonly rounds: readonly [mixed: number, alone: number];
  /** Whether the setup form counts words to spell rather than rounds. */
  readonly countsWords: boolean;
  /** The kind of list and pack that it draws from, if core deals it from a list. */
  readonly listKind: ListGame;
  readonly fields: readonly OptionField[];
  /** Whether its picture has letters, which during a round would be taken for the puzzle. */
  readonly hasLetters: boolean;
  /** Whether a room that plays it keeps a class report, even without the host's own list. */
  readonly offersReport: boolean;
  /** A player's result, in a few words. */
  readonly describeScore: (score: RoomScore) => string;
  /** Names the winner of a round that has no answer to show. */
  readonly describeBest: (name: string) => string;
  /** Loads a function that puts the room's settings in place of the player's own. */
  readonly loadAdapter?: () => Promise<(gameHost: Host, view: RoomView) => Host>;
}

const DEFAULT_TRAITS: GameTraits = {
  rounds: [1, 3],
  countsWords: false,
  listKind: 'word',
  fields: [],
  hasLetters: false,
  offersReport: false,
  describeScore: ({ status }) =>
    status === 'playing' ? t('scoreUnfinished') : t('scoreEnded', { status }),
  describeBest: (name) => t('bestAtGame', { name }),
};

function describePuzzle(key: 'scoreStars' | 'scoreMisses', { status, figure }: RoomScore): string {
  if (status === 'playing') return t('scoreUnfinished');
  return status === 'lost' ? t('scoreUnsolved') : t(key, { figure });
}

const counted = (key: 'cards' | 'levels', counts: readonly number[]): OptionField['values'] =>
  counts.map((count) => [count, t(key, { count })]);

/** A game needs an entry here only where it differs from the defaults. */
const TRAITS: Readonly<Partial<Record<GameId, Partial<GameTraits>>>> = {
  proverb: {
    rounds: [2, 3],
    listKind: 'proverb',
    hasLetters: true,
    describeScore: (score) => describePuzzle('scoreStars', score),
  },
  word: {
    rounds: [2, 3],
    fields: [
      {
        name: 'mode',
        label: t('mode'),
        isIgnoredOnOneBoard: true,
        values: [
          ['classic', t('modeClassic')],
          ['relaxed', t('modeRelaxed')],
          ['first-letter', t('modeFirstLetter')],
        ],
      },
    ],
    hasLetters: true,
    describeScore: (score) => describePuzzle('scoreMisses', score),
  },
  'shut-the-box': {
    fields: [
      { name: 'tiles', label: t('box'), values: counted('cards', [9, 10, 12]) },
      {
        name: 'ownSums',
        label: t('sums'),
        values: [
          [false, t('sumsShown')],
          [true, t('sumsOwn')],
        ],
      },
    ],
    describeScore: ({ status, figure }) =>
      status === 'won' ? t('scoreShut') : t('scoreBox', { figure }),
    describeBest: (name) => t('bestAtBox', { name }),
    async loadAdapter() {
      const { shutTheBoxAids } = await import('@parlour/games/shut-the-box');
      return (gameHost, { ownSums }) =>
        ownSums ? fixPreference(gameHost, shutTheBoxAids, { ownSums }) : gameHost;
    },
  },
  simon: {
    fields: [
      {
        name: 'goal',
        label: t('goal'),
        isIgnoredOnOneBoard: true,
        values: counted('levels', [14, 8, 20, 31]),
      },
      {
        name: 'pace',
        label: t('speed'),
        values: [
          ['normal', t('speedNormal')],
          ['slow', t('speedSlow')],
        ],
      },
    ],
    describeScore: ({ figure }) => t('scoreLevel', { figure }),
    describeBest: (name) => t('bestAtSimon', { name }),
  },
  spell: {
    rounds: [0, 10],
    countsWords: true,
    fields: [
      {
        name: 'prompt',
        label: t('mode'),
        values: [
          ['hear', t('promptHear')],
          ['look', t('promptLook')],
          ['clue', t('promptClue')],
        ],
      },
      {
        name: 'accents',
        label: t('accents'),
        values: [
          [true, t('accentsCount')],
          [false, t('accentsFree')],
        ],
      },
    ],
    offersReport: true,
    describeScore: ({ status }) =>
      status === 'playing' ? t('scoreUnfinished') : t('scoreSpelt', { status }),
  },
};

export const traitsOf = (game: string): GameTraits => ({
  ...DEFAULT_TRAITS,
  ...TRAITS[game as GameId],
});
