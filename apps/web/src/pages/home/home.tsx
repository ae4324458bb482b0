import type { ReactNode } from 'react';
import { games } from '../../catalog/games.ts';
import { GameCard } from './game-card.tsx';
import './home.css';
import { MoreWays } from './more-ways.tsx';
import { portalText } from '../../shell/text.ts';
import { TodaysFour } from './todays-four.tsx';

const t = portalText('pages/home');

export function Home(): ReactNode {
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
