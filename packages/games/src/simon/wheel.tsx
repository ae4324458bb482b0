import { simonPads, type SimonPad } from '@parlour/core/simon';
import { SimonWheel } from '@parlour/ui';
import '@parlour/ui/styles/simon-wheel.css';
import {
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  type MouseEvent,
  type ReactNode,
} from 'react';
import {
  digitOf,
  focusedElement,
  moveFocus,
  targetOf,
  useGameKeys,
  usePermission,
  useSession,
  useTransient,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { press, readOut } from './effects.ts';
import { wheelLabels } from './names.ts';
import { useView, type SimonScreenTypes, type SimonSession } from './state.ts';

/** Four keys in a square, laid out as the pads are on the language's standard keyboard. */
function padKeys({ host }: SimonSession): Record<SimonPad, string> {
  const [green = '', red = '', yellow = '', blue = ''] = host.text(catalogue('simon'))('padKeys');
  return { green, red, yellow, blue };
}

/** What the centre button does: starts a game or a round, or reads out the next pad. */
function advance(session: SimonSession): void {
  const { store, transient } = session;
  const { round, mayRestart } = store.getState();
  const { step, lit } = transient.getState();
  if (!round) return;
  if (step !== undefined) {
    // Waiting for the light to go out keeps a double click from skipping a pad.
    if (!lit) readOut(round.view, step + 1, session);
    return;
  }
  if (round.view.phase === 'over' && mayRestart) store.next();
  store.dispatch({ type: 'next' });
}

/** Starts a game from the title or a key. False if none can start now. */
export function startGame(session: SimonSession): boolean {
  const { round, mayRestart } = session.store.getState();
  const phase = round?.view.phase;
  const restarts = phase === 'over' && mayRestart && !session.transient.getState().settling;
  if (phase !== 'ready' && !restarts) return false;
  advance(session);
  return true;
}

/** A pad answers to the key printed on it, to its English initial and to its number. */
function padOf(event: KeyboardEvent, keys: Record<SimonPad, string>): SimonPad | undefined {
  const key = event.key.toUpperCase();
  const byLetter = simonPads.find((pad) => [keys[pad], pad[0]?.toUpperCase()].includes(key));
  return byLetter ?? simonPads[(digitOf(event) ?? 0) - 1];
}

/** True if the key was used. */
function actOnKey(event: KeyboardEvent, session: SimonSession): boolean {
  const phase = session.store.getState().round?.view.phase;
  const pad = padOf(event, padKeys(session));
  const confirms = event.key === 'Enter' || event.key === ' ';
  if (phase === 'ready' || phase === 'over') {
    // A late pad key must not start a new game over the ending.
    if (pad && phase === 'over') return false;
    return (confirms || /^.$/u.test(event.key)) && startGame(session);
  }
  if (pad) press(session, pad);
  else if (confirms) advance(session);
  return confirms || pad !== undefined;
}

export function Wheel(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const { host } = session;
  const t = host.text(catalogue('simon'));
  const labels = useMemo(() => wheelLabels(host), [host]);
  const keyHints = useMemo(() => padKeys(session), [session]);
  const view = useView((whole) => whole);
  const { lit, step, seenAll, settling } = useTransient<SimonScreenTypes>();
  const mayRestart = usePermission('mayRestart');
  const centre = useRef<HTMLButtonElement>(null);

  // Dimming restyles every pad, which is slow, so it waits until the press itself has been painted.
  const painted = {
    phase: useDeferredValue(view.phase),
    expected: useDeferredValue(view.expected),
    mistake: useDeferredValue(view.mistake),
  };

  const { phase, pressed, length } = view;
  const stepping = step !== undefined && step < length - 1;
  const finished = phase === 'over' && !mayRestart;
  const inactive = !stepping && (phase === 'showing' || phase === 'input' || finished);

  useGameKeys((event) => {
    const used = actOnKey(event, session);
    // A switch that kept the focus would take the Enter or Space meant for the next round.
    if (used && targetOf(event).closest('input, a, button:not([data-pad])'))
      centre.current?.focus();
    return used;
  });

  // The focus moves from an inactive pad to the centre, once the player has stopped pressing.
  const wantsFocus = !inactive && !settling;
  useEffect(() => {
    if (wantsFocus && focusedElement(session)?.matches('[data-pad], .simon-title')) {
      moveFocus(session, centre.current);
    }
  }, [wantsFocus, session]);

  function centreLabel(): string {
    if (stepping) return t('nextPad');
    if (phase === 'over') return finished ? t('finished') : t('restart');
    if (phase === 'ready') return t('start');
    if (phase === 'showing') return t('watch');
    return phase === 'input' ? t('yourTurn') : t('continue');
  }

  function onCentre({ detail }: MouseEvent): void {
    // Players press Enter by habit after a round's last pad. Just after a mistake that would start
    // a new game over the ending, so only a click (whose `detail` is above 0) counts then.
    if (detail > 0 || !settling) advance(session);
  }

  return (
    <SimonWheel
      labels={labels}
      lit={lit ?? painted.expected}
      beat={pressed.length}
      active={seenAll || phase === 'input' || painted.phase === 'input'}
      dimmed={phase !== 'input' && (painted.phase === 'showing' || painted.mistake !== null)}
      right={painted.expected}
      wrong={view.mistake?.pad}
      progress={{ done: pressed.length, total: length + (view.adding ? 1 : 0) }}
      keyHints={keyHints}
      onPress={(pad) => press(session, pad)}
      centre={{
        ref: centre,
        children: centreLabel(),
        'aria-disabled': inactive,
        'data-early': phase === 'ready' ? '' : undefined,
        'data-guard': phase === 'over' ? '' : undefined,
        repeatable: stepping,
        onClick: onCentre,
      }}
    />
  );
}
