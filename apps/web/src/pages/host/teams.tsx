// What makes a room on one board fair for a mixed table: teams, and a helping hand.
import type { RoomPlayerView } from '@parlour/core/room';
import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Gamepad2, HandHelping } from 'lucide-react';
import type { ReactNode } from 'react';
import { teamName } from '../../features/rooms/beat-wording.ts';
import { Players } from '../../features/rooms/players.tsx';
import { useSend, useView } from '../../features/rooms/visit.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const COUNTS = [0, 2, 3, 4, 5, 6].map((value) => ({
  value,
  label: value === 0 ? t('noTeams') : t.number(value),
}));

export function TeamCount(): ReactNode {
  const { shared } = useView();
  const send = useSend();
  return (
    shared && (
      <Segmented
        label={t('teams')}
        options={COUNTS}
        value={shared.teams.length}
        onChange={(count) => send({ type: 'teams', count })}
      />
    )
  );
}

/** Everyone in the lobby, under their team's name if there are teams. */
export function PlayersByTeam(): ReactNode {
  const teams = useView().shared?.teams ?? [];
  if (teams.length === 0) return <Players />;
  return (
    <div className="room-teams">
      {teams.map(({ team }) => (
        <section key={team} aria-label={teamName(team)}>
          <h2>{teamName(team)}</h2>
          <Players team={team} />
        </section>
      ))}
    </div>
  );
}

export function SeatSettings({ player }: { readonly player: RoomPlayerView }): ReactNode {
  const { shared, you } = useView();
  const send = useSend();
  const { id, name, team, hand = false, steers = false, left } = player;
  if (!shared || left) return null;
  return (
    <div className="room-seat field">
      <Button
        variant={hand ? 'primary' : 'secondary'}
        aria-label={t('handFor', { name })}
        aria-pressed={hand}
        onClick={() => send({ type: 'hand', player: id, on: !hand })}
      >
        <HandHelping size={18} />
        <span>{t('hand')}</span>
      </Button>
      {id !== you?.id && (
        <Button
          variant={steers ? 'primary' : 'secondary'}
          aria-label={t('steersWho', { name })}
          aria-pressed={steers}
          onClick={() => send({ type: 'steer', player: id, on: !steers })}
        >
          <Gamepad2 size={18} />
          <span>{t('steers')}</span>
        </Button>
      )}
      {team && (
        <select
          aria-label={t('teamOf', { name })}
          value={team}
          onChange={({ target }) => send({ type: 'team', player: id, team: Number(target.value) })}
        >
          {shared.teams.map((each) => (
            <option key={each.team} value={each.team}>
              {teamName(each.team)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
