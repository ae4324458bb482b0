import { averageOf, trickyOf, type Gradebook } from '../../features/class/gradebook.ts';
import { groupOf } from '../../features/class/records.ts';
import {
  downloadWorkbook,
  type Cell,
  type Worksheet,
} from '../../features/reports/write-workbook.ts';
import { portalText } from '../../shell/text.ts';
import { describeStanding } from './parts.tsx';

const t = portalText('class');

const share = (value: number | undefined): Cell => (value === undefined ? null : { share: value });

/** The gradebook as three sheets: pupils by weeks, a row for each piece of work, and each pupil's tricky words. */
function sheetsOf(book: Gradebook): Worksheet[] {
  const { rows, weeks } = book;
  const byWeek = rows.map((row): Cell[] => [
    row.label,
    groupOf(row.pupil),
    share(row.average),
    row.missing,
    ...row.weeks.map(
      (standings) => share(averageOf(standings)) ?? standings.map(describeStanding).join(', '),
    ),
  ]);
  const work = rows.flatMap((row) =>
    row.weeks.flat().map((standing): Cell[] => {
      const { assignment, status, first, latest } = standing;
      const missed = first?.missed.map(({ text, typed }) =>
        typed.length > 0 ? `${text} (${typed.join(', ')})` : text,
      );
      return [
        row.label,
        assignment.list.name,
        new Date(assignment.due),
        status === 'done' ? (first?.score ?? null) : describeStanding(standing),
        latest?.score ?? null,
        assignment.list.entries.length,
        missed?.join(' · ') ?? null,
      ];
    }),
  );
  const tricky = rows.flatMap((row) =>
    trickyOf(row, book).map(({ text, count, typed }): Cell[] => [
      row.label,
      text,
      count,
      typed.join(', '),
    ]),
  );
  const names = weeks.map(({ assignments }) =>
    assignments.map(({ list, due }) => `${list.name} (${due})`).join(', '),
  );
  return [
    {
      name: t('gradebook'),
      rows: [[t('pupil'), t('group'), t('average'), t('missing'), ...names], ...byWeek],
    },
    {
      name: t('allWork'),
      rows: [
        [
          t('pupil'),
          t('list'),
          t('due'),
          t('firstTry'),
          t('latestTry'),
          t('total'),
          t('missedWords'),
        ],
        ...work,
      ],
    },
    { name: t('tricky'), rows: [[t('pupil'), t('word'), t('timesMissed'), t('typed')], ...tricky] },
  ];
}

export const downloadGradebook = (name: string, book: Gradebook): Promise<void> =>
  downloadWorkbook(name, sheetsOf(book));
