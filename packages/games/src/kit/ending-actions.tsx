import { Button } from '@parlour/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import { LazyDialog } from './dialogs.tsx';
import { moveFocus } from './focus.ts';
import { usePermission, useSession } from './session.tsx';

/** Props of {@link EndingActions}. */
export interface EndingActionsProps {
  /** The button that deals again, for a game that has none on its board. */
  readonly nextLabel?: string;
  /** More buttons, shown only where the player may deal again. */
  readonly children?: ReactNode;
}

/** The buttons after an ending. They are guarded, and the first takes the focus. */
export function EndingActions({ nextLabel, children }: EndingActionsProps): ReactNode {
  const session = useSession();
  const { definition, store, host } = session;
  const t = host.text(catalogue('kit'));
  const { NextAction, MoreActions } = host.slots;
  const row = useRef<HTMLDivElement>(null);
  const finished = useStore(store, ({ round }) => round?.finished);
  const live = useStore(store, ({ round }) => round?.live);
  const helped = useStore(store, ({ round }) => round?.helped);
  const mayRestart = usePermission('mayRestart');
  const takesFocus = live && (nextLabel !== undefined || NextAction !== undefined);

  useEffect(() => {
    if (takesFocus) moveFocus(session, row.current?.querySelector('button, a'), {});
  }, [takesFocus, session]);

  return (
    <div className="actions round-actions" ref={row} data-guard>
      {NextAction && <NextAction />}
      {mayRestart && !NextAction && nextLabel && (
        <Button variant="primary" onClick={store.next}>
          {nextLabel}
        </Button>
      )}
      {mayRestart && children}
      {finished && definition.loadReviewer && (
        <LazyDialog
          title={t('review')}
          button={{ variant: 'secondary', children: t('review') }}
          load={definition.loadReviewer}
        >
          {({ reviewer }) => <reviewer.Review playthrough={finished} helped={helped} />}
        </LazyDialog>
      )}
      {MoreActions && <MoreActions />}
    </div>
  );
}
