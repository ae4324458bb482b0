import { GAME_IDS, type GameId } from '@parlour/games/catalog';
import { languageOf, LANGUAGES, type Language } from '@parlour/games/locales';

export const ATTRIBUTES = ['game', 'seed', 'options', 'lang', 'theme'] as const;

export interface Attributes {
  readonly game: GameId;
  readonly seed: string | undefined;
  readonly options: object | undefined;
  readonly language: Language;
  readonly theme: 'night' | 'light' | undefined;
}

function mustBeOneOf(name: string, value: string | null, allowed: readonly string[]): Error {
  const given = value === null ? 'is missing' : `is "${value.slice(0, 40)}"`;
  return new Error(`Parlour: "${name}" ${given}. It must be one of: ${allowed.join(', ')}.`);
}

function parseOptions(text: string): object {
  try {
    const options: unknown = JSON.parse(text);
    if (options && typeof options === 'object' && !Array.isArray(options)) return options;
  } catch {
    // Reported below, with an example of what is wanted.
  }
  throw new Error('Parlour: "options" must be a JSON object, such as {"tiles": 12}.');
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
  const options = get('options');
  return {
    game,
    language,
    theme,
    seed: get('seed') ?? undefined,
    options: options ? parseOptions(options) : undefined,
  };
}
