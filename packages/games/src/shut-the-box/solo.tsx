import { shutTheBox } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  EndingActions,
  GameFrame,
  LazyDialog,
  sentences,
  useLoaded,
  usePermission,
  usePreference,
  useRound,
  useSession,
} from '../kit/index.ts';
import { boxCatalogue } from './catalogue.ts';
import { shutTheBoxChoices } from './choices.ts';
import { modeId, modeName } from './recap/mode.ts';
import { Table } from './table.tsx';
import type { ShutTheBoxScreenTypes } from './types.ts';
import { boardWords, prompt } from './wording.ts';

const loadHelp = (): Promise<typeof import('./help/help.tsx')> => import('./help/help.tsx');
const loadOptions = (): Promise<typeof import('./options/options.tsx')> =>
  import('./options/options.tsx');
export const loadCoach = (): Promise<typeof import('./coach/coach.ts')> =>
  import('./coach/coach.ts');
export const loadMatch = (): Promise<typeof import('./match/hosted-match.tsx')> =>
  import('./match/hosted-match.tsx');

/** What the prerendered frame shows: any standard game looks the same before its first roll. */
const UNPLAYED = shutTheBox.view(shutTheBox.start(shutTheBox.deal('')));

/** The solo game. While `idle` it takes no input, as a match is on its way to replace it. */
export function Solo({ idle }: { readonly idle: boolean }): ReactNode {
  const session = useSession<ShutTheBoxScreenTypes>();
  const { host, store } = session;
  const t = host.text(boxCatalogue);
  const stored = useRound<ShutTheBoxScreenTypes>();
  const round = idle ? null : stored;
  const view = round?.view ?? UNPLAYED;
  const flipped = round?.draft ?? [];
  const rolling = useStore(session.transient, (state) => state.rolling ?? false);
  const status = rolling ? 'playing' : view.status;
  const mayHint = usePermission('mayHint');
  const mayRestart = usePermission('mayRestart');
  const { showChance } = usePreference(shutTheBoxChoices);
  const coach = useLoaded(showChance && mayHint && round ? loadCoach : null);

  // While the dice are in the air, the game may be over without the player knowing it.
  const startAgain = (): void =>
    session.confirmDiscard(store.next, { leaveLabel: t('confirmNewGame'), always: rolling });

  const mode = modeId(view);
  const modes = (
    <>
      <p className="box-rules soft">
        {mode === modeId(UNPLAYED) ? t('standardRules') : modeName(mode, host)}
      </p>
      <LazyDialog
        title={t('matchSetup')}
        button={{
          variant: 'secondary',
          className: 'box-mode',
          disabled: !round,
          children: t('playMatch'),
        }}
        load={loadMatch}
      >
        {({ HostedMatchSetup }, close) => <HostedMatchSetup close={close} />}
      </LazyDialog>
    </>
  );

  return (
    <GameFrame
      title={t('title')}
      status={round && status}
      modes={modes}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() => sentences(boardWords(t, view, flipped), prompt(t, view, flipped))}
    >
      <Table
        view={view}
        flipped={flipped}
        mayMove={round !== null}
        message={prompt(t, view, flipped)}
        early={view.rolls === 0}
        feltNote={typeof coach === 'object' ? coach.chanceWords(host, view, rolling) : undefined}
      >
        {status === 'playing' ? (
          <div className="actions">
            {mayHint && (
              <Button disabled={!round} onClick={store.hint}>
                {t('hint')}
              </Button>
            )}
            {mayRestart && (
              <Button disabled={!round} onClick={startAgain}>
                {t('newGame')}
              </Button>
            )}
          </div>
        ) : (
          <EndingActions nextLabel={t('newGame')} />
        )}
      </Table>
    </GameFrame>
  );
}
