import { randomId } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { ListPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { href } from '../../platform/address.ts';
import { now } from '../../platform/clock.ts';
import { LIST_FORMAT, MAX_NAME, type List, type ListEntry } from '../lists/list.ts';
import { listSchema } from '../lists/schema.ts';
import { saveList } from '../lists/store.ts';
import type { ClassResults } from './report.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('reports');

interface MissedListProps {
  readonly results: ClassResults;
  readonly missed: readonly ListEntry[];
}

/** Saves the missed entries as a new list. It stays on the page, where a room may still be playing. */
export function MissedList({ results, missed }: MissedListProps): ReactNode {
  // One id, so that a second press brings the same list up to date.
  const [id] = useState(randomId);
  const [saved, setSaved] = useState<number | 'failed' | null>(null);
  const game = results.game === 'proverb' ? 'proverb' : 'word';
  const name = t('missedName', { name: results.name }).slice(0, MAX_NAME);

  async function save(): Promise<void> {
    const { language } = results;
    const format = language ? LIST_FORMAT : 1;
    const list: List = { format, id, name, game, language, entries: missed, updatedAt: now() };
    // A room may have spelt words in a script that a list cannot hold.
    setSaved(v.is(listSchema, list) && (await saveList(list)) ? missed.length : 'failed');
  }

  return (
    <>
      <Button variant="primary" disabled={missed.length === 0} onClick={() => void save()}>
        <ListPlus size={18} />
        <span>{t('makeList', { game })}</span>
      </Button>
      <p className="report-saved" aria-live="polite">
        {saved === 'failed' && t('listNotSaved')}
        {typeof saved === 'number' &&
          t.rich('listSaved', {
            name,
            game,
            count: saved,
            a: (words) => <a href={href(`create/?share=${id}`)}>{words}</a>,
          })}
      </p>
    </>
  );
}
