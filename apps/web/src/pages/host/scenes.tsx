import { sentences } from '@parlour/games/kit';
import { Button, Switch } from '@parlour/ui';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findGame } from '../../catalog/games.ts';
import { SHARED_GAMES } from '../../features/lists/list.ts';
import { SharedRound } from '../../features/rooms/control/scenes.tsx';
import { Players } from '../../features/rooms/players.tsx';
import { Answer, BestPosition, OwnResult, Podium, Ranking } from '../../features/rooms/results.tsx';
import { Countdown, Scene } from '../../features/rooms/scene.tsx';
import { RoundControls } from '../../features/rooms/steering.tsx';
import { isHostPlayingOnOneBoard, useRoom, useSend, useView } from '../../features/rooms/visit.ts';
import {
  describeReveal,
  describeScore,
  describeWinners,
  gameName,
  roundName,
} from '../../features/rooms/wording.ts';
import { portalText } from '../../shell/text.ts';
import { EndRoomButton, NewRoomLink, PlayTooButton } from './controls.tsx';
import { Picture } from './game-card.tsx';
import { Invitation, InviteButton } from './invitation.tsx';
import { Points, ReportLink, RoomReports } from './report.tsx';
import './scenes.css';
import { Show } from './show.tsx';
import { PlayersByTeam } from './teams.tsx';

const t = portalText('rooms');

function PlayersButton(): ReactNode {
  const { openMenu } = useRoom();
  const { shared } = useView();
  return (
    <Button aria-haspopup="dialog" onClick={openMenu}>
      <Users size="1em" />
      <span>{shared ? t('playersAndTeams') : t('players')}</span>
    </Button>
  );
}

function Lobby(): ReactNode {
  const { code } = useRoom().visit;
  const { playerCount, pace } = useView();
  const send = useSend();
  const isEmpty = playerCount === 0;
  return (
    <Scene name="lobby" spoken={t('roomIsOpen', { code: code.split('').join(' ') })}>
      <h1 className="pl-visually-hidden">{t('roomNamed', { code })}</h1>
      <Invitation />
      <div className="room-crowd">
        {isEmpty ? <p className="room-waiting">{t('waitForPlayers')}</p> : <PlayersByTeam />}
      </div>
      <div className="room-foot">
        <p>{t('playerCount', { count: playerCount })}</p>
        <InviteButton />
        <PlayTooButton />
        {!isEmpty && <PlayersButton />}
        <Button
          variant="primary"
          disabled={isEmpty && pace !== 'own'}
          onClick={() => send({ type: 'start' })}
        >
          {t('start')}
        </Button>
      </div>
    </Scene>
  );
}

function Progress(): ReactNode {
  const view = useView();
  const { game, paused, finishedCount, playerCount, you } = view;
  const score = you?.finished ? you.play?.score : undefined;
  const spoken = score
    ? sentences(
        t('yourResult', { result: describeScore(game, score), points: score.points }),
        t('waitForOthers'),
      )
    : t('roundOfGame', { round: roundName(view), game: gameName(game) });
  return (
    <Scene name="progress" spoken={paused ? t('pausedText') : spoken}>
      <div className="room-headline">
        <Picture game={game} isInPlay />
        <div>
          <p className="room-kicker">{roundName(view)}</p>
          <h1>{paused ? t('paused') : gameName(game)}</h1>
          <p className="soft">{findGame(game)?.line}</p>
        </div>
        <Countdown />
      </div>
      {score && <OwnResult />}
      <div className="room-crowd">
        <Players />
      </div>
      <div className="room-foot">
        <p>{t('finishedCount', { finished: finishedCount, count: playerCount })}</p>
        <RoundControls />
      </div>
    </Scene>
  );
}

function Reveal(): ReactNode {
  const view = useView();
  const { round, number, total } = view;
  const send = useSend();
  return (
    <Scene name="reveal" spoken={describeReveal(view)} sound="right">
      <Answer />
      <OwnResult />
      <div className="room-rankings">
        <Ranking of="round" rows={6} />
        <BestPosition />
        <Ranking of="game" rows={6} />
      </div>
      <div className="room-foot">
        <p className="room-small-print">{t('pointsRule')}</p>
        <PlayersButton />
        <Button variant="primary" onClick={() => send({ type: 'next', round })}>
          {number < total ? t('nextRound') : t('showPodium')}
        </Button>
      </div>
    </Scene>
  );
}

function Final(): ReactNode {
  const view = useView();
  const send = useSend();
  return (
    <Scene name="final" spoken={describeWinners(view)} sound="won">
      <Podium rest={15} />
      <div className="room-foot">
        <p>{t('playerCount', { count: view.playerCount })}</p>
        <PlayersButton />
        <ReportLink />
        <NewRoomLink />
        <Button variant="primary" onClick={() => send({ type: 'again' })}>
          {t('playAgain')}
        </Button>
      </div>
    </Scene>
  );
}

function OwnPace(): ReactNode {
  const { phase, paused, finishedCount, playerCount, totals, reportSpoils } = useView();
  const isOpen = phase === 'playing';
  const hasReport = SHARED_GAMES.some((game) => game in totals);
  // The screen with the code is the one that pupils look at, so the answers are never on it.
  const [isAskedFor, setAskedFor] = useState(false);
  const showsReport = hasReport && (isAskedFor || !reportSpoils);
  const heading = isOpen ? (paused ? t('paused') : t('ownPaceHeading')) : t('roomEnded');
  return (
    <Scene name="own-pace" spoken={heading}>
      <h1>{heading}</h1>
      {isOpen && !showsReport && <Invitation />}
      {!showsReport && <Players />}
      <div className="room-foot">
        <p>{t('finishedCount', { finished: finishedCount, count: playerCount })}</p>
        {isOpen && <InviteButton />}
        <RoundControls />
        <PlayersButton />
        {isOpen && <EndRoomButton />}
      </div>
      {reportSpoils && (
        <Switch label={t('showReport')} checked={isAskedFor} onChange={setAskedFor} />
      )}
      {showsReport && <RoomReports />}
      {!hasReport && <Points />}
    </Scene>
  );
}

/** What the host's screen shows, unless the host is in a game of their own. */
export function HostScenes(): ReactNode {
  const view = useView();
  const { phase, pace, round } = view;
  if (phase === 'lobby') return <Lobby />;
  if (isHostPlayingOnOneBoard(view)) return <SharedRound />;
  if (pace === 'shared') return <Show />;
  if (pace === 'own') return <OwnPace />;
  if (phase === 'ended') return <Final />;
  return phase === 'reveal' ? <Reveal key={round} /> : <Progress key={round} />;
}
