import type { Mark } from '@parlour/core/class';
import { Check, Lightbulb, Minus, RotateCw, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import type { ClassResults, Pupil, ReportGame } from './report.ts';
import type { Tally } from './tally.ts';
import type { Cell } from './write-workbook.ts';

const t = portalText('reports');

/** A mark without its mistakes: "Right, with a hint". */
function describeMark(game: ReportGame, { status, hinted }: Mark): string {
  const mark = game === 'spell' ? t('spellMark', { status }) : t('puzzleMark', { status });
  return hinted ? t('withHint', { mark }) : mark;
}

interface GridProps {
  readonly results: ClassResults;
  readonly tally: Tally;
  /** A control after each pupil's marks. */
  readonly renderAction?: (pupil: Pupil) => ReactNode;
}

const ICONS = { right: Check, corrected: RotateCw, wrong: X, untried: Minus };

function MarkIcon({ status }: Pick<Mark, 'status'>): ReactNode {
  const Icon = ICONS[status];
  return <Icon size={16} data-mark={status} />;
}

/** What the grid's signs mean. A screen reader hears it in each cell. */
export function Key({ game }: { readonly game: ReportGame }): ReactNode {
  const statuses = (['right', 'corrected', 'wrong', 'untried'] as const).filter(
    (status) => game === 'spell' || status !== 'corrected',
  );
  return (
    <ul className="report-key" aria-hidden="true">
      {statuses.map((status) => (
        <li key={status}>
          <MarkIcon status={status} />
          {describeMark(game, { status, hinted: false, mistakes: [] })}
        </li>
      ))}
      <li>
        <Lightbulb size={16} data-mark="hinted" />
        {t('hint')}
      </li>
    </ul>
  );
}

type RowProps = Tally['rows'][number] &
  Pick<ClassResults, 'game' | 'language'> &
  Pick<GridProps, 'renderAction'> & { readonly total: number };

const isSameRow = (a: RowProps, b: RowProps): boolean =>
  a.pupil.name === b.pupil.name &&
  a.total === b.total &&
  a.renderAction === b.renderAction &&
  a.marks.length === b.marks.length &&
  a.marks.every((mark, at) => mark === b.marks[at]);

/** As a room's report fills, only the rows that have changed are drawn again. */
const Row = memo(function Row({
  pupil,
  score,
  marks,
  total,
  game,
  language,
  renderAction,
}: RowProps): ReactNode {
  return (
    <tr>
      <th scope="row">
        <bdi translate="no">{pupil.name}</bdi>
      </th>
      <td className="report-score">{t('outOf', { score, count: total })}</td>
      {marks.map((mark, at) => (
        <td key={at} data-status={mark.status}>
          <MarkIcon status={mark.status} />
          {mark.hinted && <Lightbulb size={16} data-mark="hinted" />}
          <span className="pl-visually-hidden">{describeMark(game, mark)}</span>
          {mark.mistakes.length > 0 && (
            <span className="report-typed" lang={language} dir="auto" translate="no">
              {mark.mistakes.join(game === 'word' ? ' ' : '\n')}
            </span>
          )}
        </td>
      ))}
      {renderAction && <td>{renderAction(pupil)}</td>}
    </tr>
  );
}, isSameRow);

/** Pupils by entries. */
export function Grid({ results, tally, renderAction }: GridProps): ReactNode {
  const { game, language } = results;
  const { columns } = tally;
  return (
    <table className="report-grid" data-game={game}>
      <thead>
        <tr>
          <th scope="col">{t('pupil')}</th>
          <th scope="col">{t('score')}</th>
          {columns.map(({ entry }) => (
            <th key={entry.text} scope="col">
              <bdi lang={language} translate="no">
                {entry.text}
              </bdi>
            </th>
          ))}
          {renderAction && (
            <th scope="col">
              <span className="pl-visually-hidden">{t('actions')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {tally.rows.map((row, at) => (
          <Row
            key={at}
            {...row}
            total={tally.total}
            game={game}
            language={language}
            renderAction={renderAction}
          />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t('missedBy')}
          </th>
          {columns.map(({ entry, missed }) => (
            <td key={entry.text}>{t.number(missed)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** For paper, which has no room for a column to each entry: a line to each pupil, with what they missed. */
export function Misses({ results: { game, language }, tally }: GridProps): ReactNode {
  function describe(mark: Mark, at: number): string[] {
    if ((mark.status === 'right' || mark.status === 'untried') && !mark.hinted) return [];
    const notes = [...mark.mistakes, ...(mark.hinted ? [t('hint')] : [])];
    const { text = '' } = tally.columns[at]?.entry ?? {};
    return [notes.length > 0 ? `${text} (${notes.join(game === 'word' ? ' ' : ', ')})` : text];
  }
  return (
    <table className="report-misses">
      <thead>
        <tr>
          <th scope="col">{t('pupil')}</th>
          <th scope="col">{t('score')}</th>
          <th scope="col">{t('tried')}</th>
          <th scope="col">{t('misses')}</th>
        </tr>
      </thead>
      <tbody>
        {tally.rows.map(({ pupil, score, tried, marks }, row) => (
          <tr key={row}>
            <th scope="row">
              <bdi>{pupil.name}</bdi>
            </th>
            <td>{t('outOf', { score, count: tally.total })}</td>
            <td>{t.number(tried)}</td>
            <td lang={language} dir="auto">
              {marks.flatMap(describe).join(' · ')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The table of pupils by entries, with a last row that counts each entry's misses. */
export function reportAsRows(game: ReportGame, { rows, columns }: Tally): Cell[][] {
  function cell(mark: Mark): string {
    if (mark.status === 'untried' && !mark.hinted) return '';
    const mistakes = t.list(mark.mistakes, 'plain');
    const words = describeMark(game, mark);
    return mistakes ? t('withMistakes', { mark: words, mistakes }) : words;
  }
  return [
    [t('pupil'), t('score'), t('tried'), ...columns.map(({ entry }) => entry.text)],
    ...rows.map(({ pupil, score, tried, marks }) => [pupil.name, score, tried, ...marks.map(cell)]),
    [t('missedBy'), '', '', ...columns.map(({ missed }) => missed)],
  ];
}
