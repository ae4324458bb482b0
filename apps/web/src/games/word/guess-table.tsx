import type { Playthrough } from '@parlour/core';
import type { WordTypes } from '@parlour/core/word';
import { review, type WordReviewStep } from '@parlour/core/word/coach';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../shell/plural.ts';
import { builtInPacks } from './packs.ts';

/** Up to this many fitting words are named as well as counted. */
const FEW = 3;

function summary(steps: readonly WordReviewStep[], pack: string): string {
  const best = steps.filter((step) => step.letter === step.likeliest).length;
  const share =
    steps.length === 1
      ? `You ${best === 1 ? 'chose' : 'missed'} the likeliest letter`
      : `You chose a likeliest letter in ${best} of ${steps.length} guesses`;
  return `${share}, going by the ${pack}.`;
}

function Odds({ step }: { readonly step: WordReviewStep }): ReactNode {
  const { letter, fitting, hits, likeliest, likeliestHits } = step;
  const yours =
    letter === likeliest ? 'your choice' : `${letter.toUpperCase()} was in ${hits || 'none'}`;
  return (
    <>
      <td>
        <b>{fitting.length}</b>
        {fitting.length <= FEW && <small translate="no">{` ${fitting.join(', ')}`}</small>}
      </td>
      <td>
        <b translate="no">{likeliest.toUpperCase()}</b>
        <span>{` in ${likeliestHits} of ${fitting.length}`}</span>
        <small>{` ${yours}`}</small>
      </td>
    </>
  );
}

/** Each guess beside the odds. A word from someone's own list has no pack to give odds from. */
export function GuessTable({
  playthrough,
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const { deal, actions } = playthrough;
  const pack = builtInPacks.find(
    ({ theme, words }) => theme === deal.clue && words.includes(deal.word),
  );
  const steps = review(deal, actions, pack?.words ?? []);
  return (
    <>
      <p>
        {pack
          ? summary(steps, `${plural(pack.words.length, 'word')} of “${pack.theme}”`)
          : 'This word was not dealt from a built-in pack, so there are no odds to compare.'}
      </p>
      <table className="word-guesses" data-parlour-accent="blue">
        <thead>
          <tr>
            <th scope="col">Guess</th>
            {pack && <th scope="col">Words that fitted</th>}
            {pack && <th scope="col">Likeliest letter</th>}
          </tr>
        </thead>
        <tbody>
          {steps.map((step) => {
            const Mark = step.right ? Check : X;
            return (
              <tr key={step.letter} data-right={step.right}>
                <th scope="row">
                  <b translate="no">{step.letter.toUpperCase()}</b>
                  <Mark size={16} role="img" aria-label={step.right ? 'right' : 'wrong'} />
                </th>
                {pack && <Odds step={step} />}
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
