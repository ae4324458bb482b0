import type { ReactNode } from 'react';
import { games } from '../../games/registry.ts';
import { GameCard } from './game-card.tsx';
import './home.css';
import { TodaysFour } from './todays-four.tsx';

export function Home(): ReactNode {
  return (
    <div className="home">
      <div className="home-welcome">
        <h1>Pull up a chair.</h1>
        <p className="soft">Classic games for a spare five minutes, or the whole evening.</p>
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
