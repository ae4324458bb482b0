import { shutTheBoxMatchLimits, type ShutTheBoxPlayer } from '@parlour/core/shut-the-box/match';
import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';

interface SeatFieldsProps {
  readonly seat: number;
  readonly player: ShutTheBoxPlayer;
  /** The id of the message that says what is wrong with this name, if anything is. */
  readonly problemId: string | undefined;
  readonly onChange: (player: ShutTheBoxPlayer) => void;
}

/** What a seat is called when no name is typed. */
export function standInName({ computer }: ShutTheBoxPlayer, seat: number): string {
  return `${computer ? 'Robot' : 'Player'} ${seat + 1}`;
}

export function SeatFields({ seat, player, problemId, onChange }: SeatFieldsProps): ReactNode {
  return (
    <div className="box-seat">
      <input
        aria-label={`Name of player ${seat + 1}`}
        aria-invalid={problemId !== undefined}
        aria-describedby={problemId}
        placeholder={standInName(player, seat)}
        value={player.name}
        maxLength={shutTheBoxMatchLimits.maxName}
        autoComplete="off"
        autoCapitalize="words"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => onChange({ ...player, name: event.target.value })}
      />
      <Switch
        label="Computer"
        aria-label={`Computer, player ${seat + 1}`}
        checked={player.computer}
        onChange={(computer) => onChange({ ...player, computer })}
      />
    </div>
  );
}
