// Commands as the portal sends them to tables and classes.
import { save, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';
import { spell } from '@parlour/core/spell';

export const daysAgo = (days) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** A day's word, found with no miss. */
export function resultOf(day) {
  const deal = dailySet(day).word;
  const actions = [...new Set(deal.word.toLowerCase())].map((letter) => ({
    type: 'guess',
    letter,
  }));
  const saved = save(word, { deal, actions });
  return { type: 'result', day, game: 'word', startedOn: day, helped: false, save: saved };
}

export const secretOf = (number) => `${7000 + number}`;

export const pupil = (number, secret = secretOf(number), updatedAt = 1) => ({
  type: 'pupil',
  pupil: {
    id: `p${number}`,
    name: `Pupil ${number}`,
    number,
    groups: [{ group: '', from: '2020-01-01' }],
    updatedAt,
  },
  secret,
});

/** Its one word is "oar". */
export const week = (number) => ({
  type: 'assignment',
  assignment: {
    id: `a${number}`,
    name: `Week ${number}`,
    game: 'spell',
    deals: [spell.deal('', { words: ['oar'] })],
    due: '2999-01-01',
    group: '',
    updatedAt: 1,
  },
});

export const attempt = (text, number = 1) => ({
  type: 'attempt',
  attempt: {
    id: `t${number}`,
    assignment: `a${number}`,
    startedAt: 1,
    day: '2027-01-04',
    tricky: [],
    isTrickyOnly: false,
    rounds: [{ actions: [{ type: 'answer', text }], helped: false }],
  },
});
