import type { CSSProperties, ReactNode } from 'react';

/** Text on ivory tiles, a character to each. It reads, and copies, as the plain text. */
export function Tiles({ text }: { readonly text: string }): ReactNode {
  const characters = Array.from(text);
  return (
    <span
      className="room-tiles"
      translate="no"
      style={{ '--count': characters.length } as CSSProperties}
    >
      {characters.map((character, n) => (
        <span key={n} style={{ '--n': n } as CSSProperties}>
          {character}
        </span>
      ))}
    </span>
  );
}
