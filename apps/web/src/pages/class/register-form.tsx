import { CLASS_LIMITS } from '@parlour/core/class';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { FileUp } from 'lucide-react';
import { useId, useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { addPupils, createClass } from '../../features/class/changes.ts';
import { readRegister, type RegisterEntry } from '../../features/class/register.ts';
import { openOnServer } from '../../features/class/teacher-log.ts';
import { MAX_NAME } from '../../features/lists/list.ts';
import { likeliestSheet, readFile } from '../../features/lists/reading/read-file.ts';
import { HostKeyField } from '../../features/logs/server-status.tsx';
import { failureText } from '../../features/logs/site.ts';
import { Choice } from '../../shell/choice.tsx';
import '../../shell/field.css';
import { Field } from '../../shell/field.tsx';
import { FileButton } from '../../shell/file-button.tsx';
import { showNews } from '../../shell/notices.tsx';
import { caseOf, portalText } from '../../shell/text.ts';
import { go } from './parts.tsx';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

interface RegisterFormProps {
  readonly title: string;
  /** The names in the class already. */
  readonly known?: readonly string[];
  readonly children?: ReactNode;
  /** False if it could not be stored. */
  readonly onSave: (pupils: readonly RegisterEntry[]) => Promise<boolean>;
  readonly onClose: () => void;
}

/** Takes a register, typed, pasted or from a file, and shows the names as they were read. */
function RegisterForm({
  title,
  known = [],
  children,
  onSave,
  onClose,
}: RegisterFormProps): ReactNode {
  const hintId = useId();
  const [text, setText] = useState('');
  const [picked, setPicked] = useState(0);
  const [problem, setProblem] = useState('');
  const [isOpening, setOpening] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const readings = useMemo(() => readRegister(text), [text]);
  const { pupils = [], leftOut = [] } = readings[picked] ?? readings[0] ?? {};
  const isTooMany = known.length + pupils.length > CLASS_LIMITS.pupils;
  const names = [...known, ...pupils.slice(0, CLASS_LIMITS.pupils).map(({ name }) => name)];
  const twice = [
    ...new Set(names.filter((name, at) => at >= known.length && names.indexOf(name) < at)),
  ];

  async function open(file: File): Promise<void> {
    setOpening(true);
    const read = await readFile(file);
    setOpening(false);
    setProblem(read.ok ? '' : t('fileRefused', { error: caseOf(read.error) }));
    setPicked(0);
    if (read.ok) setText(read.sheets[likeliestSheet(read.sheets)]?.text ?? '');
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSaving || isTooMany) return;
    setSaving(true);
    if (await onSave(pupils)) return onClose();
    setProblem(t('notStored'));
    setSaving(false);
  }

  return (
    <GameDialog open title={title} className="class-dialog" onClose={onClose}>
      <form className="stack" onSubmit={(event) => void save(event)}>
        {children}
        <label className="field">
          <span>{t('pupils')}</span>
          <textarea
            rows={6}
            value={text}
            // The file is about to replace whatever might be typed.
            readOnly={isOpening}
            dir="auto"
            spellCheck={false}
            aria-describedby={hintId}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <p id={hintId} className="class-note">
          {t('registerHint')}
        </p>
        {readings.length > 1 && (
          <Choice
            label={t('whichName')}
            options={readings.map((reading, at) => [at, reading.pupils[0]?.name ?? ''] as const)}
            value={readings[picked] ? picked : 0}
            onChange={setPicked}
          />
        )}
        {pupils.length > 0 && !isTooMany && (
          <p className="class-note">
            <strong>{`${t('pupilCount', { count: pupils.length })} · `}</strong>
            <span translate="no">
              {pupils.map(({ name, group }) => (group ? `${name} (${group})` : name)).join(' · ')}
            </span>
          </p>
        )}
        {twice.length > 0 && (
          <p className="class-note">{t('sameName', { names: t.list(twice, 'plain') })}</p>
        )}
        {leftOut.length > 0 && (
          <p className="class-problem">
            {t('leftOut', { count: leftOut.length, lines: leftOut.slice(0, 10).join(' · ') })}
          </p>
        )}
        {(problem || isTooMany) && (
          <p role="alert" className="class-problem">
            {problem || t('tooManyPupils', { limit: CLASS_LIMITS.pupils })}
          </p>
        )}
        <div className="class-tools">
          <FileButton isWorking={isOpening} onChoose={(file) => void open(file)}>
            <FileUp size={18} />
            <span>{t('openFile')}</span>
          </FileButton>
          <Button
            type="submit"
            variant="primary"
            disabled={pupils.length === 0 || isTooMany || isSaving}
          >
            {t('save')}
          </Button>
        </div>
      </form>
    </GameDialog>
  );
}

export function NewClass({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [name, setName] = useState('');

  async function save(pupils: readonly RegisterEntry[]): Promise<boolean> {
    const id = await createClass(name.trim(), pupils);
    if (!id) return false;
    // If this fails, the class's own screen offers to try again.
    const failure = await openOnServer(id);
    if (failure && failure.reason !== 'static-site') showNews(failureText(failure));
    go({ id });
    return true;
  }

  return (
    <RegisterForm title={t('newClass')} onSave={save} onClose={onClose}>
      <Field
        label={t('className')}
        value={name}
        required
        pattern=".*\S.*"
        dir="auto"
        maxLength={MAX_NAME}
        onChange={({ target }) => setName(target.value)}
      />
      <HostKeyField />
    </RegisterForm>
  );
}

export function AddPupils({
  open: { record, book },
  onClose,
}: {
  readonly open: OpenClass;
  readonly onClose: () => void;
}): ReactNode {
  return (
    <RegisterForm
      title={t('addPupils')}
      known={book.rows.map(({ pupil }) => pupil.name)}
      onSave={(pupils) => addPupils(record.id, pupils)}
      onClose={onClose}
    />
  );
}
