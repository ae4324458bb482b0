import { simonCues } from './cues.ts';
import { duePad, winner } from './rules.ts';
import type { SimonState, SimonView } from './types.ts';

export function view(state: SimonState): SimonView {
  const { deal, sequence, watched, ...progress } = state;
  const { seed: _seed, ...options } = deal;
  const over = state.phase === 'over';
  const lost = over && state.mistake !== null;
  const due = duePad(state) ?? null;
  return {
    ...options,
    ...progress,
    status: lost ? 'lost' : over ? 'won' : 'playing',
    length: sequence.length,
    cues: state.phase === 'showing' ? simonCues(sequence, deal.pace) : [],
    adding: state.phase === 'input' && due === null,
    expected: lost ? due : null,
    winner: winner(state),
    ...(watched && state.phase === 'paused' && { watched }),
    sequence: over ? sequence : null,
  };
}
