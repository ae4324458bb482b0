import { roomLimits, type RoomPace } from '@parlour/core/room';
import { useLoaded } from '@parlour/games/kit';
import { Button, Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { useEffect, useState, type ReactNode } from 'react';
import { findList, useLists, watchLists } from '../../features/lists/store.ts';
import { HostKeyField } from '../../features/logs/server-status.tsx';
import { portalUrl, withHostKey } from '../../features/logs/site.ts';
import { requestRoom } from '../../features/rooms/connection.ts';
import { SavedRooms, UnreachableNote } from '../../features/rooms/gate.tsx';
import { startVisit, type Visit } from '../../features/rooms/visit.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { randomToken } from '../../platform/device.ts';
import '../../shell/field.css';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';
import {
  defaultChoices,
  isCountedInWords,
  listChoices,
  OFFERS,
  totalRounds,
  withGame,
  type Choices,
  type GameChoice,
} from './choices.ts';
import { GameCard } from './game-card.tsx';
import { loadRoomPacks, planOf, sourcesFor } from './plan.ts';
import './setup.css';

const t = portalText('rooms');

const PACES: readonly { value: RoomPace; label: string }[] = [
  { value: 'together', label: t('paceTogether') },
  { value: 'own', label: t('paceOwn') },
];
const LIMITS = [
  { value: null, label: t('noLimit') },
  { value: 30_000, label: t('seconds', { count: 30 }) },
  ...[1, 2, 5].map((count) => ({ value: count * 60_000, label: t('minutes', { count }) })),
];

/** What the address asks for: one game, or one of the host's lists for pupils to work through. */
async function askedChoices(): Promise<Choices | string | undefined> {
  const asked = new URLSearchParams(location.search);
  const [game, listId] = [asked.get('game'), asked.get('list')];
  if (!listId) return game ? defaultChoices(game) : undefined;
  const list = await findList(listId);
  return typeof list === 'string' ? t('listNotFound') : listChoices(list, asked);
}

export function Setup({ onOpened }: { readonly onOpened: (visit: Visit) => void }): ReactNode {
  const [choices, setChoices] = useState(defaultChoices);
  const [problem, setProblem] = useState<string>();
  const [isRead, setRead] = useState(false);
  const [isOpening, setOpening] = useState(false);
  const packs = useLoaded(loadRoomPacks);
  const lists = useLists() ?? [];
  const isHydrated = useHydrated();
  const total = totalRounds(choices);
  const change = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });

  useEffect(() => {
    void askedChoices().then((asked) => {
      if (typeof asked === 'string') setProblem(asked);
      else if (asked) setChoices(asked);
      setRead(true);
    });
    return watchLists();
  }, []);

  async function open(): Promise<void> {
    if (isOpening) return;
    if (total < 1 || total > roomLimits.rounds)
      return setProblem(t('roundsLimit', { count: roomLimits.rounds }));
    setProblem(undefined);
    setOpening(true);
    const token = randomToken();
    const loaded = await loadRoomPacks().catch(() => undefined);
    const plan = loaded && planOf(choices, loaded, useLists.getState() ?? [], randomToken());
    const opened = plan
      ? await withHostKey((hostKey) => requestRoom(portalUrl(), token, plan, hostKey))
      : { reason: 'unavailable', message: '' };
    setOpening(false);
    if ('code' in opened) return onOpened(startVisit('host', opened.code, token));
    setProblem(
      describeRefusal(opened.reason) ?? t('cannotOpen', { cause: opened.message ?? opened.reason }),
    );
  }

  return (
    <div className="room-setup">
      <div className="room-setup-head">
        <h1>{t('hostHeading')}</h1>
        <p className="soft">{t('hostLine')}</p>
      </div>
      <HostKeyField />
      <fieldset className="room-offers" disabled={!isHydrated} aria-label={t('games')}>
        {OFFERS.map((offer) => (
          <GameCard
            key={offer.id}
            offer={offer}
            choice={choices.games[offer.id] as GameChoice}
            sources={
              offer.draws
                ? sourcesFor(offer.draws, packs === 'failed' ? undefined : packs, lists)
                : []
            }
            onChange={(changes) => setChoices(withGame(choices, offer.id, changes))}
          />
        ))}
      </fieldset>
      <div className="room-settings">
        <div>
          <Segmented
            label={t('pace')}
            options={PACES}
            value={choices.pace}
            disabled={!isHydrated}
            onChange={(pace) => change({ pace })}
          />
          <p className="room-small-print">
            {choices.pace === 'together' ? t('paceTogetherText') : t('paceOwnText')}
          </p>
        </div>
        <Segmented
          label={t('timeLimit')}
          options={LIMITS}
          value={choices.pace === 'own' ? null : choices.limitMs}
          disabled={!isHydrated || choices.pace === 'own'}
          onChange={(limitMs) => change({ limitMs })}
        />
        <Switch
          label={t('allowHints')}
          checked={choices.hints}
          disabled={!isHydrated}
          onChange={(hints) => change({ hints })}
        />
      </div>
      <div className="room-open">
        {problem ? (
          <p className="room-problem" role="alert">
            {problem}
          </p>
        ) : (
          <UnreachableNote />
        )}
        <p>{t(isCountedInWords(choices) ? 'wordCount' : 'roundCount', { count: total })}</p>
        <Button
          variant="primary"
          disabled={!isRead}
          data-pending={isOpening || undefined}
          aria-busy={isOpening}
          onClick={() => void open()}
        >
          {t('openRoom')}
        </Button>
      </div>
      <SavedRooms of="host" />
      <p className="room-small-print">
        {t.rich('setupLinks', {
          create: (text) => <a href={href('create/')}>{text}</a>,
          join: (text) => <a href={href('join/')}>{text}</a>,
        })}
      </p>
    </div>
  );
}
