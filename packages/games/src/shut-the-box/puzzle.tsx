import type { Medal } from '@parlour/core/daily';
import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button, type ButtonProps } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  feedback,
  GameDialog,
  sentences,
  useSession,
  useText,
  type HintCost,
  type RoundEvent,
} from '../kit/index.ts';
import { catalogue, type TextOf } from '../locales/catalogue.ts';
import type { FigureProps } from './board.tsx';
import { focusMainButton } from './controls.ts';
import { flippedOf, makeMove } from './draft.ts';
import { explainRefusal, showMove, tell, type SoloSession } from './effects.ts';
import { planOf, type Plan } from './pencil.tsx';
import {
  medalAhead,
  puzzleHintWords,
  puzzlePrompt,
  takenBackWords,
  upcomingWords,
} from './puzzle-wording.ts';
import { Rolls } from './rolls.tsx';
import type { Flipped, Pencilling, ShutTheBoxScreenTypes } from './types.ts';
import { boardWords, moveWords, wordingOf } from './wording.ts';

export { dealPuzzle } from '@parlour/core/shut-the-box/coach';

/** Take back appears where Roll Dice was, so it ignores taps for this long. */
const STUCK_GUARD_MS = 600;

/** Whether the rolls leave nothing to decide, so that the puzzle is played with no dice. */
const isPlanned = ({ oneDie }: ShutTheBoxView): boolean => oneDie !== 'high-shut';

export function announceDeal({ host, store }: SoloSession): void {
  const view = store.getState().round?.view;
  if (!view?.foresight || view.rolls > 0) return;
  const wording = wordingOf(host);
  const dealt = wording.t('dealt', { tiles: view.tiles });
  host.announce(sentences(dealt, upcomingWords(wording, view), puzzlePrompt(wording, view, false)));
}

function runEffects(event: RoundEvent<ShutTheBoxScreenTypes>, session: SoloSession): void {
  const { host, store, transient } = session;
  const { round } = store.getState();
  if (!round?.view.foresight || event.type === 'dealt') return;
  const { view, helped } = round;
  const wording = wordingOf(host);

  if (event.type === 'hinted') {
    const { hint } = event;
    if (!hint) return tell(session, wording.t('hintTooSoon'));
    if (hint.action.type === 'shut' && hint.chance > 0)
      transient.set({ hinted: hint.action.tiles });
    return tell(session, puzzleHintWords(wording, hint));
  }

  const { action } = event;
  if (action.type === 'undo') {
    if (event.type === 'refused') return;
    const note = takenBackWords(wording, view, helped);
    transient.set({ note });
    feedback(host, 'flip');
    const board = sentences(boardWords(wording, view, []), upcomingWords(wording, view));
    return host.announce(sentences(note, board));
  }
  if (event.type === 'refused') return explainRefusal(session, action, event.reason, view);

  if (action.type === 'roll' && isPlanned(view)) {
    // Nothing is thrown: this roll came with a card's flip, with a hint, or with giving up.
    feedback(host, view.status === 'lost' ? 'lost' : 'flip', round.signal);
    return host.announce(puzzlePrompt(wording, view, helped, flippedOf(round.draft)));
  }

  showMove(session, action, (signal) => {
    // Cards may have been flipped, or a hint given, while the dice were rolling.
    const prompt = puzzlePrompt(wording, view, helped, flippedOf(store.getState().round?.draft));
    host.announce(sentences(moveWords(wording, action, view), transient.getState().note ?? prompt));
    if (view.status !== 'playing') feedback(host, view.status, signal);
    if (!view.stuck) return;
    feedback(host, 'wrong', signal);
    session.guard(STUCK_GUARD_MS);
  });
}

interface PuzzleProps {
  readonly view: ShutTheBoxView;
  readonly helped: boolean;
}

/** What a player is told before a step that costs them something. */
interface Cost extends HintCost {
  readonly title: string;
}

interface ConfirmButtonProps extends Omit<ButtonProps, 'onClick' | 'ref'> {
  /** `undefined` when the step costs nothing, and so is taken without asking. */
  readonly cost: Cost | undefined;
  readonly run: () => void;
}

function ConfirmButton({ cost, run, ...button }: ConfirmButtonProps): ReactNode {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function accept(): void {
    // The dialog must be gone before anything behind it can take the focus.
    flushSync(close);
    flushSync(run);
    focusMainButton(session);
  }
  const actions = (
    <>
      <Button onClick={close}>{cost?.keepLabel}</Button>
      <Button variant="primary" onClick={accept}>
        {button.children}
      </Button>
    </>
  );
  return (
    <>
      <Button {...button} onClick={cost ? () => setAsking(true) : run} />
      {cost && (
        <GameDialog open={asking} title={cost.title} onClose={close} actions={actions}>
          <p>{cost.text}</p>
        </GameDialog>
      )}
    </>
  );
}

function medalCost(
  t: TextOf<'shut-the-box/puzzle'>,
  before: Medal,
  after: Medal,
): HintCost | undefined {
  if (before === after) return undefined;
  return { text: t('cost', { before, after }), keepLabel: t('keep', { medal: before }) };
}

/** Takes back a turn. It is the main button while no cards can make the next roll. */
function TakeBackButton({ view, helped }: PuzzleProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { store } = useSession<ShutTheBoxScreenTypes>();
  const [before, after] = [medalAhead(view, helped), medalAhead(view, helped, 1)];
  const cost = medalCost(t, before, after);
  return (
    <ConfirmButton
      variant={view.stuck ? 'primary' : 'secondary'}
      data-main={view.stuck || undefined}
      data-guard
      disabled={view.turns.length === 0}
      cost={cost && { ...cost, title: t('takeBackTitle') }}
      run={() => makeMove(store, { type: 'undo' })}
    >
      {t('takeBack')}
    </ConfirmButton>
  );
}

/** Makes the roll that no cards can answer, which ends the game. */
function GiveUpButton(): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { store } = useSession<ShutTheBoxScreenTypes>();
  const cost = { title: t('giveUpTitle'), text: t('giveUpCost'), keepLabel: t('keepPlaying') };
  return (
    <ConfirmButton data-guard cost={cost} run={() => makeMove(store, { type: 'roll' })}>
      {t('giveUp')}
    </ConfirmButton>
  );
}

function HintButton({ view, helped }: PuzzleProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const session = useSession<ShutTheBoxScreenTypes>();
  const { host, store } = session;
  const [before, after] = [medalAhead(view, helped), medalAhead(view, true)];
  const cost = medalCost(t, before, after);
  function hint(): void {
    // A hint names the cards for a roll, so the roll is made first unless there is a choice of dice.
    const mustRoll = view.phase === 'roll' && view.diceAllowed.length === 1 && !view.stuck;
    if (mustRoll) makeMove(store, { type: 'roll' });
    store.hint();
  }
  function hintAndPlayOn(): void {
    flushSync(hint);
    focusMainButton(session);
  }
  return (
    <Button onClick={() => session.askForHint(cost ? hintAndPlayOn : hint, cost)}>
      {host.text(catalogue('shut-the-box'))('hint')}
    </Button>
  );
}

/** What a puzzle puts into the solo game's table. */
export interface PuzzleParts {
  readonly message: string;
  readonly upcoming: string;
  readonly figure: FigureProps | undefined;
  readonly rolls: ReactNode;
  readonly plan: Plan | undefined;
  /** Takes the place of the turn's buttons while no cards can make the next roll. */
  readonly nextAction: ReactNode;
  readonly takeBack: ReactNode;
  readonly hint: ReactNode;
}

export function partsOf(
  session: SoloSession,
  view: ShutTheBoxView,
  helped: boolean,
  flipped: Flipped,
  pencilling: readonly [Pencilling | undefined, (pencilling: Pencilling) => void],
): PuzzleParts {
  const wording = wordingOf(session.host);
  const plan = isPlanned(view) ? planOf(session, view, flipped, pencilling) : undefined;
  const t = wording.host.text(catalogue('shut-the-box/puzzle'));
  const medal = t('medalName', { medal: medalAhead(view, helped) });
  const takeBack = <TakeBackButton view={view} helped={helped} />;
  return {
    message: plan?.prompt ?? puzzlePrompt(wording, view, helped, flipped),
    upcoming: upcomingWords(wording, view),
    figure: view.status === 'lost' ? undefined : { name: t('medal'), value: medal },
    rolls: <Rolls view={view} ownSums={wording.ownSums} plan={plan} />,
    plan,
    nextAction: view.stuck && (
      <>
        <GiveUpButton />
        {takeBack}
      </>
    ),
    takeBack: !view.stuck && takeBack,
    hint: <HintButton view={view} helped={helped} />,
  };
}

/** Runs a puzzle's effects. They are downloaded with it, so the definition cannot hold them. */
export function Effects(): null {
  const session = useSession<ShutTheBoxScreenTypes>();
  useEffect(() => session.store.onEvent((event) => runEffects(event, session)), [session]);
  return null;
}
