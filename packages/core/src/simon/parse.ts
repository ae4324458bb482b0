import {
  attempt,
  checkOptions,
  chooseOption,
  isIntegerIn,
  isOneOf,
  isRecord,
  optionError,
} from '../parse.ts';
import { isKeptSeed, keepSeed } from '../random.ts';
import type { SimonAction, SimonDeal, SimonOptions, SimonPad } from './types.ts';

/** The pads as they sit on the wheel: top left, top right, bottom left, bottom right. */
export const simonPads: readonly SimonPad[] = /* @__PURE__ */ Object.freeze([
  'green',
  'red',
  'yellow',
  'blue',
]);

const OPTION_NAMES = ['mode', 'goal', 'limitMs', 'players', 'forgiving', 'pace'] as const;
/** The options that every saved deal must hold. Never add one: older saves would stop opening. */
const ALWAYS_DEALT = ['mode', 'goal', 'limitMs', 'players', 'forgiving', 'pace'] as const;
const MAX_LIMIT_MS = 3_600_000;

function resolveOptions(given: { [Name in keyof SimonOptions]: unknown }): Required<SimonOptions> {
  const mode = chooseOption('mode', given.mode, ['classic', 'reverse', 'add-one']);
  const { limitMs = null } = given;
  if (limitMs !== null && !isIntegerIn(limitMs, 1, MAX_LIMIT_MS)) {
    throw optionError('limitMs', `must be null or a whole number from 1 to ${MAX_LIMIT_MS}`);
  }
  return {
    mode,
    goal: chooseOption('goal', given.goal, [null, 8, 14, 20, 31]),
    limitMs,
    players: chooseOption('players', given.players, mode === 'add-one' ? [2, 3, 4] : [1]),
    forgiving: chooseOption('forgiving', given.forgiving, [false, true]),
    pace: chooseOption('pace', given.pace, ['normal', 'slow']),
  };
}

export function deal(seed: string, options: SimonOptions = {}): SimonDeal {
  checkOptions(options, OPTION_NAMES);
  return { seed: keepSeed(seed), ...resolveOptions(options) };
}

export function parseDeal(raw: unknown): SimonDeal | undefined {
  if (!isRecord(raw) || !isKeptSeed(raw.seed)) return undefined;
  // A deal spells out every rule, so that a later change of default cannot alter a save.
  if (ALWAYS_DEALT.some((name) => raw[name] === undefined)) return undefined;
  const options = attempt(() => resolveOptions(raw));
  return options && { seed: raw.seed, ...options };
}

export function parseAction(raw: unknown): SimonAction | undefined {
  if (!isRecord(raw)) return undefined;
  const { type, pad } = raw;
  if (type === 'press' && isOneOf(pad, simonPads)) return { type, pad };
  return isOneOf(type, ['next', 'shown', 'pause', 'timeout']) ? { type } : undefined;
}
