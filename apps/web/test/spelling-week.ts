import { begin, play, type Playthrough } from '@parlour/core';
import { spell, type SpellTypes } from '@parlour/core/spell';

/** The list in the stories of a teacher's screens. */
export const WEEK = {
  name: 'Week 1',
  game: 'spell',
  language: 'en',
  entries: [
    { text: 'accident', clue: 'A mishap' },
    { text: 'believe', clue: 'To hold true' },
    { text: 'separate', clue: 'Apart' },
  ],
} as const;

/** A round of that list, from what a pupil typed. "hint" takes a hint. */
export function spelt(tries: readonly string[]): Playthrough<SpellTypes> {
  const start = begin(spell, spell.deal('', { words: WEEK.entries, language: 'en' }));
  return tries.reduce(
    (round, text) =>
      play(spell, round, text === 'hint' ? { type: 'hint' } : { type: 'answer', text }),
    start,
  );
}
