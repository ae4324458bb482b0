import { simon, simonPads, type SimonPad, type SimonTypes } from '@parlour/core/simon';
import type { Recap } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { nameOfModeId, padInSentence, padName, winnerOf } from './names.ts';

/** Whether stored data is a list of pads. */
export const isSequence = (raw: unknown): raw is readonly SimonPad[] =>
  Array.isArray(raw) && raw.every((pad: SimonPad) => simonPads.includes(pad));

/** Describes finished games of Simon in words. */
export const recap: Recap<SimonTypes> = {
  game: simon,
  modeId({ mode, players, goal, pace, forgiving, limitMs }) {
    const parts = [
      mode,
      players > 1 && `players-${players}`,
      goal && `goal-${goal}`,
      pace === 'slow' && 'slow',
      forgiving && 'forgiving',
      limitMs && `limit-${limitMs}`,
    ];
    return parts.filter(Boolean).join(' ');
  },
  modeName: nameOfModeId,
  outcome({ state }) {
    const view = simon.view(state);
    const { status, level } = view;
    const winner = winnerOf(view);
    const outcome = { kind: status === 'won' ? 'goal' : 'level', level };
    return winner === null ? outcome : { kind: 'winner', player: winner + 1, level };
  },
  describeOutcome({ kind, level = 0, player = 0 }, host) {
    const t = host.text(catalogue('simon/recap'));
    if (kind === 'winner') return t('winner', { player, level });
    if (kind === 'goal') return t('goal', { level });
    return kind === 'level' ? t('level', { level }) : t('finished');
  },
  rank({ state }) {
    const { status, level, pressed } = simon.view(state);
    // Of two games lost at one level, the better got further into its last round.
    return level + (status === 'lost' ? pressed.length / (level + 2) : 0);
  },
  describeTieBreak: (winner, loser, host) =>
    host.text(catalogue('simon/recap'))('tieBreak', {
      winner: simon.view(winner.state).pressed.length,
      loser: simon.view(loser.state).pressed.length,
    }),
  // A step for each round and each mistake: one for each press would run to hundreds.
  describeMove({ before, action, after }, host) {
    const t = host.text(catalogue('simon/recap'));
    if (action.type === 'timeout') return t('timeout');
    if (action.type !== 'press') return null;
    if (after.mistake) {
      const slip = {
        pressed: padInSentence(action.pad, host),
        count: after.pressed.length,
        total: after.length,
      };
      return after.expected
        ? t('wrongPad', { ...slip, expected: padInSentence(after.expected, host) })
        : t('mistake', slip);
    }
    if (after.level === before.level) return null;
    const pads = after.pressed.map((pad, index) => (index ? padInSentence : padName)(pad, host));
    return t('cleared', { pads: t.list(pads, 'plain'), level: after.level });
  },
};
