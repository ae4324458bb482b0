import { Button, Dialog } from '@parlour/ui';
import '@parlour/ui/styles/dialog.css';
import { CircleAlert, CircleCheck, Download, Trash2, Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import type { Report } from '../../features/backup/actions.ts';
import { useHydrated } from '../../shell/use-hydrated.ts';
import { announce } from '../../shell/announcements.ts';
import { NOT_LOADED } from '../../shell/notify.ts';
import { settings } from '../../storage/settings.ts';
import './data-settings.css';

type Actions = typeof import('../../features/backup/actions.ts');

export function DataSettings(): ReactNode {
  const ready = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [working, setWorking] = useState<string | null>(null);
  const [report, setReport] = useState<Report | null>(null);
  const [asking, setAsking] = useState(false);
  // A disabled button would drop the focus in the middle of its own work.
  const button = { disabled: !ready, 'aria-disabled': working !== null };

  async function run(label: string, action: (actions: Actions) => Promise<Report>): Promise<void> {
    if (working) return;
    setWorking(label);
    setReport(null);
    const outcome = await import('../../features/backup/actions.ts')
      .then(action)
      .catch((error: unknown) => {
        console.warn(error);
        return { ok: false, text: NOT_LOADED };
      });
    // A tab gets no storage event for its own writes.
    settings.get();
    setWorking(null);
    setReport(outcome);
    announce(outcome.text);
  }

  function onFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // So that the same file can be chosen again.
    target.value = '';
    if (file) void run('Importing…', ({ importBackup }) => importBackup(file));
  }

  function erase(): void {
    setAsking(false);
    void run('Erasing…', ({ eraseEverything }) => eraseEverything());
  }

  return (
    <section className="settings-group" id="backup" aria-labelledby="backup-title">
      <h2 id="backup-title">Your data</h2>
      <p className="settings-note">
        Your results, streak, lists and rounds are kept in this browser alone. Browsers can clear
        them: Safari does after a week away. A backup keeps them safe, and carries them to another
        device or to the installed app. Importing adds to what is here.
      </p>
      <div className="data-buttons">
        <Button
          {...button}
          variant="primary"
          onClick={() => void run('Exporting…', ({ exportBackup }) => exportBackup())}
        >
          <Download size={18} />
          Export a backup
        </Button>
        <Button {...button} onClick={() => working ?? picker.current?.click()}>
          <Upload size={18} />
          Import a backup
        </Button>
        <input ref={picker} type="file" hidden disabled={!ready} onChange={onFile} />
      </div>
      {(working ?? report) && (
        <p className="data-report" data-parlour-accent={report?.ok === false ? 'red' : 'green'}>
          {report && (report.ok ? <CircleCheck size={20} /> : <CircleAlert size={20} />)}
          <span>{report?.text ?? working}</span>
        </p>
      )}
      <Button
        {...button}
        variant="quiet"
        className="data-erase"
        aria-haspopup="dialog"
        onClick={() => setAsking(!working)}
      >
        <Trash2 size={18} />
        Erase my data
      </Button>
      <Dialog
        open={asking}
        title="Erase all your data?"
        onClose={() => setAsking(false)}
        actions={
          <>
            <Button onClick={() => setAsking(false)}>Keep my data</Button>
            <Button variant="primary" data-parlour-accent="red" onClick={erase}>
              Erase everything
            </Button>
          </>
        }
      >
        <p>
          Your results, streak, lists, settings and rounds in progress will be removed from this
          browser. Only a backup can bring them back.
        </p>
      </Dialog>
    </section>
  );
}
