import { averageOf, trickyOf, type Gradebook, type Row } from '../../features/class/gradebook.ts';
import { groupOf } from '../../features/class/records.ts';
import type { Cell, Worksheet } from '../../features/reports/write-workbook.ts';
import { mapWithPauses } from '../../platform/long-work.ts';
import { portalText } from '../../shell/text.ts';
import { describeStanding } from './parts.tsx';

const t = portalText('class');

const share = (value: number | undefined): Cell => (value === undefined ? null : { share: value });

/** The gradebook as three sheets: pupils by weeks, a row for each piece of work, and each pupil's tricky words. */
export async function sheetsOf(book: Gradebook): Promise<Worksheet[]> {
  const { rows, weeks } = book;
  const byWeek = (row: Row): Cell[] => [
    row.label,
    groupOf(row.pupil),
    share(row.average),
    row.missing,
    ...row.weeks.map(
      (standings) => share(averageOf(standings)) ?? standings.map(describeStanding).join(', '),
    ),
  ];
  const work = (row: Row): Cell[][] =>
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
    });
  const tricky = (row: Row): Cell[][] =>
    trickyOf(row, book).map(({ text, count, typed }): Cell[] => [
      row.label,
      text,
      count,
      typed.join(', '),
    ]);
  const pupils = await mapWithPauses('reading', rows, (row) => ({
    byWeek: byWeek(row),
    work: work(row),
    tricky: tricky(row),
  }));
  const names = weeks.map(({ assignments }) =>
    assignments.map(({ list, due }) => `${list.name} (${due})`).join(', '),
  );
  return [
    {
      name: t('gradebook'),
      rows: [
        [t('pupil'), t('group'), t('average'), t('missing'), ...names],
        ...pupils.map((pupil) => pupil.byWeek),
      ],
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
        ...pupils.flatMap((pupil) => pupil.work),
      ],
    },
    {
      name: t('tricky'),
      rows: [
        [t('pupil'), t('word'), t('timesMissed'), t('typed')],
        ...pupils.flatMap((pupil) => pupil.tricky),
      ],
    },
  ];
}
