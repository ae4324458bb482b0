import { Button } from '@parlour/ui';
import { FileUp } from 'lucide-react';
import { useId, useRef, useState, type DragEvent, type ReactNode, type RefObject } from 'react';
import type { Sheet } from '../../features/lists/reading/file-read.ts';
import { likeliestSheet, readFile } from '../../features/lists/reading/read-file.ts';
import { readList } from '../../features/lists/reading/read-list.ts';
import type { Draft } from './drafts.ts';
import { t } from './text.ts';
import { FILE_ERRORS, LIST_ERRORS, shorten } from './wording.ts';

interface SourceProps {
  readonly draft: Draft;
  readonly box: RefObject<HTMLTextAreaElement | null>;
  readonly onChange: (changes: Partial<Draft>) => void;
  readonly onCaret: (line: number) => void;
}

/** The file whose text is in the box, and what the box held before. */
interface Opened {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly shown: number;
  readonly before: Pick<Draft, 'text' | 'chosen'>;
}

const EXAMPLES = {
  word: t('wordExample'),
  proverb: t('proverbExample'),
};

/** The box for typing or pasting a list. A file is read into it, where it can be put right. */
export function Source({ draft, box, onChange, onCaret }: SourceProps): ReactNode {
  const { game, text, chosen } = draft;
  const hintId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState<Opened | null>(null);
  const [error, setError] = useState('');

  function show(file: Opened): void {
    setOpened(file);
    const sheet = file.sheets[file.shown];
    const read = readList(sheet?.text ?? '', game);
    setError(read.ok ? '' : LIST_ERRORS[read.error]);
    if (sheet && read.ok) onChange({ text: sheet.text.replace(/\r\n?/g, '\n'), chosen: {} });
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readFile(file);
    if (!read.ok) return setError(FILE_ERRORS[read.error]);
    const { sheets } = read;
    show({ name: file.name, sheets, shown: likeliestSheet(sheets), before: { text, chosen } });
  }

  function type(typed: string): void {
    // Choices made for one list would misread the next, so they go when both its ends change.
    const isAnother = typed.slice(0, 1) !== text.slice(0, 1) && typed.slice(-1) !== text.slice(-1);
    onChange(isAnother || !typed ? { text: typed, chosen: {} } : { text: typed });
    setError('');
  }

  function undo({ before }: Opened): void {
    onChange(before);
    setOpened(null);
    box.current?.focus();
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void open(event.dataTransfer.files[0]);
  }

  return (
    <>
      <label className="field source-box">
        <span>{t('typeOrPaste', { game })}</span>
        <textarea
          ref={box}
          value={text}
          placeholder={EXAMPLES[game]}
          aria-describedby={hintId}
          autoCapitalize={game === 'word' ? 'none' : 'sentences'}
          spellCheck={text.length < 5000}
          onChange={(event) => type(event.target.value)}
          onSelect={({ currentTarget: { value, selectionStart } }) =>
            onCaret(value.slice(0, selectionStart).split('\n').length)
          }
          onDragOver={drop}
          onDrop={drop}
        />
      </label>
      <div className="source-foot">
        <p id={hintId} className="soft">
          {t('howToType')}
        </p>
        <Button title={t('fileTypes')} onClick={() => picker.current?.click()}>
          <FileUp size={18} />
          <span>{t('openFile')}</span>
        </Button>
        {/* It takes any type, so that a wrong one gets advice and is not just greyed out. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            void open(target.files?.[0]);
            target.value = '';
          }}
        />
      </div>
      {error && (
        <p role="alert" className="create-trouble">
          {error}
        </p>
      )}
      {opened && opened.sheets.length > 1 && (
        <label className="field">
          <span>{t('sheet', { file: shorten(opened.name) })}</span>
          <select
            value={opened.shown}
            onChange={({ target }) => show({ ...opened, shown: target.selectedIndex })}
          >
            {opened.sheets.map(({ name }, at) => (
              <option key={at} value={at}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {opened?.before.text.trim() && opened.before.text !== text && (
        <p className="source-foot soft">
          <span>{t('replaced', { file: shorten(opened.name) })}</span>
          <Button onClick={() => undo(opened)}>{t('undo')}</Button>
        </p>
      )}
    </>
  );
}
