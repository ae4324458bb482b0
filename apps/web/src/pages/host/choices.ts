import { roomLimits, type RoomPace } from '@parlour/core/room';
import type { GameId } from '../../catalog/games.ts';
import type { List } from '../../features/lists/list.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

type Value = string | number | boolean;

/** One of a game's options that a host can set. The first value is the default. */
interface OptionField {
  readonly name: string;
  readonly label: string;
  readonly values: readonly (readonly [value: Value, label: string])[];
}

/** A game as the setup offers it. */
export interface Offer {
  readonly id: GameId;
  /** The kind of list and pack that it draws from, if it is a game of words. */
  readonly draws?: 'word' | 'proverb';
  /** How many rounds, or words to spell, it has in the usual mix, and when it is the only game. */
  readonly rounds: readonly [mixed: number, alone: number];
  readonly fields: readonly OptionField[];
}

/** What the host has chosen for one game. */
export interface GameChoice {
  readonly rounds: number;
  /** `''` for every pack; else `pack:` or `list:` and an id. */
  readonly source: string;
  readonly options: Readonly<Record<string, Value>>;
}

export interface Choices {
  readonly games: Readonly<Record<string, GameChoice>>;
  readonly pace: RoomPace;
  readonly limitMs: number | null;
  readonly hints: boolean;
}

const counted = (key: 'cards' | 'levels', counts: readonly number[]): OptionField['values'] =>
  counts.map((count) => [count, t(key, { count })]);

export const OFFERS: readonly Offer[] = [
  { id: 'proverb', draws: 'proverb', rounds: [2, 3], fields: [] },
  {
    id: 'word',
    draws: 'word',
    rounds: [2, 3],
    fields: [
      {
        name: 'mode',
        label: t('mode'),
        values: [
          ['classic', t('modeClassic')],
          ['relaxed', t('modeRelaxed')],
          ['first-letter', t('modeFirstLetter')],
        ],
      },
    ],
  },
  {
    id: 'shut-the-box',
    rounds: [1, 3],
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
  },
  {
    id: 'simon',
    rounds: [1, 3],
    fields: [
      { name: 'goal', label: t('goal'), values: counted('levels', [14, 8, 20, 31]) },
      {
        name: 'pace',
        label: t('speed'),
        values: [
          ['normal', t('speedNormal')],
          ['slow', t('speedSlow')],
        ],
      },
    ],
  },
  {
    id: 'spell',
    draws: 'word',
    rounds: [0, 10],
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
  },
];

/** A mix of the games; or the one game that is named, if rooms have it. */
export function defaultChoices(only?: string | null): Choices {
  const isAlone = OFFERS.some(({ id }) => id === only);
  const games = OFFERS.map(({ id, rounds: [mixed, alone], fields }): [string, GameChoice] => {
    const options = Object.fromEntries(
      fields.map(({ name, values }) => [name, values[0]?.[0] as Value]),
    );
    return [id, { rounds: isAlone ? (id === only ? alone : 0) : mixed, source: '', options }];
  });
  return { games: Object.fromEntries(games), pace: 'together', limitMs: null, hints: false };
}

export function withGame(choices: Choices, id: string, changes: Partial<GameChoice>): Choices {
  return {
    ...choices,
    games: { ...choices.games, [id]: { ...(choices.games[id] as GameChoice), ...changes } },
  };
}

/** One of the host's lists for pupils to work through, with the game and options that an address names. */
export function listChoices(list: List, asked: URLSearchParams): Choices {
  const usual = list.game === 'word' ? 'spell' : list.game;
  const offers = OFFERS.filter(({ draws }) => draws === list.game);
  const named = (id: string | null): Offer | undefined => offers.find((offer) => offer.id === id);
  const { id, fields } = (named(asked.get('game')) ?? named(usual)) as Offer;
  const options = fields.map(({ name, values }) => {
    const [value] = values.find(([each]) => String(each) === asked.get(name)) ?? values[0] ?? [];
    return [name, value];
  });
  const choice = {
    source: `list:${list.id}`,
    rounds: Math.min(list.entries.length, roomLimits.rounds),
    options: Object.fromEntries(options),
  };
  return { ...withGame(defaultChoices(id), id, choice), pace: 'own', hints: true };
}

export const totalRounds = ({ games }: Choices): number =>
  Object.values(games).reduce((sum, { rounds }) => sum + rounds, 0);
