import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { Choice } from '../../shell/choice.tsx';
import { formatDate } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import { useItems } from '../../storage/items.ts';
import type { Report } from '../reports/report.ts';
import { moveReport } from './filing.ts';
import { assignments, classes, classIdOf, ownId } from './records.ts';

const t = portalText('class');

/** The address of an assignment's results. */
export const assignmentHref = (id: string): string =>
  href(`class/?id=${classIdOf(id)}&work=${ownId(id)}`);

/** Moves a report into a class, as a week of its own or as results of work that was set. */
export function MoveReport({ report }: { readonly report: Report }): ReactNode {
  const open = useItems(classes)?.filter(({ isArchived }) => !isArchived) ?? [];
  const set = useItems(assignments) ?? [];
  const [picked, setPicked] = useState<string>();
  const texts = new Set(report.entries.map(({ text }) => text));
  const options = open.flatMap(({ id, name }) => [
    [id, name] as const,
    ...set
      .filter((each) => classIdOf(each.id) === id && each.list.game === report.game)
      .filter(
        ({ list }) =>
          list.name === report.name || list.entries.every(({ text }) => texts.has(text)),
      )
      .map(
        ({ id: own, list, due }) =>
          [own, t('intoWork', { name, list: list.name, date: formatDate(due, 'short') })] as const,
      ),
  ]);
  const target = picked ?? options[0]?.[0];
  if (!target) return null;

  async function move(to: string): Promise<void> {
    const id = await moveReport(report, classIdOf(to), to === classIdOf(to) ? undefined : to);
    if (id) location.assign(assignmentHref(id));
  }

  return (
    <div className="reports-move">
      <Choice label={t('moveInto')} options={options} value={target} onChange={setPicked} />
      <Button onClick={() => void move(target)}>{t('move')}</Button>
    </div>
  );
}
