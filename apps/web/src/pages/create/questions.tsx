import { useId, type ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import type {
  Chosen,
  Columns,
  ListRead,
  Question,
  Row,
} from '../../features/lists/reading/reading.ts';
import { portalText } from '../../shell/text.ts';
import { SEPARATOR_NAMES, shorten } from './wording.ts';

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

/** The choices with a row kept or left out. It is known by its text, which outlasts edits above it. */
export function withRow(chosen: Chosen, { text }: Row, keep: boolean): Chosen {
  const [kept, leftOut] = [chosen.kept, chosen.leftOut].map((texts = []) =>
    texts.filter((other) => other !== text),
  ) as [string[], string[]];
  (keep ? kept : leftOut).push(text);
  return { ...chosen, kept, leftOut };
}

/** Another separator makes other columns, so the choice of those goes. */
export const withSeparator = (chosen: Chosen, separator: Chosen['separator']): Chosen => ({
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
      SEPARATOR_NAMES[separator],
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
  const [ask, yes, no] =
    kind === 'stripsHtml'
      ? [t('askHtml'), t('stripHtml'), t('keepHtml')]
      : [t('askBrackets'), t('readAsClue'), t('keepInWord')];
  return [
    ask,
    [
      [yes, reading[kind], { ...chosen, [kind]: true }],
      [no, !reading[kind], { ...chosen, [kind]: false }],
    ],
  ];
}

/** Asks about each default that is in doubt. A question stays once answered, to be changed again. */
export function Questions(props: ReadingProps): ReactNode {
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
