import { duePad, winner } from './rules.ts';
import type { SimonCue, SimonPace, SimonPad, SimonState, SimonView } from './types.ts';

const LEAD_MS = 500;
/** Shows a repeated pad as two blinks, and keeps the fastest playback under three a second. */
const GAP_MS = 120;

function toneMs(length: number): number {
  if (length <= 5) return 420;
  return length <= 13 ? 320 : 220;
}

/** The playback of a sequence: the longer it is, the faster it goes. */
export function simonCues(sequence: readonly SimonPad[], pace: SimonPace = 'normal'): SimonCue[] {
  const stretch = pace === 'slow' ? 2 : 1;
  const ms = toneMs(sequence.length) * stretch;
  return sequence.map((pad, i) => ({ pad, at: LEAD_MS + i * (ms + GAP_MS * stretch), ms }));
}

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
