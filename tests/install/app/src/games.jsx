// The files imported here are the manual's examples, which the test writes beside this one.
import { MotionProvider } from '@parlour/ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Box } from './box.tsx';
import { FrenchTable } from './french-table.tsx';
import { Word } from './word.tsx';

const playInPage = () => void import('../all-four.js');
const playInWorker = () =>
  new Worker(new URL('../all-four.js', import.meta.url), { type: 'module' });

createRoot(document.getElementById('games')).render(
  <StrictMode>
    <MotionProvider>
      <section aria-label="Box">
        <Box seed="lucky 1" />
      </section>
      <section aria-label="Word">
        <Word />
      </section>
      <FrenchTable />
      <button onClick={playInPage}>Play in the page</button>
      <button onClick={playInWorker}>Play in a worker</button>
    </MotionProvider>
  </StrictMode>,
);
