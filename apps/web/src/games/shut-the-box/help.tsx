import type { ReactNode } from 'react';

export function Help(): ReactNode {
  return (
    <div className="stack">
      <p>Turn over every card to shut the box.</p>
      <ol>
        <li>Roll the dice.</li>
        <li>Flip any cards that add up to the total. For an 8, try 8, or 3 + 5, or 1 + 3 + 4.</li>
        <li>End your turn, and those cards stay shut.</li>
      </ol>
      <p>
        In the standard game you roll one die once the open cards total 6 or less. When no cards can
        make your roll, the game is over and the open cards add up to your score. Lower is better.
      </p>
      <h3>Keys</h3>
      <p>
        1 to 9 flip cards, and 0, − and = flip 10, 11 and 12. Enter rolls, and then ends the turn.
      </p>
    </div>
  );
}
