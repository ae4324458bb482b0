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
      <h3>The coach</h3>
      <p>
        Hint shows the move with the best chance to win, and marks the game as helped. Afterwards,
        Review tells your luck from your skill. Even perfect play shuts the standard box only about
        one time in ten.
      </p>
      <h3>More ways to play</h3>
      <p>
        Options has bigger boxes and other house rules. A match is for two to four people or
        computers on one screen, and the lowest total wins.
      </p>
      <h3>Keys</h3>
      <p>
        1 to 9 flip cards, and 0, − and = flip 10, 11 and 12. Enter rolls, and then ends the turn.
      </p>
    </div>
  );
}
