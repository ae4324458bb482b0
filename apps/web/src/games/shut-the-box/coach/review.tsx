import { begin, play, type Playthrough } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { review, type ShutTheBoxStep } from '@parlour/core/shut-the-box/coach';
import { Button, ChanceChart } from '@parlour/ui';
import '@parlour/ui/styles/chance-chart.css';
import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { startPractice } from '../../../features/practice/start.ts';
import { sumOf } from '../wording.ts';
import { percentage } from './percentage.ts';
import { adviceWords, perfectPlayWords, signed, turnWords, verdict } from './review-words.ts';
import './review.css';

type Game = Playthrough<ShutTheBoxTypes>;

interface TurnProps {
  readonly game: Game;
  readonly step: ShutTheBoxStep;
  readonly number: number;
}

function Turn({ game, step, number }: TurnProps): ReactNode {
  const advice = adviceWords(step);
  const name = `Try again from here, turn ${number}`;

  function tryAgain(): void {
    // Back to the choice in question: of dice before the roll, or of cards after it.
    const kept = game.actions.slice(0, step.betterDice ? step.at : step.at + 1);
    const start = begin(shutTheBox, game.deal);
    startPractice(
      shutTheBox,
      kept.reduce((sofar, action) => play(shutTheBox, sofar, action), start),
    );
  }

  return (
    <li data-mistake={advice ? '' : undefined}>
      <b>{number}</b>
      <div>
        <p>{turnWords(step)}</p>
        <p className="soft">{`Luck ${signed(step.luck)}, now ${percentage(step.chance)}`}</p>
        {advice && (
          <>
            <p className="box-review-advice">{advice}</p>
            <Button aria-label={name} onClick={tryAgain}>
              Try again from here
            </Button>
          </>
        )}
      </div>
      {!advice && step.shut.length > 0 && (
        <Button variant="quiet" shape="icon" aria-label={name} title={name} onClick={tryAgain}>
          <RotateCcw size={18} />
        </Button>
      )}
    </li>
  );
}

export function Review({ game }: { readonly game: Game }): ReactNode {
  const { start, steps } = useMemo(() => review(game.deal, game.actions), [game]);
  const points = steps.map(({ chance, skill }, index) => ({
    label: `${index + 1}`,
    chance,
    best: skill < 0 ? Math.min(chance - skill, 1) : undefined,
  }));
  const figures = {
    'At the start': percentage(start),
    Luck: signed(sumOf(steps.map((step) => step.luck))),
    'Your choices': signed(sumOf(steps.map((step) => step.skill))),
  };
  const mistakes = steps.filter((step) => step.skill < 0).length;

  return (
    <div className="box-review stack" data-parlour-accent="green">
      <p>{`${verdict(mistakes)} ${perfectPlayWords(game.deal)}`}</p>
      <ChanceChart points={[{ label: 'Start', chance: start }, ...points]} format={percentage} />
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt className="soft">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol aria-label="Turns">
        {steps.map((step, index) => (
          <Turn key={step.at} game={game} step={step} number={index + 1} />
        ))}
      </ol>
    </div>
  );
}
