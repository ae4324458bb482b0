import { isSameName } from '../../names.ts';
import {
  checkOptions,
  chooseOption,
  isIntegerIn,
  isOneOf,
  isRecord,
  optionError,
} from '../../parse.ts';
import { keepSeed } from '../../random.ts';
import { resolveRules, RULE_NAMES } from '../house-rules.ts';
import { parseDeal as parseBoxDeal } from '../parse.ts';
import type { ShutTheBoxMatchDeal, ShutTheBoxMatchOptions, ShutTheBoxPlayer } from './types.ts';

/** How many seats a match has, and how long a name may be. */
export const shutTheBoxMatchLimits = { minPlayers: 2, maxPlayers: 4, maxName: 20 } as const;

const ROUNDS = [1, 3, 5] as const;
const DEFAULT_PLAYERS = [{ name: 'Player 1' }, { name: 'Player 2' }];

/** The players in untrusted JSON, or what is wrong with them. */
function readPlayers(raw: unknown, isSame: typeof isSameName): ShutTheBoxPlayer[] | string {
  const { minPlayers, maxPlayers, maxName } = shutTheBoxMatchLimits;
  if (!Array.isArray(raw) || !isIntegerIn(raw.length, minPlayers, maxPlayers)) {
    return `must list ${minPlayers} to ${maxPlayers} players`;
  }
  const players: ShutTheBoxPlayer[] = [];
  for (const seat of raw as unknown[]) {
    if (!isRecord(seat) || typeof seat.name !== 'string') return 'must give each player a name';
    const { computer = false } = seat;
    const name = seat.name.trim();
    if (!isIntegerIn(name.length, 1, maxName)) return `needs names of 1 to ${maxName} characters`;
    if (players.some((other) => isSame(other.name, name))) return `has the name "${name}" twice`;
    if (typeof computer !== 'boolean') return 'needs "computer" to be true or false';
    players.push({ name, computer });
  }
  return players;
}

export function deal(seed: string, options: ShutTheBoxMatchOptions = {}): ShutTheBoxMatchDeal {
  checkOptions(options, ['players', 'rounds', ...RULE_NAMES]);
  const { players: given = DEFAULT_PLAYERS } = options;
  const players = readPlayers(given, isSameName);
  if (typeof players === 'string') throw optionError('players', players);
  const rounds = chooseOption('rounds', options.rounds, ROUNDS);
  return { seed: keepSeed(seed), ...resolveRules(options), players, rounds };
}

export function parseDeal(raw: unknown): ShutTheBoxMatchDeal | undefined {
  if (!isRecord(raw) || !isOneOf(raw.rounds, ROUNDS)) return undefined;
  const box = parseBoxDeal({ ...raw, foresight: undefined });
  // A stored match may have both "ann" and "Ann".
  const players = readPlayers(raw.players, Object.is);
  return box && typeof players !== 'string' ? { ...box, players, rounds: raw.rounds } : undefined;
}
