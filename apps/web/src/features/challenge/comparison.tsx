import type { Attempt } from '@parlour/core/link';
import { GameDialog, type Recap, type Reviewer } from '@parlour/games/kit';
import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { portalHost } from '../../shell/host.ts';
import { portalText } from '../../shell/text.ts';
import { Replay } from './replay.tsx';

const t = portalText('challenge');

/** Two rounds of one deal. A round with no name is "You", or "Your friend". */
export interface Duel {
  readonly recap: Recap;
  readonly yours: Attempt;
  readonly theirs: Attempt;
}

interface Side {
  readonly name: string;
  readonly outcome: string;
  readonly helped: boolean;
  readonly ahead: boolean;
}

/**
 * Whether one round beats another. A round that had help beats none that had not: it loses to one
 * that was won or went as well, and draws with the rest.
 */
function beats({ game, rank }: Recap, one: Attempt, other: Attempt): boolean {
  const lead = rank(one.playthrough) - rank(other.playthrough);
  if (one.helped === other.helped) return lead > 0;
  return other.helped && (lead >= 0 || game.view(one.playthrough.state).status === 'won');
}

export function sidesOf({ recap, yours, theirs }: Duel): [you: Side, friend: Side] {
  const side = (own: Attempt, other: Attempt, unnamed: string): Side => ({
    name: own.name ?? unnamed,
    outcome: recap.describeOutcome(recap.outcome(own.playthrough), portalHost),
    helped: own.helped,
    ahead: beats(recap, own, other),
  });
  return [side(yours, theirs, t('you')), side(theirs, yours, t('friend'))];
}

/** Who won, and what decided it if their outcomes do not show it. */
export function verdictOf(duel: Duel): { readonly title: string; readonly tieBreak?: string } {
  const { recap, yours, theirs } = duel;
  const [you, friend] = sidesOf(duel);
  const help = yours.helped === theirs.helped ? undefined : t('helpDecided');
  if (!you.ahead && !friend.ahead) return { title: t('draw'), tieBreak: help };
  const [winner, loser] = you.ahead ? [yours, theirs] : [theirs, yours];
  const { name } = winner;
  if (help || you.outcome !== friend.outcome) {
    const title = name ? t('namedWins', { name }) : you.ahead ? t('youWin') : t('friendWins');
    return { title, tieBreak: help };
  }
  const unnamed = you.ahead ? t('youWinClosely') : t('friendWinsClosely');
  return {
    title: name ? t('namedWinsClosely', { name }) : unnamed,
    tieBreak: recap.describeTieBreak?.(winner.playthrough, loser.playthrough, portalHost),
  };
}

interface ComparisonProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  readonly onClose: () => void;
  /** What stands between the results and the moves. */
  readonly children?: ReactNode;
}

/** A dialog with both results, and either round move by move. */
export function Comparison({ duel, reviewer, onClose, children }: ComparisonProps): ReactNode {
  const [shown, setShown] = useState<'yours' | 'theirs'>('theirs');
  const sides = sidesOf(duel);
  const { title, tieBreak } = verdictOf(duel);
  return (
    <GameDialog open title={title} onClose={onClose}>
      <div className="stack">
        <dl className="challenge-sides">
          {sides.map(({ name, outcome, helped, ahead }, place) => (
            <div key={place} data-ahead={ahead || undefined}>
              <dt>
                {ahead && <Trophy size={16} />}
                <span>{name}</span>
              </dt>
              <dd>{outcome}</dd>
              {helped && <dd className="challenge-helped">{t('withHelp')}</dd>}
            </div>
          ))}
        </dl>
        {tieBreak && <p className="challenge-tie-break">{tieBreak}</p>}
        {children}
        <div className="challenge-replay">
          <Segmented
            label={t('replay')}
            options={[
              { value: 'yours', label: sides[0].name },
              { value: 'theirs', label: sides[1].name },
            ]}
            value={shown}
            onChange={setShown}
          />
          <Replay
            key={shown}
            recap={duel.recap}
            reviewer={reviewer}
            rounds={[{ playthrough: duel[shown].playthrough }]}
          />
        </div>
      </div>
    </GameDialog>
  );
}

interface OthersReplyProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  /** Whether the deal is a daily that the player has still to finish. They are then asked first. */
  readonly isDaily: boolean;
}

/**
 * A reply about a deal that this browser has not finished. Whoever opens it may be its challenger
 * in a chat app's own browser, or anyone else in that chat.
 */
export function OthersReply({ duel, reviewer, isDaily }: OthersReplyProps): ReactNode {
  const [step, setStep] = useState<'asking' | 'showing' | 'closed'>(isDaily ? 'asking' : 'showing');
  const close = (): void => setStep('closed');
  if (step === 'showing') {
    return (
      <Comparison duel={duel} reviewer={reviewer} onClose={close}>
        {!isDaily && <Button onClick={close}>{t('playItToo')}</Button>}
      </Comparison>
    );
  }
  const actions = (
    <>
      <Button variant="primary" onClick={close}>
        {t('playFirst')}
      </Button>
      <Button onClick={() => setStep('showing')}>{t('showBoth')}</Button>
    </>
  );
  return (
    <GameDialog
      open={step === 'asking'}
      title={t('spoilerTitle')}
      onClose={close}
      actions={actions}
    >
      <p>{t('spoiler')}</p>
    </GameDialog>
  );
}
