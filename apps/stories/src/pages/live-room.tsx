import { Game, type GameDefinition } from '@parlour/games/kit';
import { createRoomRoundStore } from '@parlour/games/room';
import { Button } from '@parlour/ui';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { openLocalRoom, type LocalConnection } from './local-room.ts';

interface LiveRoomProps {
  readonly definition: GameDefinition;
}

interface Seat {
  readonly name: string;
  readonly connection: LocalConnection;
}

function startRoom({ game }: GameDefinition): { host: LocalConnection; seats: Seat[] } {
  const connect = openLocalRoom(game);
  const host = connect('host');
  const seats = ['Ann', 'Bob'].map((name) => ({ name, connection: connect(name) }));
  for (const { name, connection } of seats) void connection.send({ type: 'join', name });
  void host.send({ type: 'start' });
  return { host, seats };
}

function Player({ definition, name, connection }: LiveRoomProps & Seat): ReactNode {
  const [store] = useState(() => createRoomRoundStore(definition, { connection, round: 0 }));
  useEffect(() => store.follow(), [store]);
  const { round } = useSyncExternalStore(store.subscribe, store.getState);
  return (
    <section aria-label={`${name}’s screen`}>
      <p>
        {name}’s screen: {round?.view.status}
      </p>
      <Game definition={definition} store={store} />
    </section>
  );
}

function Room({ definition }: LiveRoomProps): ReactNode {
  const [{ host, seats }] = useState(() => startRoom(definition));
  const { view } = useSyncExternalStore(host.subscribe, host.getState);
  const standings = view?.players.map(({ name, finished, points }) =>
    view.phase === 'playing'
      ? `${name} ${finished ? 'has finished' : 'is playing'}.`
      : `${name} has ${points} points.`,
  );
  return (
    <>
      {seats.map((seat) => (
        <Player key={seat.name} definition={definition} {...seat} />
      ))}
      <output aria-label="The host’s screen">{standings?.join(' ')}</output>
    </>
  );
}

/** Two players' screens and what the host is told, side by side. */
export function LiveRoom({ definition }: LiveRoomProps): ReactNode {
  const [opened, setOpened] = useState(0);
  return (
    <div className="live-room">
      <Room key={opened} definition={definition} />
      <Button onClick={() => setOpened(opened + 1)}>New room</Button>
    </div>
  );
}
