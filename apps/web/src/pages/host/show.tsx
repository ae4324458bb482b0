// The big screen of a room on one board, from a round's countdown to its last beat.
import type { BeatRow, BeatView } from '@parlour/core/room';
import { feedback, sentences, type MessageValues } from '@parlour/games/kit';
import { Check, WifiOff } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  describeBoard,
  describeMark,
  GOOD_MARKS,
  pointsSentence,
  teamName,
} from '../../features/rooms/beat-wording.ts';
import { Avatar, Name } from '../../features/rooms/players.tsx';
import { Scene, useTimeLeft } from '../../features/rooms/scene.tsx';
import { RoundControls, StepButton } from '../../features/rooms/steering.tsx';
import { useRoom, useView } from '../../features/rooms/visit.ts';
import { gameName, roundName } from '../../features/rooms/wording.ts';
import { portalHost } from '../../shell/host.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { Picture } from './game-card.tsx';
import { Board, Guesses, hasTrays } from './show-board.tsx';
import { crowdOf, Finale, Reveal } from './show-results.tsx';
import './show.css';

const t = portalText('pages/host/show');

/** The last seconds of a countdown are sounded. */
const HURRY_SECONDS = 3;

const tick = (hz: number): void =>
  portalHost.speaker.play([{ hz, ms: 140, gain: 0.18, wave: 'triangle', shape: 'struck' }]);

/** The time left in this step. */
function Clock({ beat }: { readonly beat: BeatView }): ReactNode {
  const left = useTimeLeft(100);
  const seconds = Math.ceil((left ?? 0) / 1000);
  const hurries = seconds > 0 && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurries) tick(seconds === 1 ? 660 : 440);
  }, [hurries, seconds]);
  if (left === null) return null;
  return (
    <p
      className="show-clock"
      role="timer"
      aria-label={t('secondsLeft', { count: seconds })}
      data-hurry={hurries || undefined}
      style={{ '--left': Math.min(1, left / beat.ms) } as CSSProperties}
    >
      <span key={hurries ? seconds : 0}>{t.number(seconds)}</span>
    </p>
  );
}

/** A note for each answer that locks, higher as the last ones come in, and one for the outcome. */
function useBeatSounds({ number, step, locked, expected, rows }: BeatView): void {
  const solved = rows.filter(({ mark }) => mark === 'has-it' || mark === 'shut-box').length;
  const last = useRef({ number, step, locked, solved });
  useEffect(() => {
    const before = last.current;
    last.current = { number, step, locked, solved };
    if (step === 'outcome' && before.step !== 'outcome') {
      feedback(portalHost, solved > before.solved ? 'right' : 'flip');
    } else if (step === 'answer' && number === before.number && locked > before.locked) {
      tick(523 * 2 ** (locked / Math.max(locked, expected)));
    }
  }, [number, step, locked, expected, solved]);
}

/** A player's open cards, where there are too many players to give each a tray. */
function OpenCards({
  open,
  tiles,
}: {
  readonly open: readonly number[];
  readonly tiles: number;
}): ReactNode {
  return (
    <span className="show-cards" role="img" aria-label={t('openCards', { cards: t.list(open) })}>
      {Array.from({ length: tiles }, (_, n) => (
        <span key={n} data-shut={!open.includes(n + 1) || undefined}>
          {n + 1}
        </span>
      ))}
    </span>
  );
}

function Seats({ beat }: { readonly beat: BeatView }): ReactNode {
  const { rows, board, step } = beat;
  const away = useStore(useRoom().visit.connection, (state) => state.away);
  const showsCards = board.game === 'shut-the-box' && !hasTrays(beat);
  return (
    <ul className="show-seats" data-crowd={crowdOf(rows.length)} aria-label={t('players')}>
      {rows.map((row) => {
        const mark = step === 'outcome' || row.status === 'done' ? describeMark(row) : '';
        const isLocked = step === 'answer' && row.status === 'locked';
        return (
          <li
            key={row.id}
            data-locked={isLocked || undefined}
            data-good={(mark && GOOD_MARKS.has(row.mark)) || undefined}
          >
            {isLocked ? (
              <Check className="show-tick" role="img" aria-hidden={false} aria-label={t('isIn')} />
            ) : (
              <Avatar player={row} />
            )}
            <Name player={row} />
            {away.includes(row.id) && (
              <WifiOff size="1em" role="img" aria-hidden={false} aria-label={t('isAway')} />
            )}
            {showsCards && row.open && <OpenCards open={row.open} tiles={board.tiles} />}
            <small key={mark} data-mark={mark ? '' : undefined}>
              {mark || (row.team === null ? '' : teamName(row.team))}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

/** What a beat came to for the room. */
function describeOutcome({ board, rows }: BeatView): string {
  const having = (...marks: BeatRow['mark'][]): readonly BeatRow[] =>
    rows.filter(({ mark }) => marks.includes(mark));
  const tally = (some: readonly BeatRow[]): MessageValues => ({
    count: some.length,
    of: rows.length,
    name: some[0]?.name ?? '',
  });
  if (board.game === 'spell') return t('outcome');
  if (board.game === 'simon') return t('werePerfect', tally(having('clean')));
  if (board.game === 'shut-the-box') return t('stillIn', tally(having('shut', 'missed')));
  return t('haveIt', tally(having('has-it')));
}

/** What the players are to do now. */
function headline(beat: BeatView): string {
  const { step, board, overtime, worth } = beat;
  if (step === 'watch') return board.game === 'simon' ? t('watch') : t('look');
  if (step === 'outcome') return describeOutcome(beat);
  if (overtime) return t('overtime');
  if (worth !== null) return t('nameIt', { points: worth });
  if (board.game === 'simon') return board.reverse ? t('playBackwards') : t('playBack');
  return board.game === 'spell' ? t('spellIt') : t('shutCards');
}

function Round({ beat }: { readonly beat: BeatView }): ReactNode {
  const view = useView();
  const { game, paused } = view;
  const { number, total, step, locked, expected } = beat;
  const title = paused ? t('paused') : step === 'intro' ? gameName(game) : headline(beat);
  const spoken = sentences(title, describeBoard(beat.board));
  useBeatSounds(beat);
  useEffect(() => {
    if (step !== 'intro') announce(spoken);
  }, [step, spoken]);
  const progress = total
    ? t('beatOf', { number, total: Math.max(number, total) })
    : t('roll', { number });

  return (
    <Scene name="show" spoken={sentences(roundName(view), gameName(game), pointsSentence(game))}>
      {step === 'intro' ? (
        <div className="show-intro">
          <Picture game={game} />
          <div>
            <p className="room-kicker">{roundName(view)}</p>
            <h1>{title}</h1>
            <p>{pointsSentence(game)}</p>
            <Clock beat={beat} />
          </div>
        </div>
      ) : (
        <>
          <div className="show-head">
            <div>
              <p className="room-kicker">{`${roundName(view)} · ${gameName(game)} · ${progress}`}</p>
              <h1 data-late={step === 'outcome' || undefined}>{title}</h1>
            </div>
            {step === 'answer' && <Clock key={number} beat={beat} />}
          </div>
          <Board beat={beat} />
          <Guesses beat={beat} />
        </>
      )}
      <Seats beat={beat} />
      <div className="room-foot">
        <p>{step === 'answer' ? t('answersIn', { locked, expected }) : ''}</p>
        {!paused && <RoundControls />}
        <StepButton variant={paused || view.deadline === null ? 'primary' : 'secondary'} />
      </div>
    </Scene>
  );
}

/** The big screen once a room on one board has started. */
export function Show(): ReactNode {
  const { phase, round, shared } = useView();
  const beat = shared?.beat;
  if (phase === 'ended' || !beat) return <Finale />;
  return phase === 'reveal' ? (
    <Reveal key={round} beat={beat} />
  ) : (
    <Round key={round} beat={beat} />
  );
}
