import type { ReactNode } from 'react';
import { Die, FlipCell, SimonWheel, TileRack } from '@parlour/ui';

const GAMES = [
  {
    name: 'Proverb Puzzle',
    accent: 'yellow',
    pieces: [
      <FlipCell key="first" kind="shown" char="G" />,
      <FlipCell key="second" kind="hidden" />,
      <FlipCell key="third" kind="shown" char="!" />,
    ],
  },
  {
    name: 'Word Puzzle',
    accent: 'blue',
    pieces: <TileRack letters={['w', null, 'r', 'd', 's']} />,
  },
  { name: 'Shut the Box', accent: 'green', pieces: [3, 5].map((n) => <Die key={n} value={n} />) },
  { name: 'Simon', accent: 'red', pieces: <SimonWheel lit="green" /> },
  { name: 'Spell it', accent: 'blue', pieces: <TileRack letters={['s', 'p', 'e', 'l', 'l']} /> },
];

/** A few real pieces of each game, as a link to its playable story. */
export function Showcase(): ReactNode {
  return (
    <div className="showcase sb-unstyled">
      {GAMES.map(({ name, accent, pieces }) => (
        <a
          key={name}
          href={`./?path=/story/games-${name.toLowerCase().replaceAll(' ', '-')}--playable`}
          target="_top"
          data-parlour-accent={accent}
        >
          <div inert>{pieces}</div>
          {name}
        </a>
      ))}
    </div>
  );
}
