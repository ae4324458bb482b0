'use client';

import { forwardRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { capitalOf, digitShift } from '../letters.ts';
import { breakLines } from './lines.ts';
import { Tile } from './tile.tsx';

/** The words of {@link TileRack}. */
export interface TileRackLabels {
  /** Names a rack that holds tiles. The default spells it out: "Word: blank, I, W, I". */
  readonly word: (values: { letters: readonly (string | null)[] }) => string;
  /** Names a rack that holds none. */
  readonly empty: string;
}

/** Props of {@link TileRack}: those of a `<div>`, and the tiles. */
export interface TileRackProps extends Omit<ComponentProps<'div'>, 'children'> {
  /** A letter for each tile, with any marks: `null` lies face down, and a space leaves a gap. Up to 100 fit. */
  readonly letters: readonly (string | null)[];
  /** The places of tiles that were turned for the player, not found. They look hollow. */
  readonly missed?: readonly number[];
  /** The language of the letters, as a BCP 47 tag. It decides their capitals. */
  readonly lang?: string | undefined;
  /** `rtl` for a script such as Hebrew or Arabic, whose first letter is on the right. */
  readonly dir?: string | undefined;
  /** Grows to fill its parent, which must have a height: for a television or a projector. */
  readonly fill?: boolean;
  /** Replaces any of the English words. */
  readonly labels?: Partial<TileRackLabels>;
}

const nameTile = (letter: string | null, lang: string | undefined): string =>
  letter === null ? 'blank' : letter === ' ' ? 'space' : capitalOf(letter, lang);

const labelsFor = (lang: string | undefined): TileRackLabels => ({
  word: ({ letters }) => `Word: ${letters.map((letter) => nameTile(letter, lang)).join(', ')}`,
  empty: 'Empty rack',
});

const WAVE_SECONDS = 0.4;

/**
 * Letter tiles on a wooden rack. A tile turns over when its letter arrives. The height is the same
 * whatever it holds: set `--pl-rack-height` to change it, and `--pl-rack-wood` for another timber.
 *
 * ```tsx
 * <TileRack letters={[null, 'i', 'w', 'i']} />
 * ```
 */
export const TileRack = /* @__PURE__ */ forwardRef<HTMLDivElement, TileRackProps>(function TileRack(
  { letters, missed = [], fill, lang, dir, labels, className, ...rest },
  ref,
): ReactNode {
  const words = { ...labelsFor(lang), ...labels };
  const lines = breakLines(letters);
  const shape = {
    '--pl-rack-columns': Math.max(1, ...lines.map(({ start, end }) => end - start)),
    '--pl-rack-lines': Math.max(1, lines.length),
  } as CSSProperties;

  return (
    <div
      role="img"
      aria-label={letters.length > 0 ? words.word({ letters }) : words.empty}
      {...rest}
      ref={ref}
      className={classNames('pl-rack', className)}
      lang={lang}
      dir={dir}
      data-fill={fill ? '' : undefined}
    >
      <div
        className="pl-rack-body"
        data-tall={lines.length > 1 || undefined}
        style={shape}
        translate="no"
      >
        {lines.map(({ start, end, runsOn }) => (
          // A line of another length is a new element, so that no tile is seen to slide.
          <div key={`${start}-${end}`} className="pl-rack-line" data-runs-on={runsOn || undefined}>
            {letters.slice(start, end).map((letter, column, line) => {
              const place = start + column;
              return letter === ' ' ? (
                <span key={place} className="pl-rack-gap" />
              ) : (
                <Tile
                  key={place}
                  letter={letter}
                  lang={lang}
                  shift={dir === 'rtl' ? digitShift(line, column) : 0}
                  missed={missed.includes(place)}
                  delay={(WAVE_SECONDS * place) / Math.max(letters.length, 12)}
                />
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
});
