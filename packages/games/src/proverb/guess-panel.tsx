import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { AfterPaint, useAfterPaint } from '../kit/hooks.ts';
import { GameDialog } from '../kit/dialogs.tsx';
import { moveFocus } from '../kit/focus.ts';
import { usePermission, useRound, useSession } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { letterAt } from './cells.ts';
import { editDraft } from './draft.ts';
import { GuessField } from './guess-field.tsx';
import { Notes } from './notes.tsx';
import type { ProverbScreenTypes } from './types.ts';

/** All that lies under the board while a round is being played. */
export function GuessPanel({
  board,
}: {
  readonly board: RefObject<HTMLElement | null>;
}): ReactNode {
  const session = useSession<ProverbScreenTypes>();
  const { store, host, transient } = session;
  const t = host.text(catalogue('proverb'));
  const round = useRound<ProverbScreenTypes>();
  const mayHint = usePermission('mayHint');
  const mayRestart = usePermission('mayRestart');
  const field = useRef<HTMLTextAreaElement>(null);
  const goOn = useRef<HTMLButtonElement>(null);
  const view = round?.view;
  const draft = round?.draft ?? { step: 'flipping', text: '' };
  const { step } = draft;
  const warned = useAfterPaint(step === 'warned');

  // Before the tap is over, since a phone opens its keyboard only then.
  const focusRequest = useStore(transient, (state) => state.focusRequest);
  useLayoutEffect(() => {
    if (focusRequest) moveFocus(session, goOn.current ?? field.current, {});
  }, [focusRequest, session]);

  // An older save knows that it had a hint, but not what that said.
  const lacksHint = round?.helped && draft.hint === undefined;
  useEffect(() => {
    if (lacksHint) store.hint();
  }, [lacksHint, store]);

  function openField(): void {
    editDraft(session, { step: 'guessing' });
    transient.set({ focusRequest: Symbol() });
  }

  const submit = (): void =>
    store.dispatch({ type: 'guess', text: draft.text }, { ...draft, step: 'wrong' });

  function giveUp(): void {
    const run = (): void => store.dispatch({ type: 'give-up' });
    // The button is next to "Submit guess", and a round such as a daily is played only once.
    if (mayRestart) run();
    else
      session.confirmDiscard(run, {
        title: t('giveUpTitle'),
        leaveLabel: t('giveUp'),
        always: true,
      });
  }

  return (
    <>
      <AfterPaint change={view?.flipsLeft}>
        <Notes round={round} />
      </AfterPaint>
      {step === 'guessing' && (
        <GuessField
          field={field}
          board={board}
          lang={view?.language ?? undefined}
          dir={view?.direction}
          text={draft.text}
          onChange={(text) => editDraft(session, { text })}
          onSubmit={submit}
        />
      )}
      {step === 'wrong' && (
        <p className="proverb-tried" dir="auto">
          {view?.guesses.at(-1)}
        </p>
      )}
      {(step === 'guessing' || step === 'wrong') && (
        <div className="actions proverb-choice">
          {step === 'wrong' ? (
            <Button ref={goOn} variant="primary" onClick={openField}>
              {t('continue')}
            </Button>
          ) : (
            <Button variant="primary" onClick={submit}>
              {t('submit')}
            </Button>
          )}
          <Button onClick={giveUp}>{t('giveUp')}</Button>
        </div>
      )}
      <div className="actions proverb-offers">
        <Button
          variant={step === 'flipping' || step === 'warned' ? 'primary' : 'quiet'}
          data-early={step === 'flipping' ? '' : undefined}
          onClick={openField}
        >
          {t('guessNow')}
        </Button>
        {mayHint && (
          <Button variant="quiet" disabled={!round} onClick={store.hint}>
            <Lightbulb size={18} />
            {t('hint')}
          </Button>
        )}
      </div>
      {view && warned && (
        <GameDialog
          open
          title={t('lastFlip')}
          onClose={openField}
          actions={
            <Button variant="primary" onClick={openField}>
              {t('ok')}
            </Button>
          }
        >
          <p className="soft">
            {t('lastLetter', { letter: letterAt(view, view.flipped.at(-1) ?? 0) })}
          </p>
        </GameDialog>
      )}
    </>
  );
}
