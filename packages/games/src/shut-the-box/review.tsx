import { begin, play, replay, type Playthrough } from '@parlour/core';
import {
  shutTheBox,
  type ShutTheBoxDeal,
  type ShutTheBoxMove,
  type ShutTheBoxState,
  type ShutTheBoxTurn,
  type ShutTheBoxTypes,
} from '@parlour/core/shut-the-box';
import {
  playPerfectly,
  review,
  reviewPuzzle,
  type ShutTheBoxPuzzleReview,
  type ShutTheBoxStep,
} from '@parlour/core/shut-the-box/coach';
import { Button, ChanceChart } from '@parlour/ui';
import '@parlour/ui/styles/chance-chart.css';
import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { sentences, useHost, useText, type Reviewer } from '../kit/index.ts';
import { catalogue, type TextOf } from '../locales/catalogue.ts';
import { Board } from './board.tsx';
import { sumOf } from './names.ts';
import { roundReview } from './review-figures.ts';
import './review.css';
import { Rolls } from './rolls.tsx';

type ReviewText = TextOf<'shut-the-box/review'>;

type Percent = (chance: number) => string;

/** A change of chance, with its sign: "+4.1%". */
function signed(percent: Percent, change: number): string {
  return change === 0 ? percent(0) : `${change > 0 ? '+' : '−'}${percent(Math.abs(change))}`;
}

function turnWords(t: ReviewText, { dice, shut, open }: ShutTheBoxStep): string {
  const roll = { total: sumOf(dice), dice: dice.length };
  return shut.length > 0
    ? t('turnShut', { ...roll, cards: t.list(shut) })
    : t('turnDead', { ...roll, cards: t.list(open) });
}

/** What would have been better, or `null` for a turn that could not have been. */
function adviceWords(t: ReviewText, percent: Percent, step: ShutTheBoxStep): string | null {
  const { betterDice: dice, betterTiles, chance, skill } = step;
  const cards = betterTiles && t.list(betterTiles);
  if (dice) {
    const cost = percent(Math.abs(skill));
    return cards ? t('betterBoth', { dice, cards, cost }) : t('betterDice', { dice, cost });
  }
  return (
    cards && t('betterCards', { cards, best: percent(chance - skill), chance: percent(chance) })
  );
}

function perfectPlayWords(t: ReviewText, deal: ShutTheBoxDeal): string {
  const last = replay(shutTheBox, deal, playPerfectly(deal)).at(-1) as ShutTheBoxState;
  const { status, score, rolls, open } = shutTheBox.view(last);
  return status === 'won'
    ? t('perfectWins', { turns: rolls })
    : t('perfectLoses', { cards: t.list(open), score });
}

/** The game after `moves`, for the player to try again from there. */
function playedUpTo(
  deal: ShutTheBoxDeal,
  moves: readonly ShutTheBoxMove[],
): Playthrough<ShutTheBoxTypes> {
  return moves.reduce((sofar, move) => play(shutTheBox, sofar, move), begin(shutTheBox, deal));
}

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
    // Go back to before the roll if the number of dice was the mistake, and otherwise to after it.
    const kept = playthrough.actions.slice(0, step.betterDice ? step.at : step.at + 1);
    practise?.(shutTheBox, playedUpTo(playthrough.deal, kept));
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

/** How luck and choices changed the chance of shutting the box, turn by turn. */
function ClassicReview({ playthrough }: ReviewProps): ReactNode {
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

/**
 * The attempt with something to learn from: the last, unless that was never lost and the first
 * (the turns before any was taken back) was.
 */
function lineToReview({ deal, actions }: Playthrough<ShutTheBoxTypes>): ShutTheBoxPuzzleReview {
  const last = reviewPuzzle(deal, actions);
  const firstUndo = actions.findIndex(({ type }) => type === 'undo');
  const first = firstUndo < 0 ? last : reviewPuzzle(deal, actions.slice(0, firstUndo));
  return last.lostAt === null && first.lostAt !== null ? first : last;
}

function movesOf({ dice, tiles }: ShutTheBoxTurn): ShutTheBoxMove[] {
  return [
    { type: 'roll', dice: dice.length === 1 ? 1 : 2 },
    { type: 'shut', tiles },
  ];
}

/** Where a puzzle became unwinnable, and a way to shut it. */
function PuzzleReview({ playthrough }: ReviewProps): ReactNode {
  const t = useText(catalogue('shut-the-box/review'));
  const { practise } = useHost();
  const { ways, turns, lostAt, solution } = useMemo(() => lineToReview(playthrough), [playthrough]);
  const won = shutTheBox.view(playthrough.state).status === 'won';
  const better = lostAt === null ? undefined : solution[lostAt];
  const turn = (lostAt ?? 0) + 1;

  function tryAgain(): void {
    const moves = turns.slice(0, turn - 1).flatMap(movesOf);
    practise?.(shutTheBox, playedUpTo(playthrough.deal, moves));
  }

  const playedWords = ({ dice, tiles }: ShutTheBoxTurn): string => {
    const roll = { total: sumOf(dice), dice: dice.length };
    return tiles.length > 0
      ? t('turnShut', { ...roll, cards: t.list(tiles) })
      : t('turnNoCards', roll);
  };
  const wrongTurn = won ? t('firstTryLostAt', { turn }) : t('lostAt', { turn });

  return (
    <div className="box-review stack" data-parlour-accent="green">
      <p>{sentences(t('ways', { ways }), better ? wrongTurn : t('neverLost'))}</p>
      <ol aria-label={t('turns')}>
        {turns.map((played, place) => (
          <li key={place} data-mistake={place === lostAt ? '' : undefined}>
            <b>{place + 1}</b>
            <div>
              <p>{playedWords(played)}</p>
              {place < (lostAt ?? turns.length - 1) && (
                <p className="soft">{t('waysLeft', { ways: played.ways })}</p>
              )}
              {place === lostAt && better && (
                <p className="box-review-advice">
                  {t('noWayLeft', { cards: t.list(better.tiles) })}
                </p>
              )}
              {place === lostAt && practise && <Button onClick={tryAgain}>{t('tryAgain')}</Button>}
            </div>
          </li>
        ))}
      </ol>
      {better && (
        <table className="box-solution">
          <caption>{t('solution')}</caption>
          <thead>
            <tr>
              <th scope="col">{t('chartStep')}</th>
              <th scope="col">{t('solutionRoll')}</th>
              <th scope="col">{t('solutionCards')}</th>
            </tr>
          </thead>
          <tbody>
            {solution.map(({ dice, tiles }, place) => (
              <tr key={place} data-mistake={place === lostAt ? '' : undefined}>
                <th scope="row">{place + 1}</th>
                <td>{sumOf(dice)}</td>
                <td>{tiles.join(' + ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

/** Shows a finished game of Shut the Box: any position, and its luck and skill or its solution. */
export const reviewer: Reviewer<ShutTheBoxTypes> = {
  Position: ({ view }) => (
    <Board view={view} rolls={view.foresight && <Rolls view={view} ownSums={false} />} />
  ),
  Review: (props) =>
    props.playthrough.deal.foresight ? <PuzzleReview {...props} /> : <ClassicReview {...props} />,
};
