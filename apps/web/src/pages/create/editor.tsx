import { languages } from '@parlour/core/language';
import { after, isSubmitKey, sentences } from '@parlour/games/kit';
import { Button, Segmented } from '@parlour/ui';
import {
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { MAX_NAME, type List, type ListGame } from '../../features/lists/list.ts';
import type { ListNotRead, ListRead } from '../../features/lists/reading/reading.ts';
import { sectionsOf } from '../../features/lists/reading/sections.ts';
import { STARTER_LISTS } from '../../features/lists/starter-lists.ts';
import { listAsText } from '../../features/lists/write-list.ts';
import { Choice } from '../../shell/choice.tsx';
import { Field } from '../../shell/field.tsx';
import { announce } from '../../shell/notices.tsx';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import type { Draft } from './drafts.ts';
import './editor.css';
import { Findings } from './findings.tsx';
import { proposedFor } from './language.ts';
import { Preview } from './preview.tsx';
import { readDraft } from './read-draft.ts';
import { Source } from './source.tsx';
import { Table } from './table.tsx';
import { ACCENTS, LIST_ERRORS, shorten } from './wording.ts';

const t = portalText('pages/create');

/** These have no keyboard of their own, but still choose the voice that Spell it speaks with. */
const MORE_LANGUAGES =
  'en-GB en-US es-MX fr-CA pt-BR af bg ca cy et eu fa ga gd gl hr hu id la lt lv ro sk sl sq sr sw ur vi';

interface LanguageChoiceProps {
  readonly value: string;
  readonly onChange: (language: string) => void;
}

function LanguageChoice({ value, onChange }: LanguageChoiceProps): ReactNode {
  // The names wait for hydration, since this browser's may differ from those of the prerendered page.
  const ready = useHydrated();
  const options = useMemo(() => {
    if (!ready) return [];
    const names = new Intl.DisplayNames(t.locale, {
      type: 'language',
      languageDisplay: 'standard',
    });
    return [...new Set([value, ...languages, ...MORE_LANGUAGES.split(' ')])]
      .map((tag) => [tag, names.of(tag) ?? tag] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, t.locale));
  }, [ready, value]);
  return <Choice label={t('language')} options={options} value={value} onChange={onChange} />;
}

export type Contents = Pick<List, 'name' | 'game' | 'language' | 'entries'>;

interface EditorProps {
  readonly draft: Draft;
  readonly onChange: (changes: Partial<Draft>) => void;
  /** It is given several lists when a term's file is saved as one for each week. */
  readonly onSave: (...lists: Contents[]) => void;
  /** Whether the list is being written to be set for a class. */
  readonly isForClass?: boolean;
  /** Given when a saved list is being changed. */
  readonly onCancel?: () => void;
}

const GAMES = [
  { value: 'word', label: t('words') },
  { value: 'proverb', label: t('proverbs') },
] as const;
const STARTERS = [
  [null, t('starterPrompt')] as const,
  ...STARTER_LISTS.map(
    (list) =>
      [list, list.name, t('starterAges', { from: list.age, to: list.age + 1 }), 'en'] as const,
  ),
];
const TYPING_PAUSE_MS = 1200;

function describeCounts(read: ListRead | ListNotRead, game: ListGame): string {
  if (!read.ok) return LIST_ERRORS[read.error];
  const { entries, refusals, questions } = read;
  if (entries.length + refusals.length === 0) return '';
  return sentences(
    t('ready', { game, count: entries.length, left: refusals.length }),
    questions.length > 0 && t('hasQuestions', { count: questions.length }),
  );
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  // Taking the focus scrolls the box to its caret, which a selection alone does not.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

export function Editor({ draft, onChange, onSave, onCancel, isForClass }: EditorProps): ReactNode {
  const ready = useHydrated();
  // A long list is read a moment behind the typing, which stays quick.
  const behind = useDeferredValue(draft);
  const { text, game, chosen } = behind.text === draft.text ? draft : behind;
  const read = useMemo(() => readDraft({ text, game, chosen }), [text, game, chosen]);
  const proposed = useMemo(() => proposedFor(read), [read]);
  const language = draft.language ?? proposed;
  const sections = useMemo(() => (read.ok ? sectionsOf(read, game) : []), [read, game]);
  const box = useRef<HTMLTextAreaElement>(null);
  const [caretLine, setCaretLine] = useState(0);
  const entries = read.ok ? read.entries : [];
  const fallbackName =
    (read.ok && read.title) || (entries.length === 1 ? t('myPuzzle') : t('myList', { game }));

  const said = describeCounts(read, game);
  useEffect(() => {
    const changed = new AbortController();
    if (said) after(TYPING_PAUSE_MS, changed.signal, () => announce(said));
    return () => changed.abort();
  }, [said]);

  function save(): void {
    const latest = readDraft(draft);
    if (!latest.ok || latest.entries.length === 0) return;
    onSave({
      name: draft.name.trim() || fallbackName,
      game: draft.game,
      language: draft.language ?? proposedFor(latest),
      entries: latest.entries,
    });
  }

  const sectionName = (name: string): string =>
    ([draft.name.trim(), name].filter(Boolean).join(': ') || fallbackName).slice(-MAX_NAME);

  function saveSections(): void {
    onSave(
      ...sections.map((section) => ({
        ...section,
        name: sectionName(section.name),
        game,
        language,
      })),
    );
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (isSubmitKey(event) && !event.repeat) save();
  }

  return (
    <fieldset className="editor" disabled={!ready} data-parlour-accent={ACCENTS[draft.game]}>
      <legend className="pl-visually-hidden">{t('list')}</legend>
      <div className="editor-source">
        <Segmented
          label={t('kind')}
          hideLabel
          options={GAMES}
          value={draft.game}
          onChange={(value) => onChange({ game: value })}
        />
        <Source draft={draft} box={box} onChange={onChange} onCaret={setCaretLine} />
        {!draft.text && draft.game === 'word' && !onCancel && (
          <Choice
            label={t('starter')}
            options={STARTERS}
            value={null}
            onChange={(list) => {
              if (list)
                onChange({
                  name: list.name,
                  text: listAsText(list),
                  language: 'en-GB',
                  chosen: {},
                });
              box.current?.focus();
            }}
          />
        )}
        {sections.length > 0 && !onCancel && (
          <div className="source-foot">
            <p>
              {t('sections', {
                count: sections.length,
                names: shorten(
                  sections
                    .map(({ name, entries: own }) => `${name || fallbackName} (${own.length})`)
                    .join(', '),
                  300,
                ),
              })}
            </p>
            <Button variant="primary" disabled={text !== draft.text} onClick={saveSections}>
              {t('saveSections', { count: sections.length })}
            </Button>
          </div>
        )}
      </div>
      <div className="editor-result">
        <Preview
          game={game}
          language={language}
          entries={entries}
          lines={read.ok ? read.lines : []}
          caretLine={caretLine}
        >
          <Findings
            read={read}
            game={game}
            chosen={draft.chosen}
            onGoTo={(line) => box.current && selectLine(box.current, line)}
            onChoose={(choice) => onChange({ chosen: choice })}
          />
        </Preview>
        {read.ok && read.rows.length > 0 && (
          <Table
            read={read}
            game={game}
            language={language}
            chosen={draft.chosen}
            onChoose={(choice) => onChange({ chosen: choice })}
          />
        )}
      </div>
      <div className="editor-finish">
        <Field
          label={t('name')}
          value={draft.name}
          dir="auto"
          placeholder={fallbackName}
          maxLength={MAX_NAME}
          onChange={(event) => onChange({ name: event.target.value })}
          onKeyDown={saveOnEnter}
        />
        <LanguageChoice value={language} onChange={(picked) => onChange({ language: picked })} />
        {onCancel && <Button onClick={onCancel}>{t('cancel')}</Button>}
        <Button variant="primary" disabled={entries.length === 0} onClick={save}>
          {onCancel ? t('save') : isForClass ? t('saveForClass') : t('saveAndShare')}
        </Button>
      </div>
    </fieldset>
  );
}
