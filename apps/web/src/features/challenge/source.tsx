import { begin, type Game, type Playthrough } from '@parlour/core';
import { FIRST_DAILY } from '@parlour/core/daily';
import { loadDaily } from '@parlour/core/daily/load';
import { type Reviewer } from '@parlour/games/kit';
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
import { roundRecord } from '../../storage/round.ts';
import { dailyGames, dayAddress } from '../daily/set.ts';
import { languageOfDeal, openDaily } from '../daily/source.tsx';
import { LINK_ERRORS } from '../links/packing.ts';
import type { OpenSource, RoundSource, SourceProps } from '../rounds/saved-store.ts';
import './challenge.css';
import { Comparison, sidesOf, SpoilerWarning, type Duel } from './comparison.tsx';
import { unpackChallenge, type Challenge } from './link.ts';
import { NameField, ownName, SendButton } from './send.tsx';

const t = portalText('challenge');

const DAY_MS = 86_400_000;

/** A challenge's deal as this player's own daily. */
interface OwnDaily extends Pick<RoundSource, 'origin' | 'helped' | 'begin'> {
  readonly finished: boolean;
}

function isSameDeal(game: Game, one: unknown, other: unknown): boolean {
  return JSON.stringify(game.parseDeal(one)) === JSON.stringify(game.parseDeal(other));
}

/**
 * The day whose daily a challenge is. Older links name none, so the days around today are tried.
 */
async function dayOf(
  game: Game,
  { day, playthrough: { deal } }: Challenge,
): Promise<string | undefined> {
  const daily = dailyGames.find(({ id }) => id === game.id);
  if (!daily) return undefined;
  const days = day ? [day] : [0, -1, 1].map((offset) => dateAt(now() + offset * DAY_MS));
  const dates = days.filter((date) => date >= FIRST_DAILY);
  const deals = await Promise.all(
    dates.map((date) => loadDaily(daily.id, date, languageOfDeal(deal))),
  );
  return dates.find((_, place) => isSameDeal(game, deals[place], deal));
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
): Promise<OwnDaily | string | undefined> {
  const source = await openDaily(game, day, entry);
  if (typeof source === 'string') {
    return day > today() ? t('tooEarly', { date: formatDate(day) }) : source;
  }
  const { origin, helped } = source;
  const stored = roundRecord(game, origin).read()?.playthrough;
  const dealt = await source.begin(null);
  // The source gives a finished daily back as it ended, and otherwise a fresh one.
  const own = stored ?? (dealt?.actions.length ? dealt : begin(game, deal));
  if (!isSameDeal(game, own.deal, deal)) return undefined;
  const finished = game.view(own.state).status !== 'playing';
  return { origin, helped, finished, begin: (previous) => (previous ? undefined : own) };
}

interface BannerProps {
  readonly duel: Duel;
  /** Whether the round counts as the player's daily. */
  readonly isDaily: boolean;
}

/** Says nothing of the friend's round until this one is over. */
function Banner({ duel, isDaily }: BannerProps): ReactNode {
  const { recap, yours, theirs } = duel;
  const mode = recap.modeName(recap.modeId(yours.playthrough.deal), portalHost);
  const over = recap.game.view(yours.playthrough.state).status !== 'playing';
  return (
    <div className="challenge-banner" data-over={over || undefined}>
      <p className="challenge-invitation">
        <Swords size={20} />
        <strong>{theirs.name ? t('namedBanner', { name: theirs.name }) : t('banner')}</strong>
        <span>{isDaily ? t('countsAsDaily') : mode}</span>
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
    </div>
  );
}

interface NextActionProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
  readonly gameName: string;
  /** The day whose daily the deal is, if any. */
  readonly day: string | undefined;
  /** Whether both rounds came in the link. They are then shown at once, and need no answer. */
  readonly isReply: boolean;
}

function NextAction({ duel, reviewer, gameName, day, isReply }: NextActionProps): ReactNode {
  const [open, setOpen] = useState(isReply);
  const { recap, yours, theirs } = duel;
  const isToday = useToday() === day;
  const more = day ? dayAddress(day, isToday) : href(`${recap.game.id}/`);
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('compare')}
      </Button>
      <a className="pl-button" data-variant="secondary" href={more}>
        {isToday ? t('todaysFour') : t('playMore')}
      </a>
      {open && (
        <Comparison duel={duel} reviewer={reviewer} onClose={() => setOpen(false)}>
          {!isReply && (
            <div className="challenge-reply">
              <SendButton
                variant="primary"
                game={recap.game}
                playthrough={yours.playthrough}
                helped={yours.helped}
                day={day}
                replyTo={theirs}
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
 * is played as that daily. A result that was sent back brings both rounds, so nothing is played.
 */
export const openChallenge: OpenSource = async (
  game,
  text,
  entry,
): Promise<RoundSource | string> => {
  const unpacked = unpackChallenge(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const { replyTo, ...theirs } = unpacked.value;
  const origin: Origin = { kind: 'challenge', key: unpacked.digest };
  const day = await dayOf(game, theirs);
  // A round that was begun as a plain challenge stays one.
  const isNew = readText(roundKey(game.id, origin)) === null;
  const [{ recap }, { reviewer }, daily] = await Promise.all([
    entry.loadRecap(),
    entry.loadReviewer(),
    day && isNew ? openOwnDaily(game, entry, day, theirs.playthrough) : undefined,
  ]);
  if (typeof daily === 'string') return daily;

  // Anyone in a chat may open a reply, so the challenger is shown as "You" only if the name in the
  // link is this player's own.
  const replied: Duel | undefined = replyTo && {
    recap,
    yours: replyTo.name === ownName() ? { ...replyTo, name: undefined } : replyTo,
    theirs,
  };
  const shownReply = daily?.finished === false ? undefined : replied;
  const ownDaily = shownReply ? undefined : daily;
  const duelOf = ({ round }: SourceProps): Duel => shownReply ?? { recap, yours: round, theirs };
  const first = shownReply?.yours.playthrough ?? begin(game, theirs.playthrough.deal);

  return {
    origin,
    helped: shownReply?.yours.helped,
    begin: (previous) => (previous ? undefined : first),
    ...ownDaily,
    Banner: (props): ReactNode => (
      <>
        <Banner duel={duelOf(props)} isDaily={ownDaily !== undefined} />
        {replied && !shownReply && <SpoilerWarning duel={replied} reviewer={reviewer} />}
      </>
    ),
    NextAction: (props): ReactNode => (
      <NextAction
        duel={duelOf(props)}
        reviewer={reviewer}
        gameName={entry.name}
        day={day}
        isReply={shownReply !== undefined}
      />
    ),
  };
};
