import { GraduationCap, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { games } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { GameCard } from './game-card.tsx';
import './home.css';
import { TodaysFour } from './todays-four.tsx';

const t = portalText('pages/home');

interface LineProps {
  readonly Icon: LucideIcon;
  readonly title: string;
  readonly text: ReactNode;
  /** Labels by address. */
  readonly links: Readonly<Record<string, string>>;
}

function Line({ Icon, title, text, links }: LineProps): ReactNode {
  return (
    <li>
      <Icon size={28} />
      <div>
        <h2>{title}</h2>
        <p className="soft">{text}</p>
      </div>
      <div className="more-ways-links">
        {Object.entries(links).map(([path, label]) => (
          <a key={path} className="pl-button" data-variant="secondary" href={href(path)}>
            {label}
          </a>
        ))}
      </div>
    </li>
  );
}

const linkTo =
  (path: string) =>
  (words: ReactNode): ReactNode => <a href={href(path)}>{words}</a>;

/** Playing together and teaching, each in a line. */
function MoreWays(): ReactNode {
  return (
    <ul className="more-ways">
      <Line
        Icon={Users}
        title={t('together')}
        text={t('togetherLine')}
        links={{ 'host/': t('host'), 'join/': t('join') }}
      />
      <Line
        Icon={GraduationCap}
        title={t('teach')}
        text={t.rich('teachLine', { classes: linkTo('class/'), print: linkTo('print/') })}
        links={{ 'create/': t('create'), 'spell/': t('spell') }}
      />
    </ul>
  );
}

function Home(): ReactNode {
  return (
    <div className="home">
      <h1>{t('heading')}</h1>
      <TodaysFour />
      <ul className="home-games">
        {games.map((entry) => (
          <GameCard key={entry.id} entry={entry} />
        ))}
      </ul>
      <MoreWays />
    </div>
  );
}

export const page: Page = {
  title: t('title'),
  description: t('description'),
  likelyLinks: '.game-card > a, .today-next',
  Content: Home,
};
