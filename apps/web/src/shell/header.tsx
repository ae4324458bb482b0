import { CalendarDays, ChartColumn, PencilLine, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { href } from '../platform/address.ts';
import type { Page } from './page.ts';
import { t } from './text.ts';

const SECTIONS = [
  { id: 'daily', label: t('daily'), Icon: CalendarDays },
  { id: 'stats', label: t('stats'), Icon: ChartColumn },
  { id: 'create', label: t('create'), Icon: PencilLine },
  { id: 'settings', label: t('settings'), Icon: Settings },
] as const;

/** An arched parlour window with a lit pane for each game. */
function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 24 28" width="22" height="26" aria-hidden="true">
      <path fill="#41b853" d="M11 0v14H0v-2A12 12 0 0 1 11 0" />
      <path fill="#f40058" d="M13 0v14h11v-2A12 12 0 0 0 13 0" />
      <path fill="#efa500" d="M0 16h11v12H2a2 2 0 0 1-2-2" />
      <path fill="#43bee5" d="M24 16H13v12h9a2 2 0 0 0 2-2" />
    </svg>
  );
}

export function Header({ section }: Pick<Page, 'section'>): ReactNode {
  return (
    <header className="header">
      <a className="skip" href="#main">
        {t('skip')}
      </a>
      <a className="brand" href={href('')} aria-label={t('home')}>
        <Logo />
        <span translate="no">Parlour</span>
      </a>
      <nav aria-label="Parlour">
        {SECTIONS.map(({ id, label, Icon }) => (
          <a key={id} href={href(`${id}/`)} aria-current={id === section ? 'page' : undefined}>
            <Icon size={20} />
            <span>{label}</span>
          </a>
        ))}
      </nav>
    </header>
  );
}
