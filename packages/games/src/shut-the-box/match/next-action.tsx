import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { usePermission, useSession } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { chooseSeating } from './seating.ts';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';
import { skipAhead } from './use-computer.ts';
import { playerOf } from './wording.ts';

interface NextActionProps {
  readonly view: ShutTheBoxMatchView;
  /** Whether the box is finished and its dice have settled. If not, a computer is playing it. */
  readonly finished: boolean;
}

/** The one thing to do next, whenever that is not a person's roll or flip. */
export function NextAction({ view, finished }: NextActionProps): ReactNode {
  const { host, store } = useSession<ShutTheBoxMatchScreenTypes>();
  const t = host.text(catalogue('shut-the-box/match'));
  const mayRestart = usePermission('mayRestart');

  function playAgain(): void {
    chooseSeating(host, { ...view.box, players: view.players, rounds: view.rounds });
    store.next();
  }

  function nextStep(): [label: string, go: () => void] {
    if (!finished) return [t('skipAhead'), () => skipAhead(store)];
    if (view.status !== 'playing') return [t('playAgain'), playAgain];
    const { name } = playerOf(view, 1);
    return [t('pass', { name }), () => store.dispatch({ type: 'pass' }, [])];
  }

  if (view.status !== 'playing' && !mayRestart) return null;
  const [label, go] = nextStep();
  return (
    <Button
      variant={finished ? 'primary' : 'secondary'}
      data-main
      data-guard={finished || undefined}
      onClick={go}
    >
      {label}
    </Button>
  );
}
