import type { MemberView } from '@parlour/core/table';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Settings2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { deleteTable, type Command, type Failure } from '../../features/table/requests.ts';
import { forget, nameIn, type Seat } from '../../features/table/store.ts';
import { randomToken } from '../../platform/device.ts';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { portalText } from '../../shell/text.ts';
import { NameField, submitted } from './forms.tsx';
import type { LiveTable } from './use-table.ts';
import { problemText } from './wording.ts';

const t = portalText('pages/table');

interface RenameProps {
  readonly label: string;
  readonly value: string;
  readonly onSave: (name: string) => void;
}

function Rename({ label, value, onSave }: RenameProps): ReactNode {
  const id = useId();
  return (
    <form className="table-rename" onSubmit={(event) => onSave(submitted(event, 'name'))}>
      <NameField label={<span id={id}>{label}</span>} name="name" defaultValue={value} />
      <Button type="submit" aria-describedby={id}>
        {t('save')}
      </Button>
    </form>
  );
}

/** Something that cannot be undone, and is asked about first. */
interface Step {
  readonly label: string;
  readonly warning: string;
  readonly run: () => Promise<Failure | null>;
}

interface OptionsProps {
  readonly seat: Seat;
  readonly view: MemberView;
  readonly send: LiveTable['send'];
}

function OptionsDialog({
  seat,
  view,
  send,
  onClose,
}: OptionsProps & { readonly onClose: () => void }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const [step, setStep] = useState<Step>();
  const [chosen, setChosen] = useState<number>();
  const isOwner = view.you === view.owner;
  const others = view.rows.filter(({ id }) => id !== view.you).sort((a, b) => a.id - b.id);
  const other = others.find(({ id }) => id === chosen) ?? others[0];

  async function report(work: Promise<Failure | null>): Promise<void> {
    setOutcome('');
    const failure = await work;
    setOutcome(failure ? problemText(failure) : t('done'));
  }

  async function leave(): Promise<Failure | null> {
    const failure = await send({ type: 'leave' });
    if (!failure) await forget(seat);
    return failure;
  }

  const save = (command: Command): void => void report(send(command));
  const button = (label: string, warning: string, run: Step['run']): ReactNode => (
    <Button aria-haspopup="dialog" onClick={() => setStep({ label, warning, run })}>
      {label}
    </Button>
  );

  return (
    <>
      <GameDialog
        open
        title={t('options')}
        onClose={onClose}
        actions={
          <p className="table-outcome" role="status">
            {outcome}
          </p>
        }
      >
        <div className="stack table-options">
          {/* It takes the first focus, so that the dialog does not open with a phone's keyboard up. */}
          <p className="soft" tabIndex={-1}>
            {isOwner ? t('youRunIt') : t('runBy', { name: nameIn(view, view.owner) })}
          </p>
          <Rename
            label={t('yourName')}
            value={nameIn(view, view.you)}
            onSave={(name) => save({ type: 'rename', member: view.you, name })}
          />
          {isOwner && (
            <Rename
              label={t('tableName')}
              value={view.title}
              onSave={(title) => save({ type: 'retitle', title })}
            />
          )}
          {isOwner && other && (
            <div className="stack">
              <label className="field">
                <span>{t('member')}</span>
                <select value={other.id} onChange={({ target }) => setChosen(Number(target.value))}>
                  {others.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
              <Rename
                key={other.id}
                label={t('theirName')}
                value={other.name}
                onSave={(name) => save({ type: 'rename', member: other.id, name })}
              />
              <div className="actions">
                {button(t('handOver'), t('handOverWarning', { name: other.name }), () =>
                  send({ type: 'hand-over', member: other.id }),
                )}
                {button(t('remove'), t('removeWarning', { name: other.name }), () =>
                  send({ type: 'remove', member: other.id }),
                )}
              </div>
            </div>
          )}
          <div className="actions">
            {isOwner &&
              button(t('changeLink'), t('changeLinkWarning'), () =>
                send({ type: 'change-link', invitation: randomToken() }),
              )}
            {others[0] &&
              button(
                t('leave'),
                isOwner ? t('ownerLeaveWarning', { name: others[0].name }) : t('leaveWarning'),
                leave,
              )}
            {isOwner && button(t('delete'), t('deleteWarning'), () => deleteTable(seat))}
          </div>
        </div>
      </GameDialog>
      {step && (
        <ConfirmDialog
          title={step.label}
          warning={step.warning}
          cancelLabel={t('cancel')}
          confirmLabel={step.label}
          accent="red"
          onCancel={() => setStep(undefined)}
          onConfirm={() => {
            setStep(undefined);
            void report(step.run());
          }}
        />
      )}
    </>
  );
}

export function Options(props: OptionsProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        shape="icon"
        aria-haspopup="dialog"
        aria-label={t('options')}
        title={t('options')}
        onClick={() => setOpen(true)}
      >
        <Settings2 size={20} />
      </Button>
      {open && <OptionsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
