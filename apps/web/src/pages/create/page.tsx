import { randomId } from '@parlour/games/kit';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { LIST_FORMAT, type List } from '../../features/lists/list.ts';
import { findList, saveList, useLists, watchLists } from '../../features/lists/store.ts';
import { stemOf, versionOf } from '../../features/lists/versions.ts';
import { href } from '../../platform/address.ts';
import { now } from '../../platform/clock.ts';
import '../../shell/field.css';
import { announce } from '../../shell/notices.tsx';
import { setSearchParam, useHydrated, useSearchParam } from '../../shell/page-state.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import '../../shell/page-layout.css';
import './create.css';
import { beginEditing, BLANK, setDrafts, useDrafts } from './drafts.ts';
import { Editor, type Contents } from './editor.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { Shelf } from './shelf.tsx';

const t = portalText('pages/create');

type Tab = 'new' | 'lists';

function Create(): ReactNode {
  const ready = useHydrated();
  const lists = useLists();
  const { fresh, edit } = useDrafts();
  const [tab, setTab] = useState<Tab>('new');
  const [sharing, setSharing] = useState<List | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const saving = useRef(false);
  useEffect(watchLists, []);
  // A report's list of missed words arrives by its id, to be shared.
  const sentId = useSearchParam('share');
  const classId = useSearchParam('class');
  const shared = sharing ?? lists?.find(({ id }) => id === sentId);

  function stopSharing(): void {
    setSharing(null);
    if (sentId === null) return;
    setSearchParam('share', null);
    show('lists');
  }

  /** The button that changed the view has gone with it, so the focus starts again from the top. */
  function show(next: Tab): void {
    setTab(next);
    heading.current?.focus();
  }

  function stopEditing(): void {
    setDrafts({ edit: null });
    show('lists');
  }

  async function save(contents: readonly Contents[]): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    // A linked device or an import may have changed the list since editing began. Both edits are kept.
    const current = edit?.version && (await findList(edit.id));
    const isVariant = typeof current === 'object' && versionOf(current) !== edit?.version;
    const updatedAt = now();
    const saved = contents.map((each): List => ({
      format: LIST_FORMAT,
      id: edit?.id ?? randomId(),
      ...each,
      ...(isVariant && { id: randomId(), name: t('variantName', { name: stemOf(each.name) }) }),
      updatedAt,
    }));
    const list = saved[0] as List;
    let stored = true;
    for (const each of saved) stored = (await saveList(each)) && stored;
    saving.current = false;
    if (edit) {
      // If the database refused the changes, editing goes on, since only the draft survives a reload.
      if (!stored) return;
      announce(t('saved'));
      return stopEditing();
    }
    if (stored) setDrafts({ fresh: { ...BLANK, game: list.game } });
    if (stored && classId)
      return location.assign(href(`class/?id=${encodeURIComponent(classId)}&set`));
    show('lists');
    if (saved.length > 1) announce(t('sectionsSaved', { count: saved.length }));
    // Packing a long list into its link takes a while, so the shelf is drawn first.
    else startTransition(() => setSharing(list));
  }

  const tabs = [
    { value: 'new', label: t('newList') },
    { value: 'lists', label: lists?.length ? t('listCount', { count: lists.length }) : t('lists') },
  ] as const;

  return (
    <div className="page-column create">
      <div className="create-head">
        <h1 ref={heading} tabIndex={-1}>
          {edit ? t('editHeading') : t('heading')}
        </h1>
        {!edit && (
          <Segmented
            label={t('show')}
            hideLabel
            options={tabs}
            value={tab}
            disabled={!ready}
            onChange={setTab}
          />
        )}
        <p className="soft">{edit ? t('editLead') : t('lead')}</p>
      </div>
      {edit || tab === 'new' ? (
        <Editor
          key={edit?.id}
          draft={edit ?? fresh}
          onChange={(changes) =>
            setDrafts(
              edit ? { edit: { ...edit, ...changes } } : { fresh: { ...fresh, ...changes } },
            )
          }
          isForClass={classId !== null}
          onSave={(...contents) => void save(contents)}
          onCancel={edit ? stopEditing : undefined}
        />
      ) : (
        <Shelf
          lists={lists}
          onShare={setSharing}
          onNew={() => show('new')}
          onDeleted={() => show('lists')}
          onEdit={(list) => {
            beginEditing(list);
            show('lists');
          }}
        />
      )}
      <p className="create-links">
        <a href={href('class/')}>{t('classes')}</a>
        <a href={href('report/')}>{t('reports')}</a>
        <a href={href('print/')}>{t('worksheets')}</a>
      </p>
      {shared && <ShareDialog list={shared} onClose={stopSharing} />}
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'teach',
  Content: Create,
};
