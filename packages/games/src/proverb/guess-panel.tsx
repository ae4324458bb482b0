import { typedCells } from '@parlour/core/proverb';
import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { GameDialog } from '../kit/dialogs.tsx';
import { moveFocus } from '../kit/focus.ts';
import { AfterPaint, useAfterPaint } from '../kit/hooks.ts';
import { useText } from '../kit/host.ts';
import { isSubmitKey, UNAIDED, useGameKeys } from '../kit/keys.ts';
import type { ActiveRound } from '../kit/round-store.ts';
import { usePermission, useRound, useSession } from '../kit/session.tsx';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { letterAt } from './cells.ts';
import type { ProverbDraft, ProverbScreenTypes } from './definition.ts';
import { editDraft, typedText } from './draft.ts';
import { describeWrongGuess } from './wording.ts';

/** The number is the element's only child, so React still updates it on a translated page. */
const tally = (count: number | string = ''): { count: number | string; b: () => ReactNode } => ({
  count,
  b: () => <b>{count}</b>,
});

/** The counts and the words under the board: a clue, the hint, a warning, or else what to do. */
function Notes({ round }: { readonly round: ActiveRound<ProverbScreenTypes> | null }): ReactNode {
  const { host, transient } = useSession<ProverbScreenTypes>();
  const t = host.text(catalogue('proverb'));
  const refusal = useStore(transient, (state) => state.refusal);
  const { view, draft } = round ?? {};
  const hint = draft?.hint;
  const typed = typedText(round);
  // Letters beyond the last cell have nowhere else to show.
  const extra = view && typed ? typedCells(view, typed).extra : 0;
  const wrong = view && draft?.step === 'wrong' && describeWrongGuess(view, host);
  const warning = refusal ?? (extra > 0 ? t('extraLetters', { count: extra }) : wrong);
  const prompt = draft?.step === 'flipping' ? t('chooseLetter') : t('typeFreely');
  return (
    <>
      <div className="proverb-tally">
        <p>{t.rich('flipsTally', tally(view?.flipsLeft))}</p>
        <p>{t.rich('guessesTally', tally(view?.guessesLeft))}</p>
      </div>
      <div className="proverb-notes">
        {view?.clue && <p>{t('clue', { clue: isolate(view.clue) })}</p>}
        {hint && <p>{t('hinted', { meaning: hint })}</p>}
        {warning && <p className="proverb-warning">{warning}</p>}
        {view && !view.clue && !hint && !warning && <p className="soft">{prompt}</p>}
      </div>
    </>
  );
}

interface GuessFieldProps {
  readonly field: RefObject<HTMLTextAreaElement | null>;
  /** What must stay in sight while the player types. */
  readonly board: RefObject<HTMLElement | null>;
  /** The proverb's language and direction. */
  readonly lang: string | undefined;
  readonly dir: string | undefined;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onSubmit: () => void;
}

const MAX_LENGTH = 500;

function GuessField({
  field,
  board,
  lang,
  dir,
  text,
  onChange,
  onSubmit,
}: GuessFieldProps): ReactNode {
  const t = useText(catalogue('proverb'));
  // Browsers put the caret before restored text, but the player will want to add to its end.
  useLayoutEffect(() => field.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH), [field]);

  useEffect(() => {
    // A phone's keyboard scrolls the field to the middle, which would push the board off the top.
    function keepBoardInSight(): void {
      if (!field.current?.matches(':focus') || visualViewport?.scale !== 1) return;
      board.current?.scrollIntoView();
      field.current?.scrollIntoView({ block: 'nearest' });
    }
    window.visualViewport?.addEventListener('resize', keepBoardInSight);
    return () => window.visualViewport?.removeEventListener('resize', keepBoardInSight);
  }, [field, board]);

  function submitOnEnter(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!event.repeat) onSubmit();
  }

  return (
    <textarea
      {...UNAIDED}
      ref={field}
      className="proverb-field"
      aria-label={t('yourGuess')}
      placeholder={t('placeholder')}
      lang={lang}
      dir={dir}
      rows={2}
      maxLength={MAX_LENGTH}
      enterKeyHint="send"
      value={text}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={submitOnEnter}
    />
  );
}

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
  const field = useRef<HTMLTextAreaElement>(null);
  const goOn = useRef<HTMLButtonElement>(null);
  const view = round?.view;
  const draft = round?.draft ?? { step: 'flipping', text: '' };
  const { step } = draft;
  const warned = useAfterPaint(step === 'warned');

  // A layout effect runs while the tap is still being handled, and only then will a phone open its
  // keyboard for a field that takes the focus.
  const focusRequest = useStore(transient, (state) => state.focusRequest);
  useLayoutEffect(() => {
    if (focusRequest) moveFocus(session, goOn.current ?? field.current, {});
  }, [focusRequest, session]);

  // A save may record that a hint was given without holding its text, so the text is fetched again.
  const lacksHint = round?.helped && draft.hint === undefined;
  useEffect(() => {
    if (lacksHint) store.hint();
  }, [lacksHint, store]);

  function openField(changes: Partial<ProverbDraft> = {}): void {
    editDraft(session, { ...changes, step: 'guessing' });
    transient.set({ focusRequest: Symbol() });
  }

  const submit = (): void =>
    store.dispatch({ type: 'guess', text: draft.text }, { ...draft, step: 'wrong' });

  // It always asks, since its button is next to "Submit guess".
  const giveUp = (): void =>
    session.confirmDiscard(() => store.dispatch({ type: 'give-up' }), {
      title: t('giveUpTitle'),
      text: t('giveUpCost'),
      leaveLabel: t('giveUp'),
      always: true,
    });

  // After a wrong guess, typing begins the next one and Backspace corrects the last. The key is not
  // used up, so it lands in the field, which must therefore be there before this returns.
  useGameKeys(({ key }) => {
    const types = /^(\S\p{M}*|Dead|Process)$/u.test(key);
    if (step === 'wrong' && (types || key === 'Backspace')) {
      flushSync(() => openField(types ? { text: '' } : {}));
    }
    return false;
  });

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
            <Button ref={goOn} variant="primary" onClick={() => openField()}>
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
          onClick={() => openField()}
        >
          {t('guessNow')}
        </Button>
        {mayHint && (
          <Button variant="quiet" disabled={!round} onClick={() => session.askForHint()}>
            <Lightbulb size={18} />
            {t('hint')}
          </Button>
        )}
      </div>
      {view && warned && (
        <GameDialog
          open
          title={t('lastFlip')}
          onClose={() => openField()}
          actions={
            <Button variant="primary" onClick={() => openField()}>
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
