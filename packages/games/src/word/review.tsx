import { replay, type Playthrough } from '@parlour/core';
import { capitals, keyFor } from '@parlour/core/language';
import { word, type WordDeal, type WordTypes, type WordView } from '@parlour/core/word';
import { Check, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Reviewer } from '../kit/definition.ts';
import { useHost, useText } from '../kit/host.ts';
import { isolate, sentences } from '../kit/text.ts';
import { useWordPacks } from '../kit/word-packs.ts';
import { catalogue } from '../locales/catalogue.ts';
import { languageOf } from '../locales/index.ts';
import { inCapitals, wasRight } from './guesses.ts';
import { Guesses, Rack } from './rack.tsx';
import './review.css';
import { describeProgress, describeTiles } from './wording.ts';

function Position({ view }: { readonly view: WordView }): ReactNode {
  return (
    <div className="word-position" data-parlour-accent="blue">
      <Rack view={view} />
      <Guesses view={view} />
    </div>
  );
}

/** How many of the commonest letters are named. */
const OPENERS = 5;
/** A miss is pointed out only if the other letter is in this many times as many words. */
const FAR_COMMONER = 2;

/** A letter, and the share of the words that have it, from 0 to 1. */
interface Frequency {
  readonly letter: string;
  readonly share: number;
}

/** What a player can take to the next word. It rests on no pack that they would have to know. */
interface Advice {
  /** The commonest letters, if the player missed before trying them. */
  readonly commonest: readonly string[] | null;
  /** The least likely miss, beside a far commoner letter of the word that was untried then. */
  readonly rareMiss: { readonly missed: Frequency; readonly better: Frequency } | null;
}

function frequencies({ keys, language }: WordView, words: readonly string[]): Frequency[] {
  // Folding is slow, and a language has few distinct characters.
  const keyOf = new Map([...new Set(words.join(''))].map((char) => [char, keyFor(char, language)]));
  const keysByWord = words.map((entry) => new Set(Array.from(entry, (char) => keyOf.get(char))));
  return keys
    .map((letter) => ({
      letter,
      share: keysByWord.filter((found) => found.has(letter)).length / words.length,
    }))
    .sort((a, b) => b.share - a.share);
}

/** Compares the misses of a finished round with how common each letter is in a language's words. */
function adviceFor(view: WordView, words: readonly string[]): Advice {
  const { tried, right, letters, language } = view;
  const ranked = frequencies(view, words);
  const inWord = new Set(letters.map((char) => keyFor(char ?? '', language)));
  const openers = ranked.slice(0, OPENERS).map(({ letter }) => letter);

  // A letter that none of the words has is of another script, of which they say nothing.
  const misses = ranked.filter(
    ({ letter, share }) => share > 0 && tried.includes(letter) && !right.includes(letter),
  );
  const untriedAt = (miss: string, letter: string): boolean =>
    !tried.slice(0, tried.indexOf(miss) + 1).includes(letter);
  const pairs = misses.flatMap((missed) => {
    const better = ranked.find(
      ({ letter }) => inWord.has(letter) && untriedAt(missed.letter, letter),
    );
    return better && better.share >= FAR_COMMONER * missed.share ? [{ missed, better }] : [];
  });
  const missedEarly = misses.some(
    ({ letter }) => !openers.includes(letter) && openers.some((other) => untriedAt(letter, other)),
  );
  return { commonest: missedEarly ? openers : null, rareMiss: pairs.at(-1) ?? null };
}

function Row({ view }: { readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('word/review'));
  const { language, direction, tried, missed } = view;
  const right = wasRight(view);
  const Mark = right ? Check : X;
  const found = view.letters.map((char, at) => (missed.includes(at) ? null : char));
  return (
    <tr data-right={right}>
      <th scope="row">
        <b translate="no">{capitals(tried.at(-1) ?? '', language)}</b>
        <Mark size={16} role="img" aria-label={right ? t('right') : t('wrong')} />
      </th>
      <td>
        <span
          role="img"
          aria-label={describeTiles({ letters: found, language }, host)}
          translate="no"
          dir={direction}
        >
          {capitals(found.map((char) => char ?? '_').join(''), language)}
        </span>
      </td>
    </tr>
  );
}

/** Each guess, beside the word as it then stood. */
function GuessTable({
  playthrough: { deal, actions },
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const t = useHost().text(catalogue('word/review'));
  const views = replay(word, deal, actions).slice(1).map(word.view);
  return (
    <table className="word-guesses" data-parlour-accent="blue">
      <thead>
        <tr>
          <th scope="col">{t('guess')}</th>
          <th scope="col">{t('board')}</th>
        </tr>
      </thead>
      <tbody>
        {views.map((view) => (
          <Row key={view.tried.length} view={view} />
        ))}
      </tbody>
    </table>
  );
}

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

function Review({ playthrough }: { readonly playthrough: Playthrough<WordTypes> }): ReactNode {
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

/** Shows a word puzzle that is over. */
export const reviewer: Reviewer<WordTypes> = { Position, Review };
