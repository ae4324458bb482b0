import { shutTheBoxMatchLimits, type ShutTheBoxPlayer } from '@parlour/core/shut-the-box/match';
import { Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useHost } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { defaultName } from './seating.ts';

interface SeatFieldsProps {
  readonly seat: number;
  readonly player: ShutTheBoxPlayer;
  /** The id of the message that says what is wrong with this name, if anything is. */
  readonly problemId: string | undefined;
  readonly onChange: (player: ShutTheBoxPlayer) => void;
}

export function SeatFields({ seat, player, problemId, onChange }: SeatFieldsProps): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('shut-the-box/match'));
  return (
    <div className="box-seat">
      <input
        aria-label={t('nameField', { seat: seat + 1 })}
        aria-invalid={problemId !== undefined}
        aria-describedby={problemId}
        placeholder={defaultName(host, player, seat)}
        value={player.name}
        maxLength={shutTheBoxMatchLimits.maxName}
        autoComplete="off"
        autoCapitalize="words"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => onChange({ ...player, name: event.target.value })}
      />
      <Switch
        label={t('computer')}
        aria-label={t('computerField', { seat: seat + 1 })}
        checked={player.computer}
        onChange={(computer) => onChange({ ...player, computer })}
      />
    </div>
  );
}
