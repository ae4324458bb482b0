import type { ReactNode } from 'react';
import { games } from '../../catalog/games.ts';
import { GameCard } from './game-card.tsx';
import './home.css';
import { t } from './text.ts';
import { TodaysFour } from './todays-four.tsx';

export function Home(): ReactNode {
  return (
    <div className="home">
      <div className="home-welcome">
        <h1>{t('heading')}</h1>
        <p className="soft">{t('tagline')}</p>
      </div>
      <TodaysFour />
      <ul className="home-games">
        {games.map((entry) => (
          <GameCard key={entry.id} entry={entry} />
        ))}
      </ul>
    </div>
  );
}
