import { begin, isSameDeal, save, type Game, type Playthrough } from '@parlour/core';
import { loadDailyVerdict } from '@parlour/core/daily/load';
import { openChallengeLink, type Attempt, type Challenge } from '@parlour/core/link';
import type { Recap, Reviewer } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { href } from '../../platform/address.ts';
import { dateAt, now, today } from '../../platform/clock.ts';
import { readText } from '../../platform/storage.ts';
import { formatDate, useToday } from '../../shell/dates.ts';
import { portalHost } from '../../shell/host.ts';
import { portalText } from '../../shell/text.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import { peek, roundRecord, type Round } from '../../storage/round.ts';
import { languageOfDeal, openDaily } from '../daily/source.tsx';
import { compression, LINK_ERRORS } from '../links/packing.ts';
import type { OpenSource, RoundSource, SourceProps } from '../rounds/saved-store.ts';
import './challenge.css';
import { Comparison, OthersReply, sidesOf, type Duel } from './comparison.tsx';
import { challengeBegun, isSameRound, roundsPlayed } from './played.ts';
import { NameField, ownName, SendButton } from './send.tsx';

const t = portalText('challenge');

const DAY_MS = 86_400_000;

/** The round in which this player meets a link's deal. */
interface OwnRound extends Pick<RoundSource, 'origin' | 'helped' | 'hintCost' | 'begin'> {
  readonly finished: boolean;
}

/**
 * The day whose daily a challenge is. Older links name none, so the days around today are tried.
 */
async function dayOf(game: Game, { day, playthrough }: Challenge): Promise<string | undefined> {
  const days = day ? [day] : [0, -1, 1].map((offset) => dateAt(now() + offset * DAY_MS));
  const [saved, language] = [save(game, playthrough), languageOfDeal(playthrough.deal)];
  const verdicts = await Promise.all(
    days.map((date) => loadDailyVerdict(game, saved, date, language)),
  );
  return days.find((_, place) => verdicts[place]?.ok);
}

/**
 * The player's daily of that day, or why it cannot be played yet. It is `undefined` if they have
 * begun that daily in another language: they then have a different deal, which this one cannot spoil.
 */
async function openOwnDaily(
  game: Game,
  entry: GameEntry,
  day: string,
  { deal }: Playthrough,
): Promise<OwnRound | string | undefined> {
  const source = await openDaily(game, day, entry);
  if (typeof source === 'string') {
    return day > today() ? t('tooEarly', { date: formatDate(day) }) : source;
  }
  const { origin, helped, hintCost } = source;
  const stored = roundRecord(game, origin).read()?.playthrough;
  const dealt = await source.begin(null);
  // The source gives a finished daily back as it ended, and otherwise a fresh one.
  const own = stored ?? (dealt?.actions.length ? dealt : begin(game, deal));
  if (!isSameDeal(game, own.deal, deal)) return undefined;
  const finished = game.view(own.state).status !== 'playing';
  return { origin, helped, hintCost, finished, begin: (previous) => (previous ? undefined : own) };
}

/** A deal is played once, however many links bring it. */
function openOwnRound(
  game: Game,
  origin: Origin,
  { deal }: Playthrough,
  played: Attempt | undefined,
): OwnRound {
  const first = played?.playthrough ?? begin(game, deal);
  const { status } = peek(roundKey(game.id, origin));
  return {
    origin: (status || played ? undefined : challengeBegun(game, deal)) ?? origin,
    helped: played?.helped,
    finished: status ? status !== 'playing' : played !== undefined,
    begin: (previous) => (previous ? undefined : first),
  };
}

/**
 * The two rounds of a result that was sent back. Anyone in a chat may open it, so a side is "You"
 * only if it is a round that this player played.
 */
export function duelOfReply(
  recap: Recap,
  challenger: Attempt,
  opponent: Attempt,
  isOwn: (side: Attempt) => boolean,
): Duel {
  const as = (own: Attempt, theirs: Attempt): Duel => ({
    recap,
    yours: { ...own, name: undefined },
    theirs,
  });
  // Where the rounds are the same, only a name can tell them apart.
  if (isOwn(opponent) && (opponent.name || !isOwn(challenger))) return as(opponent, challenger);
  if (isOwn(challenger)) return as(challenger, opponent);
  return {
    recap,
    yours: { ...challenger, name: challenger.name ?? t('challenger') },
    theirs: { ...opponent, name: opponent.name ?? t('opponent') },
  };
}

/** What a round of a daily's deal does for the streak. */
export function dailyNote({ origin, startedOn }: Round, date: string | null): string | undefined {
  const { kind, key: day } = origin;
  if (kind !== 'daily' || !day) return undefined;
  if (day === date) return t('countsAsDaily');
  const values = { date: formatDate(day, 'short') };
  return day === startedOn ? t('countsForDay', values) : t('pastDaily', values);
}

interface BannerProps {
  readonly duel: Duel;
  readonly round: Round;
  /** Whether the board is a round that the player had finished before they opened the link. */
  readonly wasPlayed: boolean;
}

/** Says nothing of the friend's round until this one is over. */
function Banner({ duel, round, wasPlayed }: BannerProps): ReactNode {
  const { recap, theirs } = duel;
  const mode = recap.modeName(recap.modeId(round.playthrough.deal), portalHost);
  const note = dailyNote(round, useToday());
  const over = recap.game.view(round.playthrough.state).status !== 'playing';
  return (
    <div className="challenge-banner" data-over={over || undefined}>
      <p className="challenge-invitation">
        <Swords size={20} />
        <strong>{theirs.name ? t('namedBanner', { name: theirs.name }) : t('banner')}</strong>
        <span>{note ?? mode}</span>
      </p>
      {over && (
        <dl className="challenge-score">
          {sidesOf(duel).map(({ name, outcome, ahead }, place) => (
            <div key={place} data-ahead={ahead || undefined}>
              <dt>{name}</dt>
              <dd>{outcome}</dd>
            </div>
          ))}
        </dl>
      )}
      {wasPlayed && <p className="challenge-played">{t('playedAlready')}</p>}
    </div>
  );
}

interface NextActionProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  readonly gameName: string;
  /** The day whose daily the deal is, if any. */
  readonly day: string | undefined;
  /** The round to answer. Without one, both rounds came in the link, and are shown at once. */
  readonly replyTo: Attempt | undefined;
}

function NextAction({ duel, reviewer, gameName, day, replyTo }: NextActionProps): ReactNode {
  const [open, setOpen] = useState(!replyTo);
  const { recap, yours } = duel;
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('compare')}
      </Button>
      {/* After an earlier day's daily too, since it is today's that keeps the streak. */}
      <a
        className="pl-button"
        data-variant="secondary"
        href={href(day ? 'daily/' : `${recap.game.id}/`)}
      >
        {day ? t('todaysFour') : t('playMore')}
      </a>
      {open && (
        <Comparison duel={duel} reviewer={reviewer} onClose={() => setOpen(false)}>
          {replyTo && (
            <div className="challenge-reply">
              <SendButton
                variant="primary"
                game={recap.game}
                playthrough={yours.playthrough}
                helped={yours.helped}
                day={day}
                replyTo={replyTo}
                message={t('reply', { game: gameName })}
              >
                {t('sendBack')}
              </SendButton>
              <NameField />
            </div>
          )}
        </Comparison>
      )}
    </>
  );
}

/**
 * `#challenge=…`: one round on a friend's deal, to set beside the friend's own. The deal of a daily
 * is played as that daily. A result that was sent back brings two rounds, which are shown together.
 */
export const openChallenge: OpenSource = async (
  game,
  text,
  entry,
): Promise<RoundSource | string> => {
  const unpacked = openChallengeLink(text, () => game, compression);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const { replyTo, ...theirs } = unpacked.value;
  const origin: Origin = { kind: 'challenge', key: unpacked.digest };
  const [day, { recap }, { reviewer }] = await Promise.all([
    dayOf(game, theirs),
    entry.loadRecap(),
    entry.loadReviewer(),
  ]);
  // A round that was begun as a plain challenge stays one.
  const isNew = readText(roundKey(game.id, origin)) === null;
  const daily = day && isNew ? await openOwnDaily(game, entry, day, theirs.playthrough) : undefined;
  if (typeof daily === 'string') return daily;

  const played = await roundsPlayed(recap, theirs.playthrough.deal);
  const isOwn = (side: Attempt): boolean =>
    (!side.name || side.name === ownName()) && played.some((own) => isSameRound(own, side));
  const ownSide = [replyTo ?? theirs, theirs].find(isOwn);
  const { finished, ...own } =
    daily ?? openOwnRound(game, origin, theirs.playthrough, ownSide ?? played[0]);

  const replied = replyTo && duelOfReply(recap, replyTo, theirs, isOwn);
  const shownReply = finished ? replied : undefined;
  // It is most likely the player's own link, but a friend may have made the very same moves.
  const sender = finished && ownSide ? { ...theirs, name: t('thisLink') } : theirs;
  const duelOf = ({ round }: SourceProps): Duel =>
    shownReply ?? { recap, yours: round, theirs: sender };

  return {
    ...own,
    day,
    Banner: (props): ReactNode => (
      <>
        <Banner duel={duelOf(props)} round={props.round} wasPlayed={finished && !replied} />
        {replied && !finished && (
          <OthersReply duel={replied} reviewer={reviewer} isDaily={daily !== undefined} />
        )}
      </>
    ),
    NextAction: (props): ReactNode => (
      <NextAction
        duel={duelOf(props)}
        reviewer={reviewer}
        gameName={entry.name}
        day={day}
        replyTo={shownReply ? undefined : theirs}
      />
    ),
  };
};
