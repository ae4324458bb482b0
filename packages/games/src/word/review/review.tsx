import type { Playthrough } from '@parlour/core';
import { capitals } from '@parlour/core/language';
import { word, type WordDeal, type WordTypes, type WordView } from '@parlour/core/word';
import { useMemo, type ReactNode } from 'react';
import { useHost, useText } from '../../kit/host.ts';
import { languageOf } from '../../locales/index.ts';
import { isolate } from '../../kit/isolate.ts';
import { useWordPacks } from '../../kit/packs/word-packs.ts';
import { sentences } from '../../kit/text.ts';
import { inCapitals } from '../letters.ts';
import { describeProgress } from '../wording.ts';
import { adviceFor } from './advice.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { GuessTable } from './guess-table.tsx';
import { Position } from './position.tsx';

/** The one guess of a First letter round, and every way in which it could be won. */
function Winners({ deal, view }: { readonly deal: WordDeal; readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('word/review'));
  const start = word.start(deal);
  const wins = view.keys.flatMap((letter) => {
    const { made } = word.view(word.reduce(start, { type: 'guess', letter }));
    return made === null ? [] : [{ letter, made }];
  });
  const words = [...new Set(wins.map(({ made }) => isolate(made)))];
  const letters = wins.map(({ letter }) => letter);
  const winners =
    words.length > 1
      ? t('winners', { words: t.list(words, 'plain') })
      : t('onlyWinner', { letter: t.list(inCapitals(letters, view), 'or') });
  return <p>{sentences(describeProgress(view, host), winners)}</p>;
}

/** Nothing is said of a round with no unlikely miss, or in a language that has no packs. */
function Advice({ view }: { readonly view: WordView }): ReactNode {
  const t = useText(catalogue('word/review'));
  const packs = useWordPacks(languageOf(view.language ?? 'en'));
  const advice = useMemo(() => {
    const words = typeof packs === 'object' && packs.flatMap((pack) => pack.words);
    return words && adviceFor(view, words);
  }, [view, packs]);
  if (!advice) return null;

  const { rareMiss, commonest } = advice;
  const percent = (share: number): string =>
    t.number(share, { style: 'percent', maximumSignificantDigits: share < 0.1 ? 1 : 2 });
  const text = sentences(
    rareMiss &&
      t('rareMiss', {
        missed: capitals(rareMiss.missed.letter, view.language),
        missedShare: percent(rareMiss.missed.share),
        better: capitals(rareMiss.better.letter, view.language),
        betterShare: percent(rareMiss.better.share),
      }),
    commonest && t('commonest', { letters: t.list(inCapitals(commonest, view)) }),
  );
  return text && <p>{text}</p>;
}

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const view = useMemo(() => word.view(playthrough.state), [playthrough]);
  return (
    <div className="stack">
      <Position view={view} />
      {view.mode === 'first-letter' ? (
        <Winners deal={playthrough.deal} view={view} />
      ) : (
        <>
          <Advice view={view} />
          <GuessTable playthrough={playthrough} />
        </>
      )}
    </div>
  );
}
