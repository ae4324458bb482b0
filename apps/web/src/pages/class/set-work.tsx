import { CLASS_LIMITS } from '@parlour/core/class';
import { addDays, mondayOf } from '@parlour/core/table';
import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { setWork } from '../../features/class/changes.ts';
import type { AssignmentRecord } from '../../features/class/records.ts';
import type { SharedList } from '../../features/lists/link.ts';
import type { List } from '../../features/lists/list.ts';
import { STARTER_LISTS } from '../../features/lists/starter-lists.ts';
import { useLists, watchLists } from '../../features/lists/store.ts';
import { href } from '../../platform/address.ts';
import { Choice } from '../../shell/choice.tsx';
import { Field } from '../../shell/field.tsx';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import type { OpenClass } from './use-class.ts';

const t = portalText('class');

/** A list that can be set, with the heading under which it is offered. */
export type Offer = Pick<List, 'id' | 'name' | 'game' | 'language' | 'entries'> & {
  readonly shelf: string;
};

const WAYS = {
  hear: { game: 'spell', prompt: 'hear' },
  look: { game: 'spell', prompt: 'look' },
  clue: { game: 'spell', prompt: 'clue' },
  classic: { game: 'word', mode: 'classic' },
  relaxed: { game: 'word', mode: 'relaxed' },
  first_letter: { game: 'word', mode: 'first-letter' },
} as const;
type Way = keyof typeof WAYS;

const STARTERS = STARTER_LISTS.map(({ age, ...list }): Offer => ({
  ...list,
  game: 'word',
  language: 'en-GB',
  shelf: t('starterShelf', { from: age, to: age + 1 }),
}));

/** The list to offer first: one made since work was last set, or else the next after the last that was set. */
function likeliest(
  lists: readonly List[],
  offers: readonly Offer[],
  before: readonly AssignmentRecord[],
): Offer | undefined {
  const last = before.at(-1);
  const unset = offers.filter(({ id }) => !before.some(({ listId }) => listId === id));
  const [newest] = lists.filter(({ updatedAt }) => updatedAt > (last?.updatedAt ?? 0));
  // The weeks of a term's file are saved at one moment, and the first of them is wanted.
  const newIds = lists
    .filter(({ updatedAt }) => updatedAt === newest?.updatedAt)
    .map(({ id }) => id);
  const lastOffered = before.findLast(({ listId }) => offers.some(({ id }) => id === listId));
  const lastIndex = offers.findLastIndex(({ id }) => id === lastOffered?.listId);
  return (
    unset.find(({ id }) => newIds.includes(id)) ??
    unset.find((offer) => offers.indexOf(offer) > lastIndex) ??
    offers[0]
  );
}

interface SetWorkProps {
  readonly open: OpenClass;
  /** A list to offer first, such as the hardest words. */
  readonly given?: Offer;
  readonly onClose: () => void;
}

/** Sets a list for the class or a group. Its defaults follow on from the last time, so most weeks need one tap. */
export function SetWork({
  open: { record, book, groups, today },
  given,
  onClose,
}: SetWorkProps): ReactNode {
  const lists = useLists();
  useEffect(watchLists, []);
  const [group, setGroup] = useState('');
  const [pickedId, setPickedId] = useState(given?.id);
  const [pickedWay, setWay] = useState<Way>();
  const [pickedAccents, setAccents] = useState<boolean>();
  const friday = addDays(mondayOf(today), 4);
  const [due, setDue] = useState(friday > today ? friday : addDays(friday, 7));
  const [isSaving, setSaving] = useState(false);
  if (!lists) return null;

  const own = lists
    .map((list): Offer => ({ ...list, shelf: t('yourLists') }))
    .sort((a, b) => a.name.localeCompare(b.name, t.locale, { numeric: true }));
  const offers = [...(given ? [given] : []), ...own, ...STARTERS];
  const before = book.assignments.filter((each) => each.listId && each.group === group);
  const offer =
    offers.find(({ id }) => id === pickedId) ?? (likeliest(lists, offers, before) as Offer);
  const last = before.at(-1)?.list;
  const ways = (Object.keys(WAYS) as Way[]).filter(
    (each) => each !== 'clue' || offer.entries.some(({ clue }) => clue),
  );
  const way =
    ways.find((each) => each === (pickedWay ?? last?.prompt ?? last?.mode?.replace('-', '_'))) ??
    'hear';
  const accents = pickedAccents ?? last?.accents ?? true;
  const isSpelt = offer.game === 'word' && WAYS[way].game === 'spell';
  const isTooLong = offer.entries.length > CLASS_LIMITS.entries;
  const isFull = book.assignments.length >= CLASS_LIMITS.assignments;

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { id, name, language, entries } = offer;
    const rules =
      offer.game === 'word'
        ? { ...WAYS[way], marking: 2 as const, ...(isSpelt && { accents }) }
        : { game: offer.game };
    const list: SharedList = { name, entries, ...(language && { language }), ...rules };
    setPickedId(id);
    setSaving(true);
    if (!(await setWork(record.id, { list, listId: id, due, group }))) return setSaving(false);
    onClose();
    announce(t('workSet', { name }));
  }

  return (
    <GameDialog open title={t('setWork')} className="class-dialog" onClose={onClose}>
      <form className="stack" onSubmit={(event) => void save(event)}>
        {groups.length > 0 && (
          <Choice
            label={t('forWhom')}
            options={['', ...groups].map((each) => [each, each || t('wholeClass')] as const)}
            value={group}
            onChange={setGroup}
          />
        )}
        <Choice
          label={t('list')}
          options={offers.map(
            ({ id, name, shelf, language }) => [id, name, shelf, language ?? undefined] as const,
          )}
          value={offer.id}
          onChange={setPickedId}
        />
        <p className="class-note">
          <span lang={offer.language} dir="auto" translate="no">
            {offer.entries
              .slice(0, 30)
              .map(({ text }) => text)
              .join(' · ')}
          </span>
          <br />
          {STARTERS.includes(offer) && `${t('starterNote')} `}
          <a href={href(`create/?class=${record.id}`)}>{t('newList')}</a>
        </p>
        {offer.game === 'word' && (
          <Choice
            label={t('howPlayed')}
            options={ways.map((each) => [each, t('way', { way: each })] as const)}
            value={way}
            onChange={setWay}
          />
        )}
        {isSpelt && offer.entries.some(({ text }) => /[^\p{ASCII}\p{P}]/u.test(text)) && (
          <label className="class-check">
            <input type="checkbox" checked={accents} onChange={() => setAccents(!accents)} />
            {t('accentsCount')}
          </label>
        )}
        <Field
          label={t('due')}
          type="date"
          required
          min={today}
          max="9999-12-31"
          value={due}
          onChange={({ target }) => setDue(target.value)}
        />
        {isTooLong && (
          <p className="class-problem">{t('listTooLong', { limit: CLASS_LIMITS.entries })}</p>
        )}
        {isFull && (
          <p className="class-problem">{t('classFull', { limit: CLASS_LIMITS.assignments })}</p>
        )}
        <Button type="submit" variant="primary" disabled={isTooLong || isFull || isSaving}>
          {t('set')}
        </Button>
      </form>
    </GameDialog>
  );
}
