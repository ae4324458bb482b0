import { useLoaded } from '@parlour/games/kit';
import { useEffect, useState, type ReactNode } from 'react';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import './link.css';

const shellText = portalText('shell');
const t = portalText('pages/link');

// Not with the page, which every player's browser stores for offline use.
const loadJoin = (): Promise<typeof import('../../features/sync/join.tsx')> =>
  import('../../features/sync/join.tsx');

function LinkPage(): ReactNode {
  const loaded = useLoaded(loadJoin);
  const [fragment, setFragment] = useState(() => (import.meta.env.SSR ? '' : location.hash));
  useEffect(() => {
    // A link pasted into this tab changes only the fragment.
    const gone = new AbortController();
    addEventListener('hashchange', () => setFragment(location.hash), gone);
    return () => gone.abort();
  }, []);
  return (
    <div className="link-page stack">
      <h1>{t('heading')}</h1>
      {loaded === 'failed' && <p>{shellText('notLoaded')}</p>}
      {typeof loaded === 'object' && <loaded.Join key={fragment} fragment={fragment} />}
    </div>
  );
}

export const page: Page = { title: t('title'), description: t('description'), Content: LinkPage };
