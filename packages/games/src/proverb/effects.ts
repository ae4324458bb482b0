import type { ProverbTypes } from '@parlour/core/proverb';
import type { Move } from '../kit/definition.ts';
import type { RoundEvent } from '../kit/round-store.ts';
import type { Session } from '../kit/session.tsx';
import { feedback, type Tone } from '../kit/sound.ts';
import { sentences } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { letterAt } from './cells.ts';
import { editDraft } from './draft.ts';
import type { ProverbScreenTypes } from './definition.ts';
import {
  describeBoard,
  describeDeal,
  describeMisfit,
  describeRefusal,
  describeStars,
  describeVerdict,
  describeWrongGuess,
} from './wording.ts';

type ProverbSession = Session<ProverbScreenTypes>;

/** The sound of the last flaps falling, as long as their ripple. */
const clatter = (): Tone[] =>
  Array.from({ length: 14 }, (_, flap) => ({
    hz: 760 + ((flap * 170) % 400),
    toHz: 320,
    at: flap * 55,
    ms: 35,
    gain: 0.07,
    wave: 'triangle',
    shape: 'struck',
  }));

function onMove({ action, after }: Move<ProverbTypes>, { host, store }: ProverbSession): void {
  const t = host.text(catalogue('proverb'));
  const signal = store.getState().round?.signal;
  if (after.status !== 'playing') {
    host.speaker.play(clatter(), signal);
    feedback(host, after.status, signal);
    host.announce(
      sentences(
        describeVerdict(after, host),
        describeStars(after, host),
        describeBoard(after, host),
      ),
    );
  } else if (action.type === 'flip') {
    feedback(host, 'flip', signal);
    const count = after.flipsLeft;
    // The last flip opens a dialog, which silences the page and so names the letter itself.
    if (count === 0) return;
    host.announce(sentences(`${letterAt(after, action.index)}.`, t('flipsLeft', { count })));
  } else {
    feedback(host, 'wrong', signal);
    host.announce(describeWrongGuess(after, host));
  }
}

/** Sounds each event, and tells a screen reader what came of it. */
export function runEffects(event: RoundEvent<ProverbScreenTypes>, session: ProverbSession): void {
  const { host, store, transient } = session;
  const t = host.text(catalogue('proverb'));
  function explain(refusal: string | undefined): void {
    if (!refusal) return;
    transient.set({ refusal });
    host.announce(refusal);
  }

  if (event.type === 'dealt') return host.announce(describeDeal(event.view, host));
  if (event.type === 'hinted') {
    if (event.hint === null) return explain(t('noHint'));
    editDraft(session, { hint: event.hint });
    return host.announce(t('hinted', { meaning: event.hint }));
  }
  const view = store.getState().round?.view;
  if (event.type === 'moved') onMove(event, session);
  else if (view && event.reason === 'does-not-fit' && event.action.type === 'guess') {
    explain(describeMisfit(view, event.action.text, host));
  } else explain(describeRefusal(event.reason, host));
  if (event.action.type === 'guess') transient.set({ focusRequest: Symbol() });
}
