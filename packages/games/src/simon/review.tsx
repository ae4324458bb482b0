import { simon, type SimonTypes, type SimonView } from '@parlour/core/simon';
import { SimonWheel } from '@parlour/ui';
import type { ReactNode } from 'react';
import { sentences, useHost, type Reviewer, type ReviewProps } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { padInSentence, wheelLabels, type TextHost } from './names.ts';
import { Replay } from './replay.tsx';

/** The place in the sequence, as it was shown, of the pad that was missed. */
function breakIndex({ expected, mode, length, pressed }: SimonView): number | null {
  if (!expected) return null;
  return mode === 'reverse' ? length - 1 - pressed.length : pressed.length;
}

/** Names the slip if it is one of the common kinds. */
function likelyCause(
  { sequence, mode, pressed, mistake }: SimonView,
  host: TextHost,
): string | null {
  const t = host.text(catalogue('simon/review'));
  const due = [...(sequence ?? [])];
  if (mode === 'reverse') due.reverse();
  const at = pressed.length;
  if (!mistake?.pad || due.length === 1) return null;
  if (mistake.pad === due[at + 1]) return mode === 'reverse' ? t('skippedBackwards') : t('skipped');
  if (due[at] === due[at - 1]) return t('repeated');
  // In Add one, the round's last press is the one that adds a pad.
  return at === due.length - 1 && mode !== 'add-one' ? t('lastPress') : null;
}

function verdict(view: SimonView, host: TextHost): string {
  const t = host.text(catalogue('simon/review'));
  const { mistake, expected, length: total, players } = view;
  const at = breakIndex(view);
  if (!mistake) return t('unbroken', { total });
  // The messages take 0 for the only player.
  const player = players > 1 ? mistake.player + 1 : 0;
  if (at === null || !expected) return t('noPadAdded', { player });
  const slip = { place: at + 1, total, player, expected: padInSentence(expected, host) };
  if (!mistake.pad) return t('timeout', slip);
  const pressed = padInSentence(mistake.pad, host);
  return sentences(t('wrongPad', { ...slip, pressed }), likelyCause(view, host));
}

function Review({ playthrough, helped }: ReviewProps<SimonTypes>): ReactNode {
  const host = useHost();
  const view = simon.view(playthrough.state);
  return (
    <div className="stack">
      <p>{verdict(view, host)}</p>
      <Replay pads={view.sequence ?? []} pace={view.pace} brokeAt={breakIndex(view)} />
      {helped && <p className="soft">{host.text(catalogue('simon/review'))('helped')}</p>}
    </div>
  );
}

function Position({ view }: { readonly view: SimonView }): ReactNode {
  const host = useHost();
  return (
    <div className="simon-replay">
      <div className="simon-replay-wheel">
        <SimonWheel
          labels={wheelLabels(host)}
          lit={view.mistake ? view.expected : view.pressed.at(-1)}
          right={view.expected}
          wrong={view.mistake?.pad}
          progress={{ done: view.pressed.length, total: view.length }}
        />
      </div>
      <p>{host.text(catalogue('simon/review'))('level', { level: view.level })}</p>
    </div>
  );
}

/** Shows a finished game of Simon: where its sequence broke, with a replay. */
export const reviewer: Reviewer<SimonTypes> = { Position, Review };
