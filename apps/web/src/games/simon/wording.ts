import type { SimonMode, SimonView } from '@parlour/core/simon';
import type { Rules } from './choices.ts';

export const MODE_NAMES: Readonly<Record<SimonMode, string>> = {
  classic: 'Classic',
  reverse: 'Reverse',
  'add-one': 'Add one',
};

const INTRODUCTIONS: Readonly<Record<SimonMode, string>> = {
  classic: 'Watch the lights, then repeat them. Each round adds one more.',
  reverse: 'Watch the lights, then repeat them backwards, last to first.',
  'add-one': 'Take turns to repeat the lights and add one of your own.',
};

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const playerName = (player: number): string => `Player ${player + 1}`;

/** The options that differ from the standard game, in a word or two each. */
export function optionNames({ goal, pace, forgiving, limitMs }: Rules): string[] {
  const names = [
    goal && `goal ${goal}`,
    pace === 'slow' && 'slow',
    forgiving && 'forgiving',
    limitMs && `${limitMs / 1000} s limit`,
  ];
  return names.filter((name) => typeof name === 'string');
}

function turnText({ adding, mode, players, player }: SimonView): string {
  const whose = players > 1 ? `${playerName(player)}, your turn` : 'Your turn';
  if (adding) return 'Now add a pad of your own.';
  return `${whose}: repeat the sequence${mode === 'reverse' ? ' backwards' : ''}.`;
}

function pausedText({ mistake, out, player, triesLeft }: SimonView): string {
  if (!mistake) return 'Paused. Continue to see this round from its start.';
  const slip = mistake.pad ? 'Not that one.' : 'Out of time.';
  return out.includes(mistake.player)
    ? `${slip} ${playerName(mistake.player)} is out, and ${playerName(player)} is next.`
    : `${slip} Watch again: ${triesLeft === 1 ? 'one more try' : `${triesLeft} more tries`}.`;
}

function endingText({ mistake, expected, winner, level }: SimonView): string {
  if (!mistake) return `You win! You reached the goal of ${level}.`;
  const late = `Out of time${expected ? `: it was ${expected}` : ''}.`;
  const slip = mistake.pad ? `It was ${expected}, not ${mistake.pad}.` : late;
  if (winner !== null) return `${slip} ${playerName(winner)} wins!`;
  return `Game over. ${slip} ${level > 0 ? `You reached level ${level}.` : 'Bad luck.'}`;
}

/** How the game stands, for the line under the wheel and for a screen reader. */
export function statusText(view: SimonView, newBest = false): string {
  const who = view.players > 1 ? playerName(view.player) : undefined;
  switch (view.phase) {
    case 'ready':
      return INTRODUCTIONS[view.mode];
    case 'showing':
      return `${who ? `${who}, watch` : 'Watch'} closely.`;
    case 'input':
      return turnText(view);
    case 'cleared':
      return `Well done: level ${view.level} complete.${who ? ` ${who} is next.` : ''}`;
    case 'paused':
      return pausedText(view);
    case 'over':
      return endingText(view) + (newBest ? ' A new best!' : '');
  }
}

/** A pad of the sequence as it is read out. */
export function stepText({ cues, length }: SimonView, step: number): string {
  const then = step === length - 1 ? ' Your turn.' : '';
  return `${capital(cues[step]?.pad ?? '')}, ${step + 1} of ${length}.${then}`;
}

/** What a screen reader hears of a move. */
export function moveText(view: SimonView, newBest: boolean): string {
  // One word, so that the voice has finished before the first tone.
  if (view.phase === 'showing') return 'Watch.';
  const midway = view.phase === 'input' && view.pressed.length > 0 && !view.adding;
  return midway ? `${view.pressed.length} of ${view.length}.` : statusText(view, newBest);
}
