import { load } from '@parlour/core';
import { proverb } from '@parlour/core/proverb';
import { spell, spellResults } from '@parlour/core/spell';
import { word } from '@parlour/core/word';
import type { ListEntry } from '../lists/list.ts';
import type { PupilResult, ReportGame } from './report.ts';

/** How one pupil did with one entry. */
export interface Mark {
  /** `corrected` is a misspelt word that was right when it came round again. */
  readonly status: 'right' | 'corrected' | 'wrong' | 'untried';
  readonly hinted: boolean;
  /** Misspellings, wrong letters or wrong guesses, in order. A pass leaves none. */
  readonly mistakes: readonly string[];
}

export interface MarkedEntry {
  readonly entry: ListEntry;
  readonly mark: Mark;
}

const STATUSES = { won: 'right', lost: 'wrong', playing: 'untried' } as const;

const entryOf = (text: string, clue: string | null): ListEntry =>
  clue ? { text, clue } : { text };

function replaySpell({ save }: PupilResult): MarkedEntry[] | undefined {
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

function replayWord({ save, helped }: PupilResult): MarkedEntry[] | undefined {
  const loaded = load(word, save);
  if (!loaded.ok) return undefined;
  const { deal, state } = loaded.playthrough;
  const { status, tried, right } = word.view(state);
  const mistakes = tried.filter((letter) => !right.includes(letter));
  const mark = { status: STATUSES[status], hinted: helped, mistakes };
  return [{ entry: entryOf(deal.word, deal.clue), mark }];
}

function replayProverb({ save, helped }: PupilResult): MarkedEntry[] | undefined {
  const loaded = load(proverb, save);
  if (!loaded.ok) return undefined;
  const { deal, state } = loaded.playthrough;
  const { status, guesses } = proverb.view(state);
  const mistakes = status === 'won' ? guesses.slice(0, -1) : guesses;
  const mark = { status: STATUSES[status], hinted: helped, mistakes };
  return [{ entry: entryOf(deal.proverb, deal.clue), mark }];
}

const REPLAYS = { spell: replaySpell, word: replayWord, proverb: replayProverb };

/** The marks that a result earns, or `undefined` if its save is damaged or of another game. */
export function replayResult(game: ReportGame, result: PupilResult): MarkedEntry[] | undefined {
  return REPLAYS[game](result);
}
