import type { BeatAction, BeatView, BeatYou } from '@parlour/core/room';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { now } from '../../../platform/clock.ts';
import { portalText } from '../../../shell/text.ts';
import { clearNotice, tell } from '../notice.tsx';
import { useRoom, useView } from '../visit.ts';
import { describeLostMove } from '../wording.ts';

const t = portalText('rooms/control');

const REASONS = {
  'already-answered': 'whyAnswered',
  'nothing-to-answer': 'whyNothingToAnswer',
  barred: 'whyBarred',
  'last-beat': 'whyLastBeat',
  'empty-cell': 'whyShown',
  'already-shown': 'whyShown',
  'no-letters': 'whyNoLetters',
  'too-long': 'whyTooLong',
  'already-tried': 'whyTried',
  'does-not-fit': 'whyDoesNotFit',
  'not-a-letter': 'whyNotALetter',
  'no-tiles': 'whyNoCards',
  'tile-not-open': 'whyCardShut',
  'wrong-sum': 'whyWrongSum',
} as const;

/** Why an answer was refused. Every reason gets words, so a tap is never met with silence. */
function describeRefusedAnswer(reason: string): string {
  if (reason in REASONS) return t(REASONS[reason as keyof typeof REASONS]);
  return describeLostMove(reason) ?? t('whyRefused');
}

/** A beat as its player's control needs it. */
export interface Turn {
  readonly beat: BeatView;
  readonly you: BeatYou;
  /** Whether an answer can be given now. */
  readonly isOpen: boolean;
  /** Whether an answer is on its way to the server. */
  readonly isSending: boolean;
  /** Resolves to whether it was accepted. */
  answer(this: void, action: BeatAction): Promise<boolean>;
  /** Says that an answer has been begun, for which the beat will wait a little longer. */
  begin(this: void): void;
}

export function useTurn(beat: BeatView, you: BeatYou): Turn {
  const { send } = useRoom().visit.connection;
  const { round, paused } = useView();
  const { number, step } = beat;
  const [sendingIn, setSendingIn] = useState<number | null>(null);
  const begunIn = useRef<number | null>(null);
  const isSending = sendingIn === number;
  const isOpen = step === 'answer' && !paused && !you.answer && you.may.length > 0 && !isSending;
  return {
    beat,
    you,
    isOpen,
    isSending,
    async answer(action) {
      if (!isOpen) return false;
      setSendingIn(number);
      const refusal = await send({ type: 'answer', round, beat: number, action });
      setSendingIn((latest) => (latest === number ? null : latest));
      if (refusal) tell(describeRefusedAnswer(refusal));
      else clearNotice();
      return refusal === null;
    },
    begin() {
      if (!isOpen || begunIn.current === number) return;
      begunIn.current = number;
      void send({ type: 'typing', round, beat: number });
    },
  };
}

/** Time for an answer to reach the server before its beat closes. */
const LAST_CALL_MS = 1000;

/** Sends what a player has so far as their time runs out. Use it only where that cannot cost them. */
export function useLastCall(turn: Turn, action: BeatAction | undefined): void {
  const { connection } = useRoom().visit;
  const { deadline } = useView();
  // Someone who has begun is given overtime, so only that deadline is their last.
  const { overtime } = turn.beat;
  const sendSoFar = useEffectEvent(() => action && void turn.answer(action));
  useEffect(() => {
    if (!overtime || deadline === null) return;
    const left = deadline - now() - connection.getState().clockOffset;
    const timer = setTimeout(() => sendSoFar(), left - LAST_CALL_MS);
    return () => clearTimeout(timer);
  }, [overtime, deadline, connection]);
}

/** Input that is not yet an answer. It survives a reload, and is dropped when `scope` changes. */
export function useDraft<Value>(scope: number, empty: Value): [Value, (value: Value) => void] {
  const { visit } = useRoom();
  const { round } = useView();
  const [draft, setDraft] = useState(() => {
    const kept = visit.saved().draft;
    return (kept?.round === round ? kept.value : null) as { scope: number; value: Value } | null;
  });
  function change(value: Value): void {
    setDraft({ scope, value });
    visit.save({ draft: { round, value: { scope, value } } });
  }
  return [draft?.scope === scope ? draft.value : empty, change];
}
