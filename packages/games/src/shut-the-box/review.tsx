import { begin, play, type Playthrough } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { review, type ShutTheBoxStep } from '@parlour/core/shut-the-box/coach';
import { Button, ChanceChart } from '@parlour/ui';
import '@parlour/ui/styles/chance-chart.css';
import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { sentences, useHost, useText, type Reviewer } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { Board } from './board.tsx';
import { Rolls } from './puzzle/rolls.tsx';
import { roundReview } from './review/figures.ts';
import { PuzzleReview } from './review/puzzle-review.tsx';
import './review/review.css';
import {
  adviceWords,
  perfectPlayWords,
  signed,
  turnWords,
  type Percent,
} from './review/wording.ts';

interface ReviewProps {
  readonly playthrough: Playthrough<ShutTheBoxTypes>;
}

interface TurnProps extends ReviewProps {
  readonly step: ShutTheBoxStep;
  readonly number: number;
  readonly percent: Percent;
}

function Turn({ playthrough, step, number, percent }: TurnProps): ReactNode {
  const { practise, text } = useHost();
  const t = text(catalogue('shut-the-box/review'));
  const advice = adviceWords(t, percent, step);
  const name = t('tryAgainTurn', { turn: number });

  function tryAgain(): void {
    // Back to the choice in question: of dice before the roll, or of cards after it.
    const kept = playthrough.actions.slice(0, step.betterDice ? step.at : step.at + 1);
    const start = begin(shutTheBox, playthrough.deal);
    practise?.(
      shutTheBox,
      kept.reduce((sofar, action) => play(shutTheBox, sofar, action), start),
    );
  }

  return (
    <li data-mistake={advice ? '' : undefined}>
      <b>{number}</b>
      <div>
        <p>{turnWords(t, step)}</p>
        <p className="soft">
          {t('turnLuck', { luck: signed(percent, step.luck), chance: percent(step.chance) })}
        </p>
        {advice && <p className="box-review-advice">{advice}</p>}
        {advice && practise && (
          <Button aria-label={name} onClick={tryAgain}>
            {t('tryAgain')}
          </Button>
        )}
      </div>
      {!advice && practise && step.shut.length > 0 && (
        <Button variant="quiet" shape="icon" aria-label={name} title={name} onClick={tryAgain}>
          <RotateCcw size={18} />
        </Button>
      )}
    </li>
  );
}

function Review({ playthrough }: ReviewProps): ReactNode {
  const t = useText(catalogue('shut-the-box/review'));
  const { deal, actions } = playthrough;
  const rounded = useMemo(() => roundReview(review(deal, actions)), [deal, actions]);
  const { start, steps, digits } = rounded;
  const percent: Percent = (chance) =>
    t.number(chance, { style: 'percent', maximumFractionDigits: digits });
  const points = steps.map(({ chance, skill }, index) => ({
    label: `${index + 1}`,
    chance,
    best: skill < 0 ? Math.min(chance - skill, 1) : undefined,
  }));
  const figures = [
    [t('atStart'), percent(start)],
    [t('luck'), signed(percent, rounded.luck)],
    [t('choices'), signed(percent, rounded.skill)],
  ];
  const mistakes = steps.filter((step) => step.skill < 0).length;

  return (
    <div className="box-review stack" data-parlour-accent="green">
      <p>{sentences(t('verdict', { count: mistakes }), perfectPlayWords(t, deal))}</p>
      <ChanceChart
        points={[{ label: t('chartStart'), chance: start }, ...points]}
        format={percent}
        locale={t.locale}
        labels={{
          title: t('chartTitle'),
          step: t('chartStep'),
          chance: t('chartChance'),
          best: t('chartBest'),
        }}
      />
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="soft">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol aria-label={t('turns')}>
        {steps.map((step, index) => (
          <Turn
            key={step.at}
            playthrough={playthrough}
            step={step}
            number={index + 1}
            percent={percent}
          />
        ))}
      </ol>
    </div>
  );
}

/** Shows a finished game of Shut the Box: any position, and its luck and skill or its solution. */
export const reviewer: Reviewer<ShutTheBoxTypes> = {
  Position: ({ view }) => (
    <Board view={view} rolls={view.foresight && <Rolls view={view} ownSums={false} />} />
  ),
  Review: (props) =>
    props.playthrough.deal.foresight ? <PuzzleReview {...props} /> : <Review {...props} />,
};
