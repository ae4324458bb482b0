import { roomLimits } from '@parlour/core/room';
import { Button } from '@parlour/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { findList, useLists, watchLists } from '../../features/lists/store.ts';
import { HostKeyField } from '../../features/logs/server-status.tsx';
import { SavedRooms, UnreachableNote } from '../../features/rooms/gate.tsx';
import { requestRoomHere } from '../../features/rooms/seat.ts';
import { startVisit, type Visit } from '../../features/rooms/visit.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { randomToken } from '../../platform/device.ts';
import '../../shell/field.css';
import { portalText } from '../../shell/text.ts';
import { ChoicesForm, PACES } from './choices-form.tsx';
import {
  defaultChoices,
  isCountedInWords,
  listChoices,
  partyChoices,
  totalRounds,
  type Choices,
} from './choices.ts';
import { Occasions } from './occasions.tsx';
import { loadRoomPacks, planOf } from './plan.ts';
import './setup.css';

const t = portalText('rooms');

/** What the address asks for: a game, a pace, or one of the host's lists for pupils to work through. */
async function askedChoices(): Promise<Choices | string | undefined> {
  const asked = new URLSearchParams(location.search);
  const [game, listId] = [asked.get('game'), asked.get('list')];
  const pace = PACES.find(({ value }) => value === asked.get('pace'))?.value;
  const list = listId ? await findList(listId) : undefined;
  if (typeof list === 'string') return t('listNotFound');
  if (!list && !game && (!pace || pace === 'shared')) return pace && partyChoices();
  const choices = list ? listChoices(list, asked) : defaultChoices(game);
  return { ...choices, pace: pace ?? choices.pace };
}

export function Setup({ onOpened }: { readonly onOpened: (visit: Visit) => void }): ReactNode {
  const [choices, setChoices] = useState(partyChoices);
  const [isChanging, setChanging] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [isRead, setRead] = useState(false);
  const [isOpening, setOpening] = useState(false);
  const lists = useLists();
  const count = t(isCountedInWords(choices) ? 'wordCount' : 'roundCount', {
    count: totalRounds(choices),
  });

  useEffect(() => {
    void askedChoices().then((asked) => {
      if (typeof asked === 'string') setProblem(asked);
      else if (asked) setChoices(asked);
      setChanging(typeof asked === 'object');
      setRead(true);
    });
    return watchLists();
  }, []);

  async function open(chosen: Choices): Promise<void> {
    if (isOpening) return;
    const total = totalRounds(chosen);
    if (total < 1 || total > roomLimits.rounds)
      return setProblem(t('roundsLimit', { count: roomLimits.rounds }));
    setProblem(undefined);
    setOpening(true);
    const token = randomToken();
    const loaded = await loadRoomPacks().catch(() => undefined);
    const plan = loaded && planOf(chosen, loaded, useLists.getState() ?? [], randomToken());
    const opened = plan
      ? await requestRoomHere(token, plan)
      : { reason: 'unavailable', message: '' };
    setOpening(false);
    if ('code' in opened) return onOpened(startVisit('host', opened.code, token));
    setProblem(
      describeRefusal(opened.reason) ?? t('cannotOpen', { cause: opened.message ?? opened.reason }),
    );
  }

  return (
    <div className="room-setup" data-changing={isChanging || undefined}>
      <div className="room-setup-head">
        <h1>{t('hostHeading')}</h1>
        <p className="soft">{isChanging ? t('hostLineChange') : t('hostLine')}</p>
      </div>
      <HostKeyField />
      {isChanging ? (
        <ChoicesForm choices={choices} lists={lists ?? []} onChange={setChoices} />
      ) : (
        <Occasions
          lists={lists ?? []}
          disabled={!isRead || !lists}
          onOpen={(chosen) => void open(chosen)}
        />
      )}
      <div className="room-open">
        {problem ? (
          <p className="room-problem" role="alert">
            {problem}
          </p>
        ) : (
          <UnreachableNote />
        )}
        <p>
          <span>{count}</span>
          <span className="soft">{PACES.find(({ value }) => value === choices.pace)?.label}</span>
        </p>
        <Button
          disabled={!isRead}
          aria-expanded={isChanging}
          onClick={() => setChanging(!isChanging)}
        >
          {isChanging ? t('fewerChoices') : t('change')}
        </Button>
        <Button
          variant={isChanging ? 'primary' : 'secondary'}
          disabled={!isRead}
          data-pending={isOpening || undefined}
          aria-busy={isOpening}
          onClick={() => void open(choices)}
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
