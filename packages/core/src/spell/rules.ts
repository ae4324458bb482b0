import { directionOf } from '../alphabet.ts';
import { defineGame, type Game } from '../game.ts';
import { characters, tidy } from '../letters.ts';
import { isRecord } from '../parse.ts';
import { matchOf, nearestOf, spellingsOf } from './compare.ts';
import { deal, hasLetter, parseDeal } from './deal.ts';
import type {
  SpellAction,
  SpellReason,
  SpellResult,
  SpellState,
  SpellTry,
  SpellTypes,
  SpellView,
  SpellWord,
} from './types.ts';

/** In code units: room to overshoot the longest word, and little enough to keep in a report. */
const MAX_ANSWER = 300;

function resultAt({ deal: dealt, typed, hinted }: SpellState, index: number): SpellResult {
  const { text } = dealt.words[index] as SpellWord;
  const tries = typed[index] as readonly string[];
  const right = tries.length > 0 && matchOf(dealt, text, tries.at(-1) as string) !== undefined;
  return { index, word: text, typed: tries, right, hinted: hinted.includes(index) };
}

/** How every word stands, tried or not: for a teacher's report, and not for the pupil mid-round. */
export function spellResults(state: SpellState): SpellResult[] {
  return state.deal.words.map((_, index) => resultAt(state, index));
}

function refuse({ queue, hinted }: SpellState, action: SpellAction): SpellReason | null {
  if (action.type === 'hint') return hinted.includes(queue[0] as number) ? 'already-hinted' : null;
  if (action.type !== 'answer') return null;
  if (action.text.length > MAX_ANSWER) return 'too-long';
  return hasLetter(action.text) ? null : 'no-letters';
}

function apply(state: SpellState, action: SpellAction): SpellState {
  const { deal: dealt, hinted } = state;
  const index = state.queue[0] as number;
  if (action.type === 'hint') return { ...state, hinted: [...hinted, index] };
  const text = action.type === 'answer' ? tidy(action.text) : '';
  const typed = state.typed.slice();
  typed[index] = [...(typed[index] as string[]), text];
  const after = { deal: dealt, queue: state.queue.slice(1), typed, hinted, last: index };
  const result = resultAt(after, index);
  if (!result.right && result.typed.length < dealt.tries) after.queue.push(index);
  return after;
}

function lastTry(state: SpellState, index: number): SpellTry {
  const { word, typed: tries, right } = resultAt(state, index);
  const typed = tries.at(-1) as string;
  const against = right
    ? { word: matchOf(state.deal, word, typed) as string, letters: [] }
    : nearestOf(state.deal, word, typed);
  return { ...against, typed, right, again: state.queue.includes(index) };
}

/** A clue is often a sentence that uses the word. A long word is blanked in "accidents" too. */
function blanked(clue: string | null, text: string): string | null {
  const word = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const end = text.length < 4 ? '(?!\\p{L})' : '';
  // Not \P{L}, which matches the Greek letter ι when case is ignored.
  return clue && clue.replace(new RegExp(`(^|[^\\p{L}])${word}${end}`, 'giu'), '$1___');
}

/** The first letter is kept back if it is the only one. */
function hintFor(text: string): (string | null)[] {
  const chars = characters(text);
  const shown = chars.filter(hasLetter).length > 1 ? chars.findIndex(hasLetter) : -1;
  return chars.map((char, at) => (at === shown || !hasLetter(char) ? char : null));
}

function view(state: SpellState): SpellView {
  const { deal: dealt, queue, typed, last } = state;
  const { language, accents, capitals } = dealt;
  const index = queue[0] ?? (last as number);
  const entry = dealt.words[index] as SpellWord;
  const spellings = spellingsOf(dealt, entry.text);
  const word = spellings[0] as string;
  // The longest goes first, so that "friends" leaves no s behind.
  const clue = [...spellings].sort((a, b) => b.length - a.length).reduce(blanked, entry.clue);
  const isSentence = clue !== entry.clue && clue?.includes(' ');
  const playing = queue.length > 0;
  const waiting = new Set(queue);
  const results = spellResults(state).filter((result) => !waiting.has(result.index));
  const prompt = dealt.prompt === 'clue' && !entry.clue ? 'look' : dealt.prompt;
  const ending = results.every(({ right }) => right) ? 'won' : 'lost';
  return {
    status: playing ? 'playing' : ending,
    language,
    direction: directionOf(entry.text),
    accents,
    capitals,
    prompt,
    word: playing && prompt !== 'clue' ? word : null,
    sentence: playing && prompt === 'hear' && isSentence ? entry.clue : null,
    clue: playing ? clue : null,
    hint: playing && state.hinted.includes(index) ? hintFor(word) : null,
    helped: state.hinted.length > 0,
    triesLeft: playing ? dealt.tries - (typed[index] as string[]).length : 0,
    turn: typed.flat().length,
    total: typed.length,
    last: last === null ? null : lastTry(state, last),
    results,
    score: results.filter((result) => result.right && !result.hinted && result.typed.length === 1)
      .length,
  };
}

/** Spell it: type each word of a list whole. A missed word comes round again after the others. */
export const spell: Game<SpellTypes> = /* @__PURE__ */ defineGame<SpellTypes>({
  id: 'spell',
  rules: 2,
  rulesOf: ({ marking }) => marking ?? 1,
  deal,
  start: (dealt) => ({
    deal: dealt,
    queue: [...dealt.words.keys()],
    typed: dealt.words.map(() => []),
    hinted: [],
    last: null,
  }),
  isOver: (state) => state.queue.length === 0,
  refuse,
  apply,
  view,
  parseDeal,
  parseAction(raw) {
    if (!isRecord(raw)) return undefined;
    const { type, text } = raw;
    if (type === 'answer' && typeof text === 'string') return { type, text };
    return type === 'pass' || type === 'hint' ? { type } : undefined;
  },
});
