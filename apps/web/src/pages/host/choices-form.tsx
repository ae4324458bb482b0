import type { RoomPace } from '@parlour/core/room';
import { useLoaded } from '@parlour/games/kit';
import { Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import type { List } from '../../features/lists/list.ts';
import { WRONG_GUESSES } from '../../features/rooms/steering.tsx';
import { portalText } from '../../shell/text.ts';
import { offersAt, withGame, type Choices, type GameChoice } from './choices.ts';
import { GameCard } from './game-card.tsx';
import { loadRoomPacks, sourcesFor } from './plan.ts';

const t = portalText('rooms');

export const PACES: readonly { value: RoomPace; label: string; text: string }[] = [
  { value: 'shared', label: t('paceShared'), text: t('paceSharedText') },
  { value: 'together', label: t('paceTogether'), text: t('paceTogetherText') },
  { value: 'own', label: t('paceOwn'), text: t('paceOwnText') },
];

const LIMITS = [
  { value: 30_000, label: t('seconds', { count: 30 }) },
  ...[1, 2, 5].map((count) => ({ value: count * 60_000, label: t('minutes', { count }) })),
];

interface ChoicesFormProps {
  readonly choices: Choices;
  readonly lists: readonly List[];
  readonly onChange: (choices: Choices) => void;
}

/** Everything that a host can choose about a room. */
export function ChoicesForm({ choices, lists, onChange }: ChoicesFormProps): ReactNode {
  const loaded = useLoaded(loadRoomPacks);
  const packs = loaded === 'failed' ? undefined : loaded;
  const { pace } = choices;
  const isShared = pace === 'shared';
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes });
  return (
    <>
      <fieldset className="room-offers" aria-label={t('games')}>
        {offersAt(pace).map((offer) => (
          <GameCard
            key={offer.id}
            offer={{
              ...offer,
              fields: offer.fields.filter((field) => !isShared || !field.isIgnoredOnOneBoard),
            }}
            choice={choices.games[offer.id] as GameChoice}
            sources={offer.draws ? sourcesFor(offer.draws, packs, lists) : []}
            onChange={(changes) => onChange(withGame(choices, offer.id, changes))}
          />
        ))}
      </fieldset>
      <div className="room-settings">
        <div>
          <Segmented
            label={t('pace')}
            options={PACES}
            value={pace}
            onChange={(chosen) => change({ pace: chosen, limitMs: null })}
          />
          <p className="room-small-print">{PACES.find(({ value }) => value === pace)?.text}</p>
        </div>
        <Segmented<number | null>
          label={isShared ? t('beatLimit') : t('timeLimit')}
          options={[
            { value: null, label: isShared ? t('standardLimit') : t('noLimit') },
            ...(isShared ? LIMITS.slice(0, -1) : LIMITS),
          ]}
          value={pace === 'own' ? null : choices.limitMs}
          disabled={pace === 'own'}
          onChange={(limitMs) => change({ limitMs })}
        />
        {isShared ? (
          <Segmented
            label={t('wrongGuesses')}
            options={WRONG_GUESSES}
            value={choices.wrongGuesses}
            onChange={(wrongGuesses) => change({ wrongGuesses })}
          />
        ) : (
          <Switch
            label={t('allowHints')}
            checked={choices.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
      </div>
    </>
  );
}
