// A player's screens on one board, from the first round to the podium.
import { sentences } from '@parlour/games/kit';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { portalText } from '../../../shell/text.ts';
import { describeAward, describeTeamWinners, teamName } from '../beat-wording.ts';
import { Answer, OwnResult, Ranking } from '../results.tsx';
import { Scene } from '../scene.tsx';
import { StepButton } from '../steering.tsx';
import { useView } from '../visit.ts';
import { describeReveal, describeStanding } from '../wording.ts';
import { Control, useShowsBoard } from './control.tsx';
import { GuessItems } from './waiting.tsx';

const t = portalText('rooms/control');

/** Takes the height that is left, so that a long list never pushes a button off the screen. */
export function Overflow({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the focus so that the keyboard can scroll it.
    <div className="control-overflow" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function TeamStandings(): ReactNode {
  const { shared, you } = useView();
  const teams = (shared?.teams ?? [])
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.points - a.points);
  if (teams.length === 0) return null;
  return (
    <ol className="control-teams" aria-label={t('teams')}>
      {teams.map(({ team, points }) => (
        <li key={team} aria-current={team === you?.team || undefined}>
          <span className="room-name">{teamName(team)}</span>
          <strong>{t.number(points)}</strong>
        </li>
      ))}
    </ol>
  );
}

/** The winning team and the player's award, in words, or nothing if the room has neither. */
export function useHonours(): string {
  const { shared, you } = useView();
  const award = you?.award && describeAward(you.award);
  return sentences(shared && describeTeamWinners(shared.teams), award && t('yourAward', award));
}

export function OwnAward(): ReactNode {
  const award = useView().you?.award;
  if (!award) return null;
  const { title, detail } = describeAward(award);
  return (
    <div className="room-own">
      <Award size="2.25em" />
      <p>
        <span>{title}</span>
        <span className="soft">{detail}</span>
      </p>
    </div>
  );
}

function Reveal(): ReactNode {
  const view = useView();
  const { shared, paused } = view;
  const beat = shared?.beat;
  const board = beat?.board;
  const best =
    board?.game === 'shut-the-box' && board.best && t('bestPlay', { score: board.best.score });
  const [showsBoard] = useShowsBoard();
  const hasTeams = (shared?.teams.length ?? 0) > 0;
  return (
    <Scene name="reveal" spoken={sentences(describeReveal(view), best)}>
      <Answer />
      {best && <p className="room-waiting">{best}</p>}
      <OwnResult />
      {hasTeams ? <TeamStandings /> : <Ranking of="game" rows={3} />}
      {hasTeams && <p className="room-waiting">{describeStanding(view)}</p>}
      {showsBoard && beat && beat.guesses.length > 0 && (
        <Overflow label={t('others')}>
          <ul className="control-others">
            <GuessItems beat={beat} />
          </ul>
        </Overflow>
      )}
      {paused && <p className="room-waiting">{t('paused')}</p>}
      <StepButton />
    </Scene>
  );
}

/** While a round is played or revealed. */
export function SharedRound(): ReactNode {
  const { phase, round, shared } = useView();
  const beat = shared?.beat;
  if (phase === 'reveal') return <Reveal key={round} />;
  return beat?.you && <Control key={round} beat={beat} you={beat.you} />;
}
