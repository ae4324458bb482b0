import type { ReactNode } from 'react';

export function Help(): ReactNode {
  return (
    <div className="stack">
      <p>
        Use the clue to find the word. Type a letter, or tap its key. A plain letter also finds its
        accented forms.
      </p>
      <h3>First letter</h3>
      <p>
        Only the first letter is hidden, and you have one guess. Any letter that makes a word of the
        pack wins.
      </p>
      <h3>Classic and Relaxed</h3>
      <p>
        Every letter is hidden. A right one turns over all its tiles and costs nothing. Four wrong
        ones end a Classic round; Relaxed allows you eight.
      </p>
      <h3>Hints and packs</h3>
      <p>
        Hint rings a right letter, or in First letter three to choose from, and marks the round as
        helped. Pick a theme under Options.
      </p>
    </div>
  );
}
