import type { Medal } from '@parlour/core/daily';
import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button, type ButtonProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { GameDialog, useSession, useText, type Text } from '../../kit/index.ts';
import { catalogue, type TextOf } from '../../locales/catalogue.ts';
import { focusMainButton } from '../table-focus.ts';
import type { ShutTheBoxScreenTypes } from '../types.ts';
import { medalAhead } from './medal.ts';

interface PuzzleProps {
  readonly view: ShutTheBoxView;
  readonly helped: boolean;
}

/** What a player is told before a step that costs them something. */
interface Cost {
  readonly title: string;
  readonly text: string;
  readonly refuseLabel: string;
}

interface ConfirmButtonProps extends Omit<ButtonProps, 'onClick' | 'ref'> {
  /** `undefined` when the step is free, and so is taken at once. */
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
      <Button onClick={close}>{cost?.refuseLabel}</Button>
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
  title: string,
  before: Medal,
  after: Medal,
): Cost | undefined {
  if (before === after) return undefined;
  return { title, text: t('cost', { before, after }), refuseLabel: t('keep', { medal: before }) };
}

/** It is the main button while no cards can make the next roll. */
export function TakeBackButton({ view, helped }: PuzzleProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { store } = useSession<ShutTheBoxScreenTypes>();
  const [before, after] = [medalAhead(view, helped), medalAhead(view, helped, 1)];
  return (
    <ConfirmButton
      variant={view.stuck ? 'primary' : 'secondary'}
      data-main={view.stuck || undefined}
      data-guard
      disabled={view.turns.length === 0}
      cost={medalCost(t, t('takeBackTitle'), before, after)}
      run={() => store.dispatch({ type: 'undo' }, [])}
    >
      {t('takeBack')}
    </ConfirmButton>
  );
}

/** Makes the roll that no cards can answer, which ends the game. */
export function GiveUpButton(): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { store } = useSession<ShutTheBoxScreenTypes>();
  const cost = { title: t('giveUpTitle'), text: t('giveUpCost'), refuseLabel: t('keepPlaying') };
  return (
    <ConfirmButton data-guard cost={cost} run={() => store.dispatch({ type: 'roll' }, [])}>
      {t('giveUp')}
    </ConfirmButton>
  );
}

export function HintButton({ view, helped }: PuzzleProps): ReactNode {
  const t = useText(catalogue('shut-the-box/puzzle'));
  const { host, store } = useSession<ShutTheBoxScreenTypes>();
  function hint(): void {
    // A hint is about the cards for a roll, so a roll that is no choice is made first.
    const mustRoll = view.phase === 'roll' && view.diceAllowed.length === 1 && !view.stuck;
    if (mustRoll) store.dispatch({ type: 'roll' }, []);
    store.hint();
  }
  const cost = medalCost(t, t('hintTitle'), medalAhead(view, helped), medalAhead(view, true));
  return (
    <ConfirmButton cost={cost} run={hint}>
      {host.text(catalogue('shut-the-box'))('hint')}
    </ConfirmButton>
  );
}
