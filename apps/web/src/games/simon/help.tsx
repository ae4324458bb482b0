import type { ReactNode } from 'react';
import './dialogs.css';

export function Help(): ReactNode {
  return (
    <div className="stack simon-help">
      <p>
        Watch the pads light up, then press them in the same order. Each round adds one more. Your
        level is the number of rounds that you complete, and one wrong press ends the game.
      </p>
      <dl>
        <dt>Reverse</dt>
        <dd>Press the pads backwards, from the last to the first.</dd>
        <dt>Add one</dt>
        <dd>
          For two to four players, set in Options. Repeat the sequence, then add a pad. A mistake
          puts you out, and the last one left wins.
        </dd>
        <dt>Read out</dt>
        <dd>Names one pad at a time, and waits until you ask for the next.</dd>
        <dt>Keys</dt>
        <dd>
          Q, W, A and S lie as the pads do. You can also use 1 to 4, or G, R, Y and B for the
          colours. Enter or Space starts the next round.
        </dd>
        <dt>No sound?</dt>
        <dd>An iPhone’s silent mode silences the pads too.</dd>
        <dt>Pausing</dt>
        <dd>
          Leave the page and the round waits. If that shows you a whole sequence twice, the game
          counts as helped and sets no more bests.
        </dd>
      </dl>
    </div>
  );
}
