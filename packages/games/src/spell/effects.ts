import { feedback, sentences, type Move, type RoundEvent } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { SpellScreenTypes, SpellSession } from './definition.ts';
import { presentNextWord } from './give-word.ts';
import { boardText, hintText, missText, scoreText } from './wording.ts';

/** The next word is spoken once the chime has died away. */
const CHIME_MS = 700;

function markTry({ after: view }: Move<SpellScreenTypes>, session: SpellSession): void {
  const { host, transient } = session;
  const { last, status } = view;
  if (!last) return;
  const verdict = last.right ? host.text(catalogue('spell'))('right') : missText(last, host);
  const sound = status === 'won' ? 'won' : last.right ? 'right' : 'wrong';
  feedback(host, sound, transient.signal());
  if (status !== 'playing') return host.announce(sentences(verdict, scoreText(view, host)));
  if (last.right) return presentNextWord(session, CHIME_MS, verdict);
  host.announce(verdict);
  // A second Enter must not take the correction away unread.
  session.guard();
}

export function runEffects(event: RoundEvent<SpellScreenTypes>, session: SpellSession): void {
  const { host, transient } = session;
  const t = host.text(catalogue('spell'));
  if (event.type === 'dealt') host.announce(boardText(event.view, host));
  if (event.type === 'moved') {
    if (event.action.type === 'hint') host.announce(hintText(event.after, host));
    else markTry(event, session);
  }
  if (event.type === 'refused') {
    transient.set({ sent: false });
    if (event.reason !== 'no-letters' && event.reason !== 'too-long') return;
    const notice = event.reason === 'too-long' ? t('tooLong') : t('typeFirst');
    transient.set({ notice });
    host.announce(notice);
  }
}
