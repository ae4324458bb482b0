import type { Playthrough } from '@parlour/core';
import type { WordTypes } from '@parlour/core/word';
import { review, type WordReviewStep } from '@parlour/core/word/coach';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../kit/host.ts';
import { capital } from '../letters.ts';
import { builtInPacks } from '../packs.ts';
import { reviewCatalogue } from './catalogue.ts';

/** Up to this many fitting words are named as well as counted. */
const FEW = 3;

const bold = (letter: ReactNode): ReactNode => <b translate="no">{letter}</b>;

function Odds({ step }: { readonly step: WordReviewStep }): ReactNode {
  const t = useText(reviewCatalogue);
  const { letter, fitting, hits, likeliest, likeliestHits } = step;
  const count = fitting.length;
  const yours =
    letter === likeliest ? t('yourChoice') : t('yourOdds', { letter: capital(letter), hits });
  return (
    <>
      <td>
        <b>{count}</b>
        {count <= FEW && <small translate="no">{` ${t.list(fitting, 'plain')}`}</small>}
      </td>
      <td>
        {t.rich('odds', { letter: capital(likeliest), hits: likeliestHits, count, b: bold })}
        <small>{` ${yours}`}</small>
      </td>
    </>
  );
}

/** Each guess beside the odds. A word from someone's own list has no pack to give odds from. */
export function GuessTable({
  playthrough: { deal, actions },
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const t = useText(reviewCatalogue);
  const pack = builtInPacks.find(
    ({ theme, words }) => theme === deal.clue && words.includes(deal.word),
  );
  const steps = review(deal, actions, pack?.words ?? []);

  function summary(): string {
    if (!pack) return t('noPack');
    const best = steps.filter((step) => step.letter === step.likeliest).length;
    const values = { best, guesses: steps.length, size: pack.words.length, theme: pack.theme };
    if (steps.length > 1) return t('choseSome', values);
    return best === 1 ? t('choseOnly', values) : t('missedOnly', values);
  }

  return (
    <>
      <p>{summary()}</p>
      <table className="word-guesses" data-parlour-accent="blue">
        <thead>
          <tr>
            <th scope="col">{t('guess')}</th>
            {pack && <th scope="col">{t('fitted')}</th>}
            {pack && <th scope="col">{t('likeliest')}</th>}
          </tr>
        </thead>
        <tbody>
          {steps.map((step) => {
            const Mark = step.right ? Check : X;
            return (
              <tr key={step.letter} data-right={step.right}>
                <th scope="row">
                  {bold(capital(step.letter))}
                  <Mark size={16} role="img" aria-label={step.right ? t('right') : t('wrong')} />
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
