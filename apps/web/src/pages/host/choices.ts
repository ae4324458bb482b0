import {
  partyRounds,
  roomGames,
  roomLimits,
  type RoomPace,
  type RoomPlan,
} from '@parlour/core/room';
import { GAME_IDS, type GameId } from '@parlour/games/catalog';
import type { List, ListGame } from '../../features/lists/list.ts';
import { traitsOf, type GameTraits, type OptionValue } from '../../features/rooms/games.ts';

/** A game as the setup form offers it. */
export interface Offer extends Pick<GameTraits, 'rounds' | 'countsWords' | 'fields'> {
  readonly id: GameId;
  /** The kind of list and pack that it draws from, if it is a game of words. */
  readonly draws: ListGame | undefined;
  readonly onOneBoard: boolean;
}

/** What the host has chosen for one game. */
export interface GameChoice {
  readonly rounds: number;
  /** `''` for every pack; else `pack:` or `list:` and an id. */
  readonly source: string;
  readonly options: Readonly<Record<string, OptionValue>>;
}

export interface Choices {
  readonly games: Readonly<Record<string, GameChoice>>;
  readonly pace: RoomPace;
  readonly limitMs: number | null;
  readonly hints: boolean;
  readonly wrongGuesses: NonNullable<RoomPlan['wrongGuesses']>;
}

/** Every game of the catalog that core can run in a room, in the catalog's order. */
export const OFFERS: readonly Offer[] = GAME_IDS.flatMap((id) => {
  const inRooms = roomGames().find((game) => game.id === id);
  if (!inRooms) return [];
  const { rounds, countsWords, fields, listKind } = traitsOf(id);
  const { needsEntries, onOneBoard } = inRooms;
  return [
    { id, rounds, countsWords, fields, onOneBoard, draws: needsEntries ? listKind : undefined },
  ];
});

/** A race through a mix of the games; or the one game that is named, if rooms have it. */
export function defaultChoices(only?: string | null): Choices {
  const isAlone = OFFERS.some(({ id }) => id === only);
  const games = OFFERS.map(({ id, rounds: [mixed, alone], fields }): [string, GameChoice] => {
    const options = Object.fromEntries(
      fields.map(({ name, values }) => [name, values[0]?.[0] as OptionValue]),
    );
    return [id, { rounds: isAlone ? (id === only ? alone : 0) : mixed, source: '', options }];
  });
  return {
    games: Object.fromEntries(games),
    pace: 'together',
    limitMs: null,
    hints: false,
    wrongGuesses: 'named',
  };
}

/** A mix of the games on one board. */
export function partyChoices(): Choices {
  const race = defaultChoices();
  const games = Object.entries(race.games).map(([id, choice]): [string, GameChoice] => [
    id,
    { ...choice, rounds: (partyRounds as Readonly<Record<string, number>>)[id] ?? 0 },
  ]);
  return { ...race, games: Object.fromEntries(games), pace: 'shared' };
}

/** A list, or else words from the packs, at the pupils' own pace or on one board. */
export function lessonChoices(list: List | undefined, pace: RoomPace): Choices {
  const choices = list ? listChoices(list, new URLSearchParams()) : defaultChoices('spell');
  return { ...choices, pace, hints: true, wrongGuesses: 'nameless' };
}

/** The games that can be played at a pace. */
export const offersAt = (pace: RoomPace): readonly Offer[] =>
  OFFERS.filter(({ onOneBoard }) => onOneBoard || pace !== 'shared');

export function withGame(choices: Choices, id: string, changes: Partial<GameChoice>): Choices {
  return {
    ...choices,
    games: { ...choices.games, [id]: { ...(choices.games[id] as GameChoice), ...changes } },
  };
}

/** One of the host's lists for pupils to work through, with the game and options that an address names. */
export function listChoices(list: List, asked: URLSearchParams): Choices {
  const defaultGame = list.game === 'word' ? 'spell' : list.game;
  const offers = OFFERS.filter(({ draws }) => draws === list.game);
  const named = (id: string | null): Offer | undefined => offers.find((offer) => offer.id === id);
  const { id, fields } = (named(asked.get('game')) ?? named(defaultGame)) as Offer;
  const options = fields.map(({ name, values }) => {
    const [value] = values.find(([each]) => String(each) === asked.get(name)) ?? values[0] ?? [];
    return [name, value];
  });
  const choice = {
    source: `list:${list.id}`,
    rounds: Math.min(list.entries.length, roomLimits.rounds),
    options: Object.fromEntries(options),
  };
  return {
    ...withGame(defaultChoices(id), id, choice),
    pace: 'own',
    hints: true,
    wrongGuesses: 'nameless',
  };
}

export const totalRounds = ({ games, pace }: Choices): number =>
  offersAt(pace).reduce((sum, { id }) => sum + (games[id]?.rounds ?? 0), 0);

/** Whether all that is chosen is counted in words to spell, rather than in rounds. */
export function isCountedInWords({ games }: Choices): boolean {
  const chosen = OFFERS.filter(({ id }) => games[id]?.rounds);
  return chosen.length > 0 && chosen.every((offer) => offer.countsWords);
}
