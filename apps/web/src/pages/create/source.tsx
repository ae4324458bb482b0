import { directionOf } from '@parlour/core/language';
import { Button } from '@parlour/ui';
import { FileUp } from 'lucide-react';
import { useId, useState, type DragEvent, type ReactNode, type RefObject } from 'react';
import { likeliestSheet, readFile, type Sheet } from '../../features/lists/reading/read-file.ts';
import { exportedList, kindNamed } from '../../features/lists/reading/read-list.ts';
import { Choice } from '../../shell/choice.tsx';
import { FileButton } from '../../shell/file-button.tsx';
import { portalText } from '../../shell/text.ts';
import { isTooLongToKeep, type Draft } from './drafts.ts';
import { readDraftAhead } from './read-draft.ts';
import { ENCODINGS, FILE_ERRORS, LIST_ERRORS, shorten } from './wording.ts';

const t = portalText('pages/create');

interface SourceProps {
  readonly draft: Draft;
  readonly box: RefObject<HTMLTextAreaElement | null>;
  readonly onChange: (changes: Partial<Draft>) => void;
  readonly onCaret: (line: number) => void;
}

/** The file whose text is in the box, and the draft that it replaced. */
interface Opened {
  readonly file: File;
  readonly sheets: readonly Sheet[];
  readonly shown: number;
  /** Given where it is worth naming: for text that is not plainly Unicode. */
  readonly encoding?: string;
  readonly before: Draft;
}

const EXAMPLES = { word: t('wordExample'), proverb: t('proverbExample') };

/**
 * The draft's fields for a new text. A list that Parlour exported brings its kind, name and
 * language. Any other drops those of the list that it replaces, unless a saved list is being edited.
 */
function fieldsForNewText(text: string, before: Draft): Partial<Draft> {
  const { game = kindNamed(text), name, language } = exportedList(text) ?? {};
  const isReplacing = before.text.trim().length > 1 && !('id' in before);
  return {
    text,
    chosen: {},
    ...(isReplacing && { name: '', language: undefined }),
    ...(game && { game }),
    ...(name && { name, language }),
  };
}

/** Whether a change put another text in the box: most of the shorter one is at neither end of the other. */
function isAnotherText(before: string, after: string): boolean {
  const length = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < length && before[start] === after[start]) start++;
  while (end < length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end <= length / 2;
}

/** The box for typing or pasting a list. A file is read into it, where it can be put right. */
export function Source({ draft, box, onChange, onCaret }: SourceProps): ReactNode {
  const { game, text } = draft;
  const hintId = useId();
  const [opened, setOpened] = useState<Opened | null>(null);
  const [isOpening, setOpening] = useState(false);
  const [error, setError] = useState('');

  async function show(file: Opened): Promise<void> {
    setOpening(true);
    const sheet = file.sheets[file.shown]?.text ?? '';
    const fields = fieldsForNewText(sheet.replace(/\r\n?/g, '\n'), draft);
    const read = await readDraftAhead({ ...draft, ...fields });
    setOpening(false);
    setOpened(file);
    setError(read.ok ? '' : LIST_ERRORS[read.error]);
    if (read.ok) onChange(fields);
  }

  async function open(file: File | undefined, before = draft, chosen?: string): Promise<void> {
    if (!file || isOpening) return;
    setOpening(true);
    const read = await readFile(file, chosen);
    if (!read.ok) {
      setOpening(false);
      return setError(FILE_ERRORS[read.error]);
    }
    const { sheets, encoding = 'utf-8' } = read;
    const first = sheets[0]?.text ?? '';
    const isLegacy = !encoding.startsWith('utf') && /\P{ASCII}/u.test(first);
    const isPlain = !chosen && !isLegacy && !/\ufffd|[^\P{Cc}\s]/u.test(first);
    await show({
      file,
      sheets,
      shown: likeliestSheet(sheets),
      encoding: isPlain ? undefined : encoding,
      before,
    });
  }

  function type(typed: string): void {
    // The choices made for one list would misread another that is pasted over it.
    onChange(isAnotherText(text, typed) ? fieldsForNewText(typed, draft) : { text: typed });
    setError('');
  }

  function undo({ before }: Opened): void {
    onChange({ language: undefined, ...before });
    setOpened(null);
    box.current?.focus();
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void open(event.dataTransfer.files[0]);
  }

  const file = shorten(opened?.file.name ?? '');
  const trouble = error || (isTooLongToKeep(draft) && t('draftTooLong'));
  return (
    <>
      <label className="field source-box">
        <span>{t('typeOrPaste', { game })}</span>
        <textarea
          ref={box}
          value={text}
          // The file is about to replace whatever might be typed.
          readOnly={isOpening}
          // `auto` would have Chrome work the direction out again for each line that it is given.
          dir={directionOf(text)}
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
        <FileButton
          title={t('fileTypes')}
          isWorking={isOpening}
          onChoose={(picked) => void open(picked)}
        >
          <FileUp size={18} />
          <span>{t('openFile')}</span>
        </FileButton>
      </div>
      {trouble && (
        <p role="alert" className="create-problem">
          {trouble}
        </p>
      )}
      {opened && opened.sheets.length > 1 && (
        <Choice
          label={t('sheet', { file })}
          options={opened.sheets.map(({ name }, at) => [at, name] as const)}
          value={opened.shown}
          onChange={(shown) => isOpening || void show({ ...opened, shown })}
        />
      )}
      {opened?.encoding && (
        <div className="question">
          <Choice
            label={t('encoding', { file })}
            options={ENCODINGS}
            value={opened.encoding}
            onChange={(encoding) => void open(opened.file, opened.before, encoding)}
          />
          <p className="soft">{t('encodingNote')}</p>
        </div>
      )}
      {opened?.before.text.trim() && opened.before.text !== text && (
        <p className="source-foot soft">
          <span>{t('replaced', { file })}</span>
          <Button onClick={() => undo(opened)}>{t('undo')}</Button>
        </p>
      )}
    </>
  );
}
