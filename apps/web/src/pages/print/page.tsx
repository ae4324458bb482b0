import { useLoaded } from '@parlour/games/kit';
import { LANGUAGES, type Language } from '@parlour/games/locales';
import { Button } from '@parlour/ui';
import { Shuffle } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useLists, watchLists } from '../../features/lists/store.ts';
import { href, language as pageLanguage } from '../../platform/address.ts';
import { Choice } from '../../shell/choice.tsx';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { setSearchParam, useSearchParam } from '../../shell/page-state.ts';
import { PrintButton, Printed } from '../../shell/printed.tsx';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { loadWorksheetSources, shuffled, TASKS, type Source, type Task } from './exercises.ts';
import { Sheet } from './sheet.tsx';
import '../../shell/page-layout.css';
import './worksheets.css';

const t = portalText('pages/print');

const MAX_COUNT = 200;
const DEFAULT_COUNT = 20;
/** A list up to this long is printed whole unless the user says otherwise. */
const WHOLE_LIST = 40;
const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(
  ([tag, { name }]) => [tag as Language, name] as const,
);
const PAGE_OPTIONS = (['both', 'sheet', 'key'] as const).map(
  (pages) => [pages, t('pages', { pages })] as const,
);

/** The last language's packs stay until the next arrive, or the choices would vanish with the focus. */
function usePacks(language: Language): readonly Source[] {
  const loaded = useLoaded(useCallback(() => loadWorksheetSources(language), [language]));
  const [packs, setPacks] = useState<readonly Source[]>([]);
  if (Array.isArray(loaded) && loaded !== packs) setPacks(loaded);
  useEffect(() => {
    if (loaded === 'failed') reportNotLoaded();
  }, [loaded]);
  return packs;
}

/** A whole number from the address, or 0. */
const useCountParam = (name: string): number =>
  Number(/^\d{1,6}$/.exec(useSearchParam(name) ?? ''));

/** Makes a worksheet and its answer key from any pack or list. */
function Worksheets(): ReactNode {
  const lists = useLists();
  // Whatever decides the sheet is in the address, so that a key printed after a reload still fits.
  const wantedLanguage = useSearchParam('language');
  const language = LANGUAGE_OPTIONS.find(([tag]) => tag === wantedLanguage)?.[0] ?? pageLanguage;
  const packs = usePacks(language);
  const id = useSearchParam('list');
  const wantedTask = useSearchParam('task');
  const wantedCount = useCountParam('count') || undefined;
  const shuffles = useCountParam('shuffle');
  const [pages, setPages] = useState<(typeof PAGE_OPTIONS)[number][0]>('both');
  useEffect(watchLists, []);

  const sources = lists ? [...lists, ...packs] : [];
  // A pack's id has a colon. One language may lack a pack that another has.
  const fallback = id === null ? sources[0] : id.includes(':') ? packs[0] : undefined;
  const source = sources.find((each) => each.id === id) ?? fallback;
  const isMissing = sources.length > 0 && !source && !id?.includes(':');
  const { game = 'word', entries = [] } = source ?? {};
  const isPack = source !== undefined && packs.includes(source);
  const tasks: readonly Task[] = TASKS[game];
  const task = tasks.find((each) => each === wantedTask) ?? TASKS[game][0];
  const most = Math.min(entries.length, MAX_COUNT);
  const count = Math.min(most, wantedCount ?? (isPack || most > WHOLE_LIST ? DEFAULT_COUNT : most));
  const counts = [...[10, DEFAULT_COUNT, 30, 50, 100].filter((each) => each < most), most];

  // A list keeps its own order until it is shuffled.
  const seed = `${shuffles}`;
  const order = isPack || shuffles > 0 ? shuffled(entries, seed) : entries;
  const chosen = source && { ...source, entries: order.slice(0, count) };
  const sheets = chosen && (
    <>
      {pages !== 'key' && <Sheet source={chosen} task={task} seed={seed} isKey={false} />}
      {pages !== 'sheet' && <Sheet source={chosen} task={task} seed={seed} isKey />}
    </>
  );
  const groupOf = (each: Source): string =>
    packs.includes(each) ? t('packs', { game: each.game }) : t('lists');

  return (
    <div className="page-column worksheets">
      <div className="stack">
        <div>
          <h1>{t('heading')}</h1>
          <p className="soft">{t('lead')}</p>
        </div>
        {isMissing && (
          <p role="alert">
            {t.rich('missing', { a: (words) => <a href={href('print/')}>{words}</a> })}
          </p>
        )}
        {source && (
          <div className="worksheets-choices">
            <Choice
              label={t('source')}
              options={sources.map(
                (each) => [each.id, each.name, groupOf(each), each.language ?? undefined] as const,
              )}
              value={source.id}
              onChange={(picked) => {
                setSearchParam('list', picked);
                setSearchParam('count', null);
              }}
            />
            {isPack && (
              <Choice
                label={t('language')}
                options={LANGUAGE_OPTIONS}
                value={language}
                onChange={(picked) => setSearchParam('language', picked)}
              />
            )}
            <Choice
              label={t('exercise')}
              options={tasks.map((each) => [each, t('task', { task: each })] as const)}
              value={task}
              onChange={(picked) => setSearchParam('task', picked)}
            />
            <Choice
              label={t('count')}
              options={counts.map((each) => [each, t.number(each)] as const)}
              value={count}
              onChange={(picked) => setSearchParam('count', `${picked}`)}
            />
            <Choice
              label={t('whichPages')}
              options={PAGE_OPTIONS}
              value={pages}
              onChange={setPages}
            />
            <div className="actions">
              <Button onClick={() => setSearchParam('shuffle', `${shuffles + 1}`)}>
                <Shuffle size={18} />
                <span>{t('shuffle')}</span>
              </Button>
              <PrintButton variant="primary">{t('print')}</PrintButton>
            </div>
          </div>
        )}
      </div>
      <div className="worksheets-preview">{sheets}</div>
      {sheets && <Printed>{sheets}</Printed>}
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  section: 'teach',
  Content: Worksheets,
};
