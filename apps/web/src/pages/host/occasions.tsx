import type { RoomPace } from '@parlour/core/room';
import { Button, Segmented } from '@parlour/ui';
import { GraduationCap, PartyPopper, Timer } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { List } from '../../features/lists/list.ts';
import { portalText } from '../../shell/text.ts';
import { defaultChoices, lessonChoices, partyChoices, type Choices } from './choices.ts';

const t = portalText('rooms');

interface OccasionProps {
  readonly icon: ReactNode;
  readonly accent: string;
  readonly name: string;
  readonly text: string;
  readonly disabled: boolean;
  readonly onOpen: () => void;
  readonly children?: ReactNode;
}

function Occasion({
  icon,
  accent,
  name,
  text,
  disabled,
  onOpen,
  children,
}: OccasionProps): ReactNode {
  const textId = useId();
  return (
    <div className="room-occasion" data-parlour-accent={accent}>
      <Button variant="primary" disabled={disabled} aria-describedby={textId} onClick={onOpen}>
        {icon}
        <span>{name}</span>
      </Button>
      <p id={textId}>{text}</p>
      {children}
    </div>
  );
}

const LESSON_PACES: readonly { value: RoomPace; label: string }[] = [
  { value: 'own', label: t('lessonOwn') },
  { value: 'shared', label: t('lessonBee') },
];

interface OccasionsProps {
  /** The host's lists, the latest first. */
  readonly lists: readonly List[];
  readonly disabled: boolean;
  readonly onOpen: (choices: Choices) => void;
}

/** The three kinds of room, each one tap from its lobby. */
export function Occasions({ lists, disabled, onOpen }: OccasionsProps): ReactNode {
  const [pace, setPace] = useState<RoomPace>('own');
  const [chosenId, setChosenId] = useState<string>();
  const listId = chosenId ?? lists[0]?.id ?? '';
  return (
    <div className="room-occasions">
      <Occasion
        icon={<PartyPopper />}
        accent="yellow"
        name={t('party')}
        text={t('partyText')}
        disabled={disabled}
        onOpen={() => onOpen(partyChoices())}
      />
      <Occasion
        icon={<Timer />}
        accent="blue"
        name={t('race')}
        text={t('raceText')}
        disabled={disabled}
        onOpen={() => onOpen(defaultChoices())}
      />
      <Occasion
        icon={<GraduationCap />}
        accent="green"
        name={t('lesson')}
        text={t('lessonText')}
        disabled={disabled}
        onOpen={() =>
          onOpen(
            lessonChoices(
              lists.find(({ id }) => id === listId),
              pace,
            ),
          )
        }
      >
        <Segmented
          label={t('lessonPace')}
          hideLabel
          options={LESSON_PACES}
          value={pace}
          disabled={disabled}
          onChange={setPace}
        />
        {lists.length > 0 && (
          <label className="field">
            <span className="pl-visually-hidden">{t('lessonList')}</span>
            <select value={listId} onChange={({ target }) => setChosenId(target.value)}>
              {lists.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value="">{t('everyPack')}</option>
            </select>
          </label>
        )}
      </Occasion>
    </div>
  );
}
