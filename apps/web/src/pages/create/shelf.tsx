import { Button } from '@parlour/ui';
import { Download, PencilLine, Share2, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { List } from '../../features/lists/list.ts';
import { deleteList } from '../../features/lists/store.ts';
import { downloadCsv, listAsCsv } from '../../features/lists/write-list.ts';
import { href } from '../../platform/address.ts';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import './create.css';
import { ACCENTS } from './wording.ts';

const t = portalText('pages/create');

interface ShelfProps {
  readonly lists: readonly List[] | null;
  readonly onShare: (list: List) => void;
  readonly onEdit: (list: List) => void;
  readonly onNew: () => void;
  readonly onDeleted: () => void;
}

/** The weeks of a term's file are saved at one moment. */
const byDateThenName = (a: List, b: List): number =>
  b.updatedAt - a.updatedAt || a.name.localeCompare(b.name, t.locale, { numeric: true });

const exportCsv = (list: List): void => downloadCsv(list.name, listAsCsv(list));

/** The saved lists. */
export function Shelf({ lists, onShare, onEdit, onNew, onDeleted }: ShelfProps): ReactNode {
  const [deleting, setDeleting] = useState<List | null>(null);

  async function remove({ id, name }: List): Promise<void> {
    setDeleting(null);
    if (await deleteList(id)) announce(t('deleted', { name }));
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
  const names = new Intl.DisplayNames(t.locale, { type: 'language' });
  if (lists.length === 0) {
    return (
      <div className="shelf-empty">
        <h2>{t('noLists')}</h2>
        <p className="soft">{t('noListsText')}</p>
        <Button variant="primary" onClick={onNew}>
          {t('makeList')}
        </Button>
      </div>
    );
  }

  return (
    <>
      <ul className="shelf">
        {[...lists].sort(byDateThenName).map((list) => (
          <li key={list.id} data-parlour-accent={ACCENTS[list.game]}>
            <p className="shelf-count">
              {t('size', { game: list.game, count: list.entries.length })}
              {list.language && ` · ${names.of(list.language)}`}
            </p>
            <h2 dir="auto">{list.name}</h2>
            <p className="shelf-sample soft" lang={list.language} dir="auto" translate="no">
              {list.entries
                .slice(0, 12)
                .map(({ text }) => text)
                .join(' · ')}
            </p>
            <div className="shelf-tools">
              <Button
                variant="primary"
                aria-haspopup="dialog"
                aria-label={t('shareNamed', { name: list.name })}
                onClick={() => onShare(list)}
              >
                <Share2 size={18} />
                <span>{t('share')}</span>
              </Button>
              {tool(t('edit'), list, <PencilLine size={20} />, onEdit)}
              {tool(t('export'), list, <Download size={20} />, exportCsv)}
              {tool(t('delete'), list, <Trash2 size={20} />, setDeleting)}
            </div>
          </li>
        ))}
      </ul>
      <p className="shelf-note soft">
        {t.rich('shelfNote', { a: (words) => <a href={href('settings/')}>{words}</a> })}
      </p>
      {deleting && (
        <ConfirmDialog
          title={t('deleteTitle')}
          warning={t('deleteWarning', { name: deleting.name })}
          cancelLabel={t('keepIt')}
          confirmLabel={t('delete')}
          accent="red"
          onCancel={() => setDeleting(null)}
          onConfirm={() => void remove(deleting)}
        />
      )}
    </>
  );
}
