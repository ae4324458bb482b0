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
  focusedElement,
  moveFocus,
  targetOf,
  useGameKeys,
  usePermission,
  useSession,
  useTransient,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { actOnKey, advance, padKeys } from './controls.ts';
import { wheelLabels } from './names/names.ts';
import type { SimonScreenTypes } from './types.ts';
import { useView } from './use-view.ts';

export function Wheel(): ReactNode {
  const session = useSession<SimonScreenTypes>();
  const { host, store } = session;
  const t = host.text(catalogue('simon'));
  const labels = useMemo(() => wheelLabels(host), [host]);
  const keyHints = useMemo(() => padKeys(session), [session]);
  const view = useView((whole) => whole);
  const { lit, step, settling } = useTransient<SimonScreenTypes>();
  const mayRestart = usePermission('mayRestart');
  const centre = useRef<HTMLButtonElement>(null);

  // Dimming restyles every pad, so it follows a paint after the pad or button that was pressed.
  const painted = useDeferredValue(view);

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
    // Enter follows each round's last pad by habit, so after a mistake it waits as other keys do.
    if (detail > 0 || !settling) advance(session);
  }

  return (
    <SimonWheel
      labels={labels}
      lit={lit ?? painted.expected}
      beat={pressed.length}
      active={phase === 'input' || painted.phase === 'input'}
      dimmed={painted.phase === 'showing' || painted.mistake !== null}
      right={painted.expected}
      wrong={view.mistake?.pad}
      progress={{ done: pressed.length, total: length + (view.adding ? 1 : 0) }}
      keyHints={keyHints}
      onPress={(pad) => store.dispatch({ type: 'press', pad })}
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
