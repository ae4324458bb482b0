// The big screen after a round, and after the last one.
import type { BeatView, RoomView } from '@parlour/core/room';
import { after, sentences } from '@parlour/games/kit';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { describeAward, describeTeamWinners, teamName } from '../../features/rooms/beat-wording.ts';
import { Name } from '../../features/rooms/players.tsx';
import { Podium } from '../../features/rooms/results.tsx';
import { Scene } from '../../features/rooms/scene.tsx';
import { RoundControls, StepButton } from '../../features/rooms/steering.tsx';
import { useView } from '../../features/rooms/visit.ts';
import {
  byPlace,
  describeBest,
  describeReveal,
  describeWinners,
  gameName,
  roundName,
} from '../../features/rooms/wording.ts';
import { portalText } from '../../shell/text.ts';
import { NewRoomLink } from './controls.tsx';
import { ReportLink } from './report.tsx';
import { Board, Guesses } from './show-board.tsx';

const t = portalText('pages/host/show');

/** The size of type in which this many players fit. */
export const crowdOf = (count: number): string =>
  count <= 6 ? 'few' : count <= 14 ? 'some' : count <= 40 ? 'many' : 'throng';

/** Scores wait for the board to turn, then count up in steps. show.css slides the places after them. */
const COUNT = { delayMs: 900, steps: 20, stepMs: 40 };

/** From 0 to 1: how much of this round's points has been added. */
function useCountUp(): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    const counting = new AbortController();
    const isStill = getComputedStyle(document.body).getPropertyValue('--pl-motion').trim() === '0';
    for (let n = 1; n <= COUNT.steps; n++) {
      after(isStill ? 0 : COUNT.delayMs + n * COUNT.stepMs, counting.signal, () => setStep(n));
    }
    return () => counting.abort();
  }, []);
  return step / COUNT.steps;
}

/** How many rows a column of the standings holds. */
const COLUMN = 15;

function Standings({ players }: Pick<RoomView, 'players'>): ReactNode {
  const counted = useCountUp();
  const ranked = byPlace(players);
  const rows = ranked.slice(0, 2 * COLUMN).map((player) => {
    const gained = player.result?.points ?? 0;
    return { player, gained, before: player.points - gained };
  });
  const wasRanked = [...rows].sort((a, b) => b.before - a.before);
  const height = rows.length > COLUMN ? Math.ceil(rows.length / 2) : rows.length;
  return (
    <ol
      className="show-standings"
      aria-label={t('standings')}
      data-crowd={crowdOf(rows.length)}
      style={{ '--rows': height } as CSSProperties}
    >
      {rows.map((row, at) => {
        const { player, gained, before } = row;
        const was = wasRanked.indexOf(row);
        const from = {
          '--down': (was % height) - (at % height),
          '--across': Math.floor(was / height) - Math.floor(at / height),
        };
        return (
          <li key={player.id} style={from as CSSProperties}>
            <span className="show-place">{player.place}</span>
            <Name player={player} />
            <small>{gained > 0 ? `+${t.number(gained)}` : ''}</small>
            <strong>{t.number(Math.round(before + gained * counted))}</strong>
          </li>
        );
      })}
    </ol>
  );
}

function Teams(): ReactNode {
  const teams = [...(useView().shared?.teams ?? [])].sort((a, b) => b.points - a.points);
  if (teams.length === 0) return null;
  return (
    <ol className="show-teams" aria-label={t('teams')}>
      {teams.map(({ team, place, points }) => (
        <li key={team} data-leads={(place === 1 && points > 0) || undefined}>
          <span>{teamName(team)}</span>
          <strong>{t.number(Math.round(points))}</strong>
        </li>
      ))}
    </ol>
  );
}

export function Reveal({ beat }: { readonly beat: BeatView }): ReactNode {
  const view = useView();
  const { paused, game, players, deadline } = view;
  return (
    <Scene name="show" spoken={describeReveal(view)} sound="right">
      <div className="show-halves" data-wide={players.length > COLUMN || undefined}>
        <div>
          <p className="room-kicker">{`${roundName(view)} · ${gameName(game)}`}</p>
          <h1>{paused ? t('paused') : describeBest(view)}</h1>
          <Board beat={beat} />
          <Guesses beat={beat} />
        </div>
        <div>
          <Teams />
          <Standings players={players} />
        </div>
      </div>
      <div className="room-foot">
        <p />
        {!paused && <RoundControls />}
        <StepButton variant={deadline === null ? 'primary' : 'secondary'} />
      </div>
    </Scene>
  );
}

function Awards({ players }: Pick<RoomView, 'players'>): ReactNode {
  return (
    <ul className="show-awards" aria-label={t('awards')} data-crowd={crowdOf(players.length)}>
      {byPlace(players).map((player, n) => {
        const award = player.award && describeAward(player.award);
        return (
          <li key={player.id} style={{ '--turn': n / players.length } as CSSProperties}>
            <Name player={player} />
            <span>{t.number(player.points)}</span>
            <strong>{award?.title}</strong>
            <small>{award?.detail}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Finale(): ReactNode {
  const view = useView();
  // The podium has three steps, and a tie for the last of them leaves nobody out.
  const [, , third, ...rest] = byPlace(view.players).filter(({ points }) => points > 0);
  const tied = rest.filter(({ place }) => place === third?.place).map(({ name }) => name);
  const teamsWon = describeTeamWinners(view.shared?.teams ?? []);
  return (
    <Scene name="show" spoken={sentences(teamsWon, describeWinners(view))} sound="won">
      <div
        className="show-halves show-finale"
        data-wide={view.players.length > COLUMN || undefined}
      >
        <div>
          <Podium rest={0}>
            <Teams />
          </Podium>
          {tied.length > 0 && <p>{t('alsoPlaced', { names: t.list(tied), count: tied.length })}</p>}
        </div>
        <Awards players={view.players} />
      </div>
      <div className="room-foot">
        <p />
        <ReportLink />
        <NewRoomLink />
        <StepButton />
      </div>
    </Scene>
  );
}
