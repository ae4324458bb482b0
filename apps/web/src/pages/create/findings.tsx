import { Button } from '@parlour/ui';
import { useId, useState, type ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import {
  SEPARATORS,
  type Chosen,
  type Columns,
  type ListNotRead,
  type ListRead,
  type Question,
  type Row,
} from '../../features/lists/reading/reading.ts';
import { Choice } from '../../shell/choice.tsx';
import { Field } from '../../shell/field.tsx';
import { portalText } from '../../shell/text.ts';
import {
  describeReading,
  explainRefusal,
  LIST_ERRORS,
  SEPARATOR_NAMES,
  shorten,
} from './wording.ts';

const t = portalText('pages/create');

export interface ReadingProps {
  readonly read: ListRead;
  readonly game: ListGame;
  readonly chosen: Chosen;
  readonly onChoose: (chosen: Chosen) => void;
}

type Answer = readonly [label: string, isCurrent: boolean, chosen: Chosen];

/** Rows in doubt beyond these are marked in the table. */
const MAX_QUESTIONS = 5;

/** The choices with a row kept or left out. A row is named by its text, since edits change its number. */
export function withRow(chosen: Chosen, { text }: Row, keep: boolean): Chosen {
  const [kept, leftOut] = [chosen.kept, chosen.leftOut].map((texts = []) =>
    texts.filter((other) => other !== text),
  ) as [string[], string[]];
  (keep ? kept : leftOut).push(text);
  return { ...chosen, kept, leftOut };
}

/** Another separator makes different columns, so any choice of columns is dropped. */
const withSeparator = (chosen: Chosen, separator: Chosen['separator']): Chosen => ({
  ...chosen,
  separator,
  entryColumn: undefined,
  clueColumn: undefined,
});

function describeColumns({ entryColumn, clueColumn }: Columns, { rows }: ListRead): string {
  if (entryColumn === 'all') return t('everyCell');
  const cells = rows.find(
    (row) => row.isKept && row.cells[entryColumn] && row.cells[clueColumn ?? entryColumn],
  )?.cells;
  const [text, clue] = [entryColumn, clueColumn ?? -1].map((at) =>
    shorten(cells?.[at] ?? '', 30),
  ) as [string, string];
  return clueColumn === null ? t('withNoClue', { text }) : t('withTheClue', { text, clue });
}

const YES_OR_NO = {
  stripsHtml: [t('askHtml'), t('stripHtml'), t('keepHtml')],
  bracketsAreClues: [t('askBrackets'), t('readAsClue'), t('keepInWord')],
  sideBySide: [t('askSideBySide'), t('severalTables'), t('oneTable')],
} as const;

function describeQuestion(
  question: Question,
  { read, game, chosen }: ReadingProps,
): [string, Answer[]] {
  const { reading } = read;
  if (question.kind === 'row') {
    const { row } = question;
    return [
      t('askRow', { game, text: shorten(row.text) }),
      [
        [t('keepRow'), row.isKept, withRow(chosen, row, true)],
        [t('leaveRow'), !row.isKept, withRow(chosen, row, false)],
      ],
    ];
  }
  if (question.kind === 'separator') {
    const answer = (separator: typeof reading.separator): Answer => [
      separator === 'other' ? t('quoted', { text: reading.mark }) : SEPARATOR_NAMES[separator],
      separator === reading.separator,
      withSeparator(chosen, separator),
    ];
    return [t('askSeparator'), question.answers.map(answer)];
  }
  if (question.kind === 'columns') {
    const answer = (columns: Columns): Answer => [
      describeColumns(columns, read),
      columns.entryColumn === reading.entryColumn && columns.clueColumn === reading.clueColumn,
      { ...chosen, ...columns },
    ];
    return [t('askColumns'), question.answers.map(answer)];
  }
  const { kind } = question;
  const [ask, yes, no] = YES_OR_NO[kind];
  return [
    ask,
    [
      [yes, reading[kind], { ...chosen, [kind]: true }],
      [no, !reading[kind], { ...chosen, [kind]: false }],
    ],
  ];
}

/** Asks about each default that is in doubt. A question stays once answered, to be changed again. */
function Questions(props: ReadingProps): ReactNode {
  const name = useId();
  const { questions } = props.read;
  return (
    <>
      {questions.slice(0, MAX_QUESTIONS).map((question) => {
        const [ask, answers] = describeQuestion(question, props);
        const key =
          question.kind === 'row' ? `${question.row.line} ${question.row.text}` : question.kind;
        return (
          <fieldset key={key} className="question">
            <legend>{ask}</legend>
            {answers.map(([label, isCurrent, chosen], at) => (
              <label key={at} className="create-check">
                <input
                  type="radio"
                  name={name + key}
                  checked={isCurrent}
                  onChange={() => props.onChoose(chosen)}
                />
                {label}
              </label>
            ))}
          </fieldset>
        );
      })}
      {questions.length > MAX_QUESTIONS && (
        <p className="question">
          {t('moreQuestions', { count: questions.length - MAX_QUESTIONS })}
        </p>
      )}
    </>
  );
}

/** The choices that the table has no control for. */
function ReadingChoices({ read: { reading }, game, chosen, onChoose }: ReadingProps): ReactNode {
  const isRun = reading.entryColumn === 'all';
  const other = isRun
    ? { entryColumn: 0, clueColumn: 1 }
    : ({ entryColumn: 'all', clueColumn: null } as const);
  return (
    <div className="reading-choices">
      <Choice
        label={t('splitAt')}
        options={SEPARATORS.map((separator) => [separator, SEPARATOR_NAMES[separator]] as const)}
        value={reading.separator}
        onChange={(separator) => onChoose(withSeparator(chosen, separator))}
      />
      {reading.separator === 'other' && (
        <Field
          label={t('ownMark')}
          value={reading.mark}
          maxLength={10}
          onChange={({ target }) => onChoose({ ...chosen, separator: 'other', mark: target.value })}
        />
      )}
      <label className="create-check">
        <input type="checkbox" checked={isRun} onChange={() => onChoose({ ...chosen, ...other })} />
        {t('everyPart', { game })}
      </label>
      <Button onClick={() => onChoose({})}>{t('undoReading')}</Button>
    </div>
  );
}

interface FindingsProps extends Omit<ReadingProps, 'read'> {
  readonly read: ListRead | ListNotRead;
  /** Shows a line in the box, to be put right. */
  readonly onGoTo: (line: number) => void;
}

const FIRST_SHOWN = 4;
const MORE_SHOWN = 200;

interface LeftOutProps extends Pick<FindingsProps, 'game' | 'onGoTo'> {
  readonly refusals: ListRead['refusals'];
}

function LeftOut({ refusals, game, onGoTo }: LeftOutProps): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const rest = refusals.length - shown;
  return (
    <div className="create-problem">
      <h3>{t('leftOut', { count: refusals.length })}</h3>
      <ul>
        {refusals.slice(0, shown).map((refusal, at) => (
          <li key={at}>
            <button type="button" onClick={() => onGoTo(refusal.line)}>
              {t('line', { line: refusal.line })}
            </button>
            <span>{`: ${explainRefusal(refusal, game)}`}</span>
          </li>
        ))}
      </ul>
      {refusals.length > FIRST_SHOWN && (
        <Button
          variant="quiet"
          className="create-link"
          onClick={() => setShown(rest > 0 ? shown + MORE_SHOWN : FIRST_SHOWN)}
        >
          {rest > 0 ? t('showMore', { count: Math.min(rest, MORE_SHOWN) }) : t('showFewer')}
        </Button>
      )}
    </div>
  );
}

/** What the reader made of the text: how it read it, what is in doubt, and what it left out. */
export function Findings({ read, game, chosen, onChoose, onGoTo }: FindingsProps): ReactNode {
  const [changing, setChanging] = useState(false);
  if (!read.ok) {
    return (
      <div className="create-problem">
        <p>{LIST_ERRORS[read.error]}</p>
        {Object.keys(chosen).length > 0 && (
          <Button variant="quiet" className="create-link" onClick={() => onChoose({})}>
            {t('undoReading')}
          </Button>
        )}
      </div>
    );
  }
  if (read.rows.length === 0) return null;

  return (
    <>
      <div className="findings">
        <p>
          <strong>{`${t('found', { game, count: read.entries.length })} `}</strong>
          <span>{describeReading(read, game)}</span>
        </p>
        <Button
          variant="quiet"
          className="create-link"
          aria-label={t('changeReading')}
          aria-expanded={changing}
          onClick={() => setChanging(!changing)}
        >
          {t('change')}
        </Button>
      </div>
      {changing && <ReadingChoices read={read} game={game} chosen={chosen} onChoose={onChoose} />}
      <Questions read={read} game={game} chosen={chosen} onChoose={onChoose} />
      {read.refusals.length > 0 && <LeftOut refusals={read.refusals} game={game} onGoTo={onGoTo} />}
    </>
  );
}
