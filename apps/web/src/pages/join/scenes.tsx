import type { RoomPlayerView } from '@parlour/core/room';
import { sentences } from '@parlour/games/kit';
import { Button, Celebration } from '@parlour/ui';
import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ConfirmButton } from '../../shell/confirm-button.tsx';
import { teamName } from '../../features/rooms/beat-wording.ts';
import { BoardSwitch } from '../../features/rooms/control/control.tsx';
import {
  Overflow,
  OwnAward,
  SharedRound,
  TeamStandings,
  useHonours,
} from '../../features/rooms/control/scenes.tsx';
import { Avatar, Players } from '../../features/rooms/players.tsx';
import { Answer, OwnResult, Podium, Ranking } from '../../features/rooms/results.tsx';
import { Countdown, Scene } from '../../features/rooms/scene.tsx';
import { StepButton } from '../../features/rooms/steering.tsx';
import { useRoom, useView } from '../../features/rooms/visit.ts';
import {
  describeReveal,
  describeScore,
  describeStanding,
  describeWinners,
  gameName,
  roundName,
} from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

/** Gives up the seat. At their own pace the seat stays taken, so that nobody works on in its name. */
export function LeaveButton(): ReactNode {
  const { visit, exit } = useRoom();
  const { pace, phase, format } = useView();
  const hasUnsent = useStore(visit.connection, ({ waiting }) => waiting > 0);
  const keepsSeat = pace === 'own' && phase !== 'lobby';

  function leave(): void {
    if (keepsSeat) visit.forget();
    else visit.leave();
    history.replaceState(null, '', keepsSeat ? `?code=${visit.code}` : '?new');
    exit();
  }

  // The next pupil needs the form for a card, and not the one for a name.
  if (visit.saved().isLesson && !hasUnsent) {
    const backToWork = (): void => {
      visit.forget();
      location.replace(href('pupil/'));
    };
    return (
      <Button variant="primary" onClick={backToWork}>
        {t('leaveLesson')}
      </Button>
    );
  }

  const label = keepsSeat ? t('nextPlayer') : t('leave');
  const leaveWarning = format > 1 ? t('leaveWarning') : t('leaveForGood');
  return (
    <ConfirmButton
      question={keepsSeat ? t('nextPlayerQuestion') : t('leaveQuestion')}
      warning={sentences(
        hasUnsent && t('unsentWarning'),
        keepsSeat ? t('nextPlayerWarning') : leaveWarning,
      )}
      answer={label}
      onConfirm={leave}
    >
      {label}
    </ConfirmButton>
  );
}

function Lobby(): ReactNode {
  const { you, pace, playerCount, title, shared } = useView();
  const heading = t('youAreIn', { name: you?.name ?? '' });
  return (
    <Scene name="note" spoken={sentences(heading, t('waitForStart'))}>
      <Avatar player={you as RoomPlayerView} />
      <h1>{heading}</h1>
      {title && (
        <p className="room-kicker" dir="auto">
          {title}
        </p>
      )}
      {you?.team && <p className="room-standing">{t('yourTeam', { team: teamName(you.team) })}</p>}
      <p className="room-waiting">
        {sentences(
          shared?.maySteer ? t('youSteer') : t('waitForStart'),
          t('playerCount', { count: playerCount }),
        )}
      </p>
      {shared && <BoardSwitch />}
      {shared ? (
        <Overflow label={t('playerCount', { count: playerCount })}>
          <Players />
        </Overflow>
      ) : (
        <Players />
      )}
      {pace === 'together' && <p className="room-small-print">{t('pointsRule')}</p>}
      {shared && <p className="room-small-print">{t('beatRule')}</p>}
      <StepButton />
    </Scene>
  );
}

function Paused(): ReactNode {
  return (
    <Scene name="note" spoken={t('pausedText')}>
      <Pause size="4em" />
      <h1>{t('paused')}</h1>
      <p className="room-waiting">{t('pausedText')}</p>
    </Scene>
  );
}

function Waiting(): ReactNode {
  const view = useView();
  const { game, you, finishedCount, playerCount } = view;
  const play = you?.play;
  // A game that showed its own ending has celebrated it already.
  const isEndingUnseen = play?.view === null;
  const isWon = play?.score.status === 'won';
  const result =
    play && t('yourResult', { result: describeScore(game, play.score), points: play.score.points });
  return (
    <Scene
      name="note"
      spoken={sentences(result, t('waitForOthers'))}
      sound={isEndingUnseen ? (isWon ? 'won' : 'lost') : undefined}
    >
      <p className="room-kicker">{`${roundName(view)} · ${gameName(game)}`}</p>
      <h1>{isWon ? t('wellDone') : t('youFinished')}</h1>
      <OwnResult />
      <p className="room-waiting">
        {sentences(
          t('waitForOthers'),
          t('finishedCount', { finished: finishedCount, count: playerCount }),
        )}
      </p>
      <Countdown />
      <Players />
      {isEndingUnseen && isWon && <Celebration />}
    </Scene>
  );
}

function Reveal(): ReactNode {
  return (
    <Scene name="reveal" spoken={describeReveal(useView())}>
      <Answer />
      <OwnResult />
      <Ranking of="game" rows={5} />
      <p className="room-waiting">{t('waitForHost')}</p>
    </Scene>
  );
}

function Final(): ReactNode {
  const view = useView();
  const standing = describeStanding(view);
  const honours = useHonours();
  return (
    <Scene name="final" spoken={sentences(describeWinners(view), standing, honours)}>
      <Podium rest={7}>
        {standing && <p className="room-standing">{standing}</p>}
        <OwnAward />
        <TeamStandings />
      </Podium>
      <StepButton />
      {!view.shared?.maySteer && <p className="room-small-print">{t('stayForAnother')}</p>}
      <div className="actions">
        <LeaveButton />
        <a className="pl-button" data-variant="secondary" href="?new">
          {t('joinAnother')}
        </a>
      </div>
    </Scene>
  );
}

function OwnPaceFinished(): ReactNode {
  const { you, total } = useView();
  const heading = you?.finished ? t('allDone', { name: you.name }) : t('roomEnded');
  const text = sentences(
    t('totalPoints', { points: you?.points ?? 0, most: total * 100 }),
    t('hostHasResults'),
  );
  return (
    <Scene name="note" spoken={sentences(heading, text)}>
      <Avatar player={you as RoomPlayerView} />
      <h1>{heading}</h1>
      <p>{text}</p>
      <LeaveButton />
    </Scene>
  );
}

/** What a player sees when they are not in a game. */
export function PlayerScenes(): ReactNode {
  const { phase, pace, paused, round, you } = useView();
  if (!you) return null;
  if (phase === 'lobby') return <Lobby />;
  if (phase === 'ended') return pace === 'own' ? <OwnPaceFinished /> : <Final />;
  if (pace === 'shared') return <SharedRound />;
  if (phase === 'reveal') return <Reveal key={round} />;
  return paused ? <Paused /> : <Waiting key={round} />;
}
