import type { Game } from '../game.ts';
import { begin } from '../playthrough.ts';
import { proverb } from '../proverb/index.ts';
import { load, save, type Save } from '../save.ts';
import { spell, spellResults, type SpellDeal } from '../spell/index.ts';
import { word } from '../word/index.ts';
import type { Assignment, Attempt, ClassGame, MarkedEntry, Marks } from './types.ts';

/** The rules of each game in which a list can be set. */
export const CLASS_GAMES: Readonly<Record<ClassGame, Game>> = { spell, word, proverb };

/** A round that a pupil played. Its save is checked when it is replayed. */
export interface PlayedRound {
  readonly save: unknown;
  /** Whether a hint was taken. Spell it has its hints in the save. */
  readonly helped: boolean;
}

const STATUSES = { won: 'right', lost: 'wrong', playing: 'untried' } as const;

const entryOf = (text: string, clue: string | null): MarkedEntry['entry'] =>
  clue ? { text, clue } : { text };

function replaySpell({ save }: PlayedRound): MarkedEntry[] | undefined {
  const loaded = load(spell, save);
  if (!loaded.ok) return undefined;
  const { deal, state } = loaded.playthrough;
  return spellResults(state).map(({ index, word: text, typed, right, hinted }) => {
    const ifRight = typed.length > 1 ? 'corrected' : 'right';
    const ifNot = typed.length > 0 ? 'wrong' : 'untried';
    const mistakes = (right ? typed.slice(0, -1) : typed).filter(Boolean);
    return {
      entry: entryOf(text, deal.words[index]?.clue ?? null),
      mark: { status: right ? ifRight : ifNot, hinted, mistakes },
    };
  });
}

function replayWord({ save, helped }: PlayedRound): MarkedEntry[] | undefined {
  const loaded = load(word, save);
  if (!loaded.ok) return undefined;
  const { deal, state } = loaded.playthrough;
  const { status, tried, right } = word.view(state);
  const mistakes = tried.filter((letter) => !right.includes(letter));
  const mark = { status: STATUSES[status], hinted: helped, mistakes };
  return [{ entry: entryOf(deal.entry ?? deal.word, deal.clue), mark }];
}

function replayProverb({ save, helped }: PlayedRound): MarkedEntry[] | undefined {
  const loaded = load(proverb, save);
  if (!loaded.ok) return undefined;
  const { deal, state } = loaded.playthrough;
  const { status, guesses } = proverb.view(state);
  const mistakes = status === 'won' ? guesses.slice(0, -1) : guesses;
  const mark = { status: STATUSES[status], hinted: helped, mistakes };
  return [{ entry: entryOf(deal.proverb, deal.clue), mark }];
}

const REPLAYS = { spell: replaySpell, word: replayWord, proverb: replayProverb };

/** The marks that a round earns, or `undefined` if its save is damaged or of another game. */
export function markRound(game: ClassGame, round: PlayedRound): MarkedEntry[] | undefined {
  return REPLAYS[game](round);
}

/** The deals of an attempt: the assignment's, with any tricky words spread among its own. */
export function dealsOf({ game, deals }: Assignment, attempt: Attempt): readonly object[] {
  if (game !== 'spell' || attempt.tricky.length === 0) return deals;
  const deal = deals[0] as SpellDeal;
  const words = attempt.isTrickyOnly ? [] : [...deal.words];
  const step = Math.floor(words.length / attempt.tricky.length) + 1;
  attempt.tricky.forEach((tricky, n) => {
    if (!words.some(({ text }) => text === tricky.text)) words.splice(n * step + 1, 0, tricky);
  });
  return [{ ...deal, words }];
}

/** An attempt's moves as saves. A round beyond the assignment's last is left out. */
export function roundsOf(
  assignment: Assignment,
  attempt: Attempt,
): { readonly save: Save; readonly helped: boolean }[] {
  const game = CLASS_GAMES[assignment.game];
  return dealsOf(assignment, attempt).flatMap((deal, at) => {
    const round = attempt.rounds[at];
    if (!round) return [];
    const actions = round.actions as Save['actions'];
    return { save: { ...save(game, begin(game, deal)), actions }, helped: round.helped };
  });
}

/**
 * Sums up marked entries, of which a later one replaces an earlier. The list has `total` entries,
 * and those that `isExtra` names are not among them.
 */
export function sumMarks(
  marked: readonly MarkedEntry[],
  total: number,
  isExtra: (text: string) => boolean = () => false,
): Marks {
  const tried = marked.filter(({ mark }) => mark.status !== 'untried');
  const marks = [...new Map(tried.map(({ entry, mark }) => [entry.text, mark]))];
  const right = marks.flatMap(([text, mark]) =>
    mark.status === 'right' && !mark.hinted ? text : [],
  );
  return {
    score: right.filter((text) => !isExtra(text)).length,
    tried: marks.filter(([text]) => !isExtra(text)).length,
    total,
    right,
    missed: marks.flatMap(([text, { status, mistakes }]) =>
      status === 'right' ? [] : { text, typed: mistakes },
    ),
  };
}

/** Replays an attempt; `undefined` if any of its moves is not legal. */
export function markAttempt(assignment: Assignment, attempt: Attempt): Marks | undefined {
  const { game, deals } = assignment;
  const marked = roundsOf(assignment, attempt).map((round) => markRound(game, round));
  if (marked.length !== attempt.rounds.length || marked.includes(undefined)) return undefined;
  const entries = marked.flatMap((round) => round ?? []);
  if (game !== 'spell') return sumMarks(entries, deals.length);
  const words = attempt.isTrickyOnly ? attempt.tricky : (deals[0] as SpellDeal).words;
  const own = new Set(words.map(({ text }) => text));
  return sumMarks(entries, own.size, (text) => !own.has(text));
}

/** Whether every entry has been tried. Second tries at missed words change no score. */
export const isFinished = ({ tried, total }: Pick<Marks, 'tried' | 'total'>): boolean =>
  tried >= total;

/** How far an attempt has got. Of two copies of one attempt, the further is kept. */
export function progressOf({ rounds }: Pick<Attempt, 'rounds'>): number {
  return rounds.reduce((sum, { actions, helped }) => sum + actions.length + Number(helped), 0);
}

const DAYS_TO_LEARN = 2;

/**
 * The words that a pupil has missed, and not since spelt right on two different days: the most
 * recently missed first. Give their work in the order in which it was done.
 */
export function trickyWords(
  work: readonly (Pick<Marks, 'right' | 'missed'> & Pick<Attempt, 'day'>)[],
): string[] {
  const daysRight = new Map<string, Set<string>>();
  for (const { day, right, missed } of work) {
    for (const text of right) daysRight.get(text)?.add(day);
    for (const { text } of missed) {
      daysRight.delete(text);
      daysRight.set(text, new Set());
    }
  }
  return [...daysRight]
    .flatMap(([text, days]) => (days.size < DAYS_TO_LEARN ? text : []))
    .reverse();
}
