import { GameDialog, sentences } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { CircleAlert, CircleCheck, Download, Trash2, Undo2, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { ActionResult } from '../../features/backup/actions.ts';
import { readText } from '../../platform/storage.ts';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { FileButton } from '../../shell/file-button.tsx';
import { announce } from '../../shell/notices.tsx';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import { usesKey } from '../../storage/keys.ts';
import { useIsLinked } from '../../storage/link.ts';
import './settings.css';

const shellText = portalText('shell');
const t = portalText('pages/settings');

type Actions = typeof import('../../features/backup/actions.ts');

/** Erasing takes the tokens with it, and without them nobody can take these off the server. */
function withWhatStays(warning: string): string {
  const hasAny = ['table', 'class'].some((feature) => readText(usesKey(feature)) !== null);
  return sentences(warning, hasAny && t('eraseLeaves'));
}

export function DataSettings(): ReactNode {
  const ready = useHydrated();
  const isLinked = useIsLinked();
  const importButton = useRef<HTMLButtonElement>(null);
  const [working, setWorking] = useState<string | null>(null);
  const [result, setResult] = useState<ActionResult | null>(null);
  const [asking, setAsking] = useState(false);
  // A disabled button would drop the focus in the middle of its own work.
  const button = { disabled: !ready, 'aria-disabled': working !== null };

  async function run(
    label: string,
    action: (actions: Actions) => Promise<ActionResult>,
  ): Promise<void> {
    if (working) return;
    setWorking(label);
    setResult(null);
    const outcome = await import('../../features/backup/actions.ts')
      .then(action)
      .catch((error: unknown) => {
        console.warn(error);
        return { ok: false, text: shellText('notLoaded') };
      });
    setWorking(null);
    setResult(outcome);
    announce(outcome.text);
  }

  function revive(action: () => Promise<ActionResult>): void {
    importButton.current?.focus();
    void run(t('importing'), action);
  }

  function erase(): void {
    setAsking(false);
    void run(t('erasing'), ({ eraseEverything }) => eraseEverything());
  }

  function eraseEverywhere(): void {
    setAsking(false);
    void run(t('erasing'), async () =>
      (await import('../../features/sync/linking.ts')).eraseEverywhere(),
    );
  }

  return (
    <section className="settings-group" id="backup" aria-labelledby="backup-title">
      <h2 id="backup-title">{t('data')}</h2>
      <p className="settings-note">{t('dataNote')}</p>
      <div className="data-buttons">
        <Button
          {...button}
          variant="primary"
          onClick={() => void run(t('exporting'), ({ exportBackup }) => exportBackup())}
        >
          <Download size={18} />
          {t('export')}
        </Button>
        <FileButton
          ref={importButton}
          multiple
          disabled={!ready}
          isWorking={working !== null}
          onChoose={(...files) =>
            void run(t('importing'), ({ importBackup }) => importBackup(...files))
          }
        >
          <Upload size={18} />
          {t('import')}
        </FileButton>
      </div>
      {(working ?? result) && (
        <p className="data-report" data-parlour-accent={result?.ok === false ? 'red' : 'green'}>
          {result && (result.ok ? <CircleCheck size={20} /> : <CircleAlert size={20} />)}
          <span>{result?.text ?? working}</span>
        </p>
      )}
      {result?.revive && (
        <Button onClick={() => result.revive && revive(result.revive)}>
          <Undo2 size={18} />
          {t('revive')}
        </Button>
      )}
      <Button
        {...button}
        variant="quiet"
        className="data-erase"
        aria-haspopup="dialog"
        onClick={() => setAsking(!working)}
      >
        <Trash2 size={18} />
        {t('erase')}
      </Button>
      {asking && isLinked && (
        <GameDialog
          open
          title={t('eraseTitle')}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>{t('keep')}</Button>
              <Button onClick={erase}>{t('eraseHere')}</Button>
              <Button variant="primary" data-parlour-accent="red" onClick={eraseEverywhere}>
                {t('eraseEverywhere')}
              </Button>
            </>
          }
        >
          <p>{withWhatStays(t('eraseLinkedText'))}</p>
        </GameDialog>
      )}
      {asking && !isLinked && (
        <ConfirmDialog
          title={t('eraseTitle')}
          warning={withWhatStays(t('eraseText'))}
          cancelLabel={t('keep')}
          confirmLabel={t('eraseAll')}
          accent="red"
          onCancel={() => setAsking(false)}
          onConfirm={erase}
        />
      )}
    </section>
  );
}
