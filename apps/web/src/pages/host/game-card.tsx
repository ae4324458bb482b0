import { roomLimits } from '@parlour/core/room';
import { Button } from '@parlour/ui';
import { Minus, Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { entries, type GameId } from '../../catalog/games.ts';
import { miniatures } from '../../catalog/miniatures.tsx';
import { traitsOf } from '../../features/rooms/games.ts';
import { Tiles } from '../../features/rooms/scene.tsx';
import { portalText } from '../../shell/text.ts';
import type { GameChoice, Offer } from './choices.ts';
import { isOwn, type Source } from './plan.ts';

const t = portalText('rooms');

interface PictureProps {
  readonly game: string;
  /** During a round no letters are shown, since they would be taken for the puzzle. */
  readonly isInPlay?: boolean;
}

/** A game's still picture, which is of no round in particular. */
export function Picture({ game, isInPlay = false }: PictureProps): ReactNode {
  const Miniature = isInPlay && traitsOf(game).hasLetters ? null : miniatures[game as GameId];
  return (
    <div className="room-picture" inert aria-hidden="true">
      {Miniature ? <Miniature /> : <Tiles text={isInPlay ? '???' : 'abc'} />}
    </div>
  );
}

interface GameCardProps {
  readonly offer: Offer;
  readonly choice: GameChoice;
  readonly sources: readonly Source[];
  readonly onChange: (changes: Partial<GameChoice>) => void;
}

function SourceField({ choice, sources, onChange }: Omit<GameCardProps, 'offer'>): ReactNode {
  const options = (areOwn: boolean): ReactNode[] =>
    sources
      .filter((source) => isOwn(source) === areOwn)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  function choose(id: string): void {
    const list = sources.find((source) => source.id === id && isOwn(source));
    onChange({
      source: id,
      ...(list && { rounds: Math.min(list.entries.length, roomLimits.rounds) }),
    });
  }
  return (
    <label className="field">
      <span>{t('from')}</span>
      <select value={choice.source} onChange={(event) => choose(event.target.value)}>
        {options(false).length > 0 ? options(false) : <option value="">{t('everyPack')}</option>}
        {options(true).length > 0 && <optgroup label={t('yourLists')}>{options(true)}</optgroup>}
      </select>
    </label>
  );
}

/** How many rounds of one game there will be, and of what kind. */
export function GameCard({ offer, choice, sources, onChange }: GameCardProps): ReactNode {
  const { name, accent } = entries[offer.id];
  const { rounds, options } = choice;
  const heading = useId();
  const setRounds = (count: number): void =>
    onChange({ rounds: Math.max(0, Math.min(roomLimits.rounds, Math.floor(count) || 0)) });
  return (
    <div
      className="room-offer"
      role="group"
      aria-labelledby={heading}
      data-parlour-accent={accent}
      data-off={rounds === 0 || undefined}
    >
      <Picture game={offer.id} />
      <h2 id={heading}>{name}</h2>
      <div className="room-count field">
        <Button
          shape="icon"
          repeatable
          aria-label={t('fewer', { game: name })}
          aria-disabled={rounds === 0}
          onClick={() => setRounds(rounds - 1)}
        >
          <Minus size={18} />
        </Button>
        <input
          inputMode="numeric"
          aria-label={offer.countsWords ? t('wordsToSpell') : t('roundsOf', { game: name })}
          value={rounds}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setRounds(Number(event.target.value))}
        />
        <Button
          shape="icon"
          repeatable
          aria-label={t('oneMore', { game: name })}
          onClick={() => setRounds(rounds + 1)}
        >
          <Plus size={18} />
        </Button>
      </div>
      {rounds > 0 && (
        <div className="room-offer-fields">
          {offer.draws && <SourceField choice={choice} sources={sources} onChange={onChange} />}
          {offer.fields.map(({ name: field, label, values }) => (
            <label className="field" key={field}>
              <span>{label}</span>
              <select
                value={String(options[field])}
                onChange={({ target }) =>
                  onChange({
                    options: { ...options, [field]: values[target.selectedIndex]?.[0] ?? '' },
                  })
                }
              >
                {values.map(([value, text]) => (
                  <option key={text} value={String(value)}>
                    {text}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
