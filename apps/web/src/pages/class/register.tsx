import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { PencilLine, Printer } from 'lucide-react';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { change, deletePupil, editPupil, replaceCard } from '../../features/class/changes.ts';
import { closeLessons } from '../../features/class/close-lessons.ts';
import { classes, groupOf, type PupilRecord } from '../../features/class/records.ts';
import { deleteClass } from '../../features/class/teacher-log.ts';
import { MAX_NAME } from '../../features/lists/list.ts';
import { failureText } from '../../features/logs/site.ts';
import { ConfirmButton } from '../../shell/confirm-button.tsx';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { Field } from '../../shell/field.tsx';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { Cards } from './cards.tsx';
import { NotInStep } from './overview.tsx';
import { go, Head, Link } from './parts.tsx';
import { AddPupils } from './register-form.tsx';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface EditPupilProps {
  readonly open: OpenClass;
  readonly pupil: PupilRecord;
  readonly onCard: () => void;
  readonly onClose: () => void;
}

function EditPupil({ open, pupil, onCard, onClose }: EditPupilProps): ReactNode {
  const groupsId = useId();
  const [name, setName] = useState(pupil.name);
  const [group, setGroup] = useState(groupOf(pupil));
  const [asking, setAsking] = useState<'card' | 'delete' | null>(null);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const known = open.groups.find((each) => each.toLowerCase() === group.trim().toLowerCase());
    if (await editPupil(pupil.id, { name: name.trim(), group: known ?? group.trim() })) onClose();
  }

  async function confirm(): Promise<void> {
    setAsking(null);
    if (asking === 'card') {
      if (await replaceCard(pupil.id)) onCard();
      return;
    }
    if (await deletePupil(pupil)) announce(t('deleted', { name: pupil.name }));
    onClose();
  }

  return (
    <>
      <GameDialog open title={pupil.name} className="class-dialog" onClose={onClose}>
        <form className="stack" onSubmit={(event) => void save(event)}>
          <Field
            label={t('name')}
            value={name}
            dir="auto"
            maxLength={MAX_NAME}
            onChange={({ target }) => setName(target.value)}
          />
          <Field
            label={t('group')}
            value={group}
            list={groupsId}
            dir="auto"
            maxLength={MAX_NAME}
            onChange={({ target }) => setGroup(target.value)}
          />
          <datalist id={groupsId}>
            {open.groups.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </datalist>
          <Button type="submit" variant="primary" disabled={!name.trim()}>
            {t('save')}
          </Button>
          <div className="class-tools">
            {open.key && <Button onClick={onCard}>{t('showCard')}</Button>}
            {open.key && <Button onClick={() => setAsking('card')}>{t('replaceCard')}</Button>}
            <Button onClick={() => setAsking('delete')}>{t('deletePupil')}</Button>
          </div>
        </form>
      </GameDialog>
      {asking && (
        <ConfirmDialog
          title={asking === 'card' ? t('replaceCard') : t('deletePupil')}
          warning={
            asking === 'card'
              ? t('replaceWarning', { name: pupil.name })
              : t('deletePupilWarning', { name: pupil.name })
          }
          cancelLabel={t('cancel')}
          confirmLabel={asking === 'card' ? t('replace') : t('delete')}
          accent="red"
          onCancel={() => setAsking(null)}
          onConfirm={() => void confirm()}
        />
      )}
    </>
  );
}

/** Renames, archives or deletes the class. */
function ClassSettings({ open: { record } }: { readonly open: OpenClass }): ReactNode {
  const [name, setName] = useState(record.name);
  const [problem, setProblem] = useState('');

  function rename(event: FormEvent): void {
    event.preventDefault();
    void change(classes, record.id, () => ({ name: name.trim() }));
  }

  async function remove(): Promise<void> {
    const failure = await deleteClass(record.id);
    if (failure) return setProblem(`${t('notDeleted')} ${failureText(failure)}`);
    go({});
    await closeLessons();
  }

  return (
    <section className="class-panel">
      <form className="class-tools" onSubmit={rename}>
        <Field
          label={t('className')}
          value={name}
          dir="auto"
          maxLength={MAX_NAME}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" disabled={!name.trim() || name.trim() === record.name}>
          {t('rename')}
        </Button>
      </form>
      <p className="class-note">{t('archiveNote')}</p>
      <div className="class-tools">
        <Button
          onClick={() =>
            void change(classes, record.id, ({ isArchived }) => ({ isArchived: !isArchived }))
          }
        >
          {record.isArchived ? t('unarchive') : t('archive')}
        </Button>
        <ConfirmButton
          question={t('deleteClass')}
          warning={t('deleteClassWarning', { name: record.name })}
          answer={t('delete')}
          accent="red"
          onConfirm={() => void remove()}
        >
          {t('deleteClass')}
        </ConfirmButton>
      </div>
      {problem && (
        <p role="alert" className="class-problem">
          {problem}
        </p>
      )}
    </section>
  );
}

/** The pupils, their groups and their cards. */
export function RegisterScreen({ open }: { readonly open: OpenClass }): ReactNode {
  const { record, key, book } = open;
  const [shown, setShown] = useState<{ dialog: 'add' | 'cards' | 'edit'; id?: string } | null>(
    null,
  );
  const chosen = book.rows
    .filter(({ pupil }) => !shown?.id || pupil.id === shown.id)
    .map(({ pupil }) => pupil);
  const close = (): void => setShown(null);

  return (
    <>
      <Head title={t('pupilsAndCards')} back={[{ id: record.id }, record.name]}>
        <div className="class-tools">
          <Button aria-haspopup="dialog" onClick={() => setShown({ dialog: 'add' })}>
            {t('addPupils')}
          </Button>
          {key && (
            <Button
              variant="primary"
              aria-haspopup="dialog"
              onClick={() => setShown({ dialog: 'cards' })}
            >
              <Printer size={18} />
              <span>{t('printCards')}</span>
            </Button>
          )}
        </div>
      </Head>
      <NotInStep open={open} />
      <ul className="class-register">
        {book.rows.map(({ pupil, label }) => (
          <li key={pupil.id}>
            <span className="soft">{pupil.number}</span>
            <Link to={{ id: record.id, pupil: pupil.id }}>
              <bdi translate="no">{pupil.name}</bdi>
            </Link>
            <bdi className="class-note">{groupOf(pupil)}</bdi>
            <Button
              variant="quiet"
              shape="icon"
              aria-haspopup="dialog"
              aria-label={t('editPupil', { name: label })}
              onClick={() => setShown({ dialog: 'edit', id: pupil.id })}
            >
              <PencilLine size={18} />
            </Button>
          </li>
        ))}
      </ul>
      <ClassSettings open={open} />
      {shown?.dialog === 'add' && <AddPupils open={open} onClose={close} />}
      {shown?.dialog === 'cards' && <Cards open={open} pupils={chosen} onClose={close} />}
      {shown?.dialog === 'edit' && chosen[0] && (
        <EditPupil
          open={open}
          pupil={chosen[0]}
          onCard={() => setShown({ ...shown, dialog: 'cards' })}
          onClose={close}
        />
      )}
    </>
  );
}
