import { simon, type SimonView, type SimonTypes } from '@parlour/core/simon';
import type { Playthrough } from '@parlour/core';
import type { ReactNode } from 'react';
import { Replay } from './replay.tsx';
import { playerName } from './wording.ts';

/** The place in the sequence, as it was shown, of the pad that was missed. */
function breakIndex({ expected, mode, length, pressed }: SimonView): number | null {
  if (!expected) return null;
  return mode === 'reverse' ? length - 1 - pressed.length : pressed.length;
}

/** Names the slip if it is one of the usual kinds. */
function likelyCause({ sequence, mode, pressed, mistake }: SimonView): string {
  const due = mode === 'reverse' ? [...(sequence ?? [])].reverse() : (sequence ?? []);
  const at = pressed.length;
  if (!mistake?.pad || due.length === 1) return '';
  if (mistake.pad === due[at + 1]) return ' That was the pad after it, so one was skipped.';
  if (due[at] === due[at - 1]) return ' The same pad came twice running there.';
  return at === due.length - 1 ? ' So close: it was the last press of the round.' : '';
}

function verdict(view: SimonView): string {
  const { mistake, expected, length, players } = view;
  const at = breakIndex(view);
  if (!mistake) return `It never broke: all ${length} pads, right to the goal.`;
  const who = players > 1 ? playerName(mistake.player) : 'you';
  if (at === null) return `The sequence held, but ${who} ran out of time to add a pad.`;
  const slip = mistake.pad ? `pressed ${mistake.pad}` : 'ran out of time';
  return `It broke at pad ${at + 1} of ${length}: that was ${expected}, and ${who} ${slip}.${likelyCause(view)}`;
}

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<SimonTypes>;
}): ReactNode {
  const view = simon.view(playthrough.state);
  return (
    <div className="stack">
      <p>{verdict(view)}</p>
      <Replay pads={view.sequence ?? []} pace={view.pace} brokeAt={breakIndex(view)} />
      {view.helped && <p className="soft">Helped: a pause showed one sequence twice.</p>}
    </div>
  );
}
