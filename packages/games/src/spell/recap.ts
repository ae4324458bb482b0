import type { Playthrough } from '@parlour/core';
import { spell, type SpellTypes } from '@parlour/core/spell';
import type { Recap } from '../kit/index.ts';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';

const speltInTheEnd = ({ state }: Playthrough<SpellTypes>): number =>
  spell.view(state).results.filter(({ right }) => right).length;

/** Describes finished rounds of Spell it in words. */
export const recap: Recap<SpellTypes> = {
  game: spell,
  modeId: (deal) => deal.prompt,
  modeName: (id, host) =>
    ['hear', 'look', 'clue'].includes(id)
      ? host.text(catalogue('spell/recap'))('mode', { prompt: id })
      : id,
  outcome({ state }) {
    const { score, total } = spell.view(state);
    return { kind: 'spelt', score, total };
  },
  describeOutcome({ kind, score = 0, total = 0 }, host) {
    const t = host.text(catalogue('spell/recap'));
    return kind === 'spelt' ? t('outcome', { score, total }) : t('finished');
  },
  rank(playthrough) {
    const { score, total } = spell.view(playthrough.state);
    // Of two equal scores, the better spelt more of the other words in the end.
    return score + speltInTheEnd(playthrough) / (total + 1);
  },
  describeTieBreak: (winner, loser, host) =>
    host.text(catalogue('spell/recap'))('tieBreak', {
      winner: speltInTheEnd(winner),
      loser: speltInTheEnd(loser),
    }),
  describeMove({ action, after: { last } }, host) {
    const t = host.text(catalogue('spell/recap'));
    if (action.type === 'hint' || !last) return t('hint');
    const [word, typed] = [isolate(last.word), isolate(last.typed)];
    if (last.right) return t('right', { word });
    return typed ? t('wrong', { typed, word }) : t('passed', { word });
  },
};
