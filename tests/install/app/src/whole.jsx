// The files imported here are the manual's examples, which the test writes beside this one.
import { StrictMode, version } from 'react';
import { createRoot } from 'react-dom/client';
import { CoinGame } from './coin-game.tsx';
import { OneLine } from './one-line.tsx';
import { SavedWord } from './saved-word.tsx';

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <h1>{`React ${version}`}</h1>
    <OneLine />
    <SavedWord />
    <CoinGame />
  </StrictMode>,
);
