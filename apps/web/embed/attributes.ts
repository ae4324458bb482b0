import { GAME_IDS, type GameId } from '@parlour/games/catalog';
import { languageOf, LANGUAGES, type Language } from '@parlour/games/locales';

export const ATTRIBUTES = [
  'game',
  'seed',
  'options',
  'deal',
  'daily',
  'hints',
  'lang',
  'theme',
] as const;

export interface Attributes {
  readonly game: GameId;
  readonly seed: string | undefined;
  readonly options: object | undefined;
  readonly deal: object | undefined;
  readonly daily: string | undefined;
  readonly hints: boolean;
  readonly language: Language;
  readonly theme: 'night' | 'light' | undefined;
}

function mustBeOneOf(name: string, value: string | null, allowed: readonly string[]): Error {
  const given = value === null ? 'is missing' : `is "${value.slice(0, 40)}"`;
  return new Error(`Parlour: "${name}" ${given}. It must be one of: ${allowed.join(', ')}.`);
}

function parseObject(name: string, text: string | null, example: string): object | undefined {
  if (!text) return undefined;
  try {
    const parsed: unknown = JSON.parse(text);
    if (parsed && typeof parsed === 'object' && !Array.isArray(parsed)) return parsed;
  } catch {
    // Reported below, with an example of what is wanted.
  }
  throw new Error(`Parlour: "${name}" must be a JSON object, such as ${example}.`);
}

/** Checks an element's attributes or a frame's parameters. It throws an error that names a bad one. */
export function parseAttributes(get: (name: string) => string | null): Attributes {
  const game = GAME_IDS.find((id) => id === get('game'));
  if (!game) throw mustBeOneOf('game', get('game'), GAME_IDS);
  const language = languageOf(get('lang') || 'en');
  if (!language) throw mustBeOneOf('lang', get('lang'), Object.keys(LANGUAGES));
  const theme = get('theme') || undefined;
  if (theme !== undefined && theme !== 'night' && theme !== 'light') {
    throw mustBeOneOf('theme', theme, ['night', 'light']);
  }
  const hints = get('hints') || 'on';
  if (!['on', 'off', 'true', 'false'].includes(hints))
    throw mustBeOneOf('hints', hints, ['on', 'off']);
  return {
    game,
    language,
    theme,
    seed: get('seed') ?? undefined,
    options: parseObject('options', get('options'), '{"tiles": 12}'),
    deal: parseObject('deal', get('deal'), 'the "deal" of a save'),
    daily: get('daily') ?? undefined,
    hints: hints === 'on' || hints === 'true',
  };
}
