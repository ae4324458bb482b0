import type { ReactNode } from 'react';

export function Help(): ReactNode {
  return (
    <div className="stack">
      <p>Type a letter, or tap its key. A letter that you have already tried costs nothing.</p>
      <section>
        <h3>First letter</h3>
        <p>Only the first letter is hidden, and you have one guess.</p>
      </section>
      <section>
        <h3>Classic</h3>
        <p>
          Every letter is hidden. A right one turns over all its tiles; four wrong ones end the
          round.
        </p>
      </section>
    </div>
  );
}
