import { Button, Dialog } from '@parlour/ui';
import { Download, PencilLine, Share2, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { List } from '../../features/lists/list.ts';
import { deleteList } from '../../features/lists/store.ts';
import { listAsCsv } from '../../features/lists/write-list.ts';
import { href } from '../../platform/address.ts';
import { download } from '../../platform/download.ts';
import { plural } from '../../shell/plural.ts';
import { announce } from '../../shell/announcements.ts';
import './shelf.css';
import { ACCENTS } from './wording.ts';

interface ShelfProps {
  readonly lists: readonly List[] | null;
  readonly onShare: (list: List) => void;
  readonly onEdit: (list: List) => void;
  readonly onNew: () => void;
  readonly onDeleted: () => void;
}

function exportCsv(list: List): void {
  const name = list.name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'List';
  download(`${name}.csv`, 'text/csv', listAsCsv(list));
}

/** The saved lists. */
export function Shelf({ lists, onShare, onEdit, onNew, onDeleted }: ShelfProps): ReactNode {
  const [doomed, setDoomed] = useState<List | null>(null);

  async function remove({ id, name }: List): Promise<void> {
    setDoomed(null);
    if (await deleteList(id)) announce(`Deleted ${name}.`);
    onDeleted();
  }

  const tool = (
    label: string,
    list: List,
    icon: ReactNode,
    act: (list: List) => void,
  ): ReactNode => (
    <Button
      variant="quiet"
      shape="icon"
      title={label}
      aria-label={`${label}, ${list.name}`}
      onClick={() => act(list)}
    >
      {icon}
    </Button>
  );

  if (!lists) return null;
  if (lists.length === 0) {
    return (
      <div className="shelf-empty">
        <h2>No lists yet</h2>
        <p className="soft">Lists that you save wait here, ready to share, change or play.</p>
        <Button variant="primary" onClick={onNew}>
          Make a list
        </Button>
      </div>
    );
  }

  return (
    <>
      <ul className="shelf">
        {lists.map((list) => (
          <li key={list.id} data-parlour-accent={ACCENTS[list.game]}>
            <p className="shelf-count">{plural(list.entries.length, list.game)}</p>
            <h2>{list.name}</h2>
            <p className="shelf-sample soft" translate="no">
              {list.entries
                .slice(0, 12)
                .map(({ text }) => text)
                .join(' · ')}
            </p>
            <div className="shelf-tools">
              <Button
                variant="primary"
                aria-haspopup="dialog"
                aria-label={`Share, ${list.name}`}
                onClick={() => onShare(list)}
              >
                <Share2 size={18} />
                <span>Share</span>
              </Button>
              {tool('Edit', list, <PencilLine size={20} />, onEdit)}
              {tool('Export as CSV', list, <Download size={20} />, exportCsv)}
              {tool('Delete', list, <Trash2 size={20} />, setDoomed)}
            </div>
          </li>
        ))}
      </ul>
      <p className="shelf-note soft">
        Each list is also a pack in its game. Lists stay in this browser, so keep a{' '}
        <a href={href('settings/')}>backup</a>.
      </p>
      {doomed && (
        <Dialog
          open
          title="Delete this list?"
          onClose={() => setDoomed(null)}
          actions={
            <>
              <Button onClick={() => setDoomed(null)}>Keep it</Button>
              <Button
                variant="primary"
                data-parlour-accent="red"
                onClick={() => void remove(doomed)}
              >
                Delete
              </Button>
            </>
          }
        >
          {`“${doomed.name}” will be gone from this browser. Links that you have sent will still work.`}
        </Dialog>
      )}
    </>
  );
}
