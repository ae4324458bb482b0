import type { ReactNode } from 'react';

export function Help(): ReactNode {
  return (
    <div className="stack">
      <p>
        A proverb is hidden on the board, one letter to a flap. Pale cells are spaces, and
        punctuation is shown from the start.
      </p>
      <h3>Flip, then guess</h3>
      <p>
        You may flip half the letters. Guess as soon as you like: you can still use the flips that
        are left. You have three guesses, and capitals, accents, punctuation and spacing do not
        matter.
      </p>
      <h3>Stars</h3>
      <p>A right guess earns one star for each flip that you did not use.</p>
      <h3>Hints and packs</h3>
      <p>
        “Hint” tells you what the proverb means, and marks the round as helped. The pack button
        above the board has more proverbs, by theme.
      </p>
      <h3>With a keyboard</h3>
      <p>
        Tab to the board, move with the arrow keys, and flip with Enter or Space. Enter also submits
        a guess. With a screen reader, “Read the board” spells it out word by word.
      </p>
    </div>
  );
}
