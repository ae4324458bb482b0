import { capitals } from '@parlour/core/language';
import { feedback } from '../kit/sound.ts';
import type { RoundEvent } from '../kit/round-store.ts';
import type { Session } from '../kit/session.tsx';
import { sentences } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { wasRight } from './guesses.ts';
import type { WordScreenTypes } from './definition.ts';
import { describeBoard, describeGuess, describeHint } from './wording.ts';

/** Sounds each event, and tells a screen reader what came of it. */
export function runEffects(
  event: RoundEvent<WordScreenTypes>,
  { host, store, transient }: Session<WordScreenTypes>,
): void {
  const t = host.text(catalogue('word'));
  const { round } = store.getState();
  if (!round) return;
  const { view, signal } = round;
  function explain(refusal: string): void {
    transient.set({ refusal });
    host.announce(refusal);
  }

  if (event.type === 'moved') {
    const { after } = event;
    const guess = wasRight(after) ? 'right' : 'wrong';
    const kind = after.status === 'playing' ? guess : after.status;
    feedback(host, kind, signal);
    host.announce(describeGuess(after, host));
  } else if (event.type === 'dealt') {
    host.announce(sentences(t('newWord'), describeBoard(event.view, host)));
  } else if (event.type === 'hinted') {
    if (!event.hint) return;
    transient.reset();
    store.setDraft(event.hint);
    host.announce(describeHint(event.hint, view, host));
  } else if (event.reason === 'already-tried') {
    explain(t('alreadyTried', { letter: capitals(event.action.letter, view.language) }));
  } else if (event.reason === 'not-a-letter') {
    explain(/^[a-z]+$/.test(view.keys.join('')) ? t('notALetter') : t('notAKey'));
  }
}
