import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { ShutTheBoxPlayer } from '@parlour/core/shut-the-box/match';
import { Button, Segmented } from '@parlour/ui';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { isUnderWay } from '../../../storage/under-way.ts';
import { choices } from '../choices.ts';
import { RuleFields } from '../rule-fields.tsx';
import { rulesName } from '../rule-names.ts';
import './match-setup.css';
import { SeatFields, standInName } from './seat-fields.tsx';
import { chosenSeating } from './seating.ts';
import { matchStore, startMatch } from './store.ts';

const COUNTS = [2, 3, 4].map((value) => ({ value, label: `${value}` }));
const ROUNDS = ([1, 3, 5] as const).map((value) => ({ value, label: `${value}` }));

/** All four seats as last time, with stand-in names left as placeholders to type over. */
function lastSeats(): ShutTheBoxPlayer[] {
  return [0, 1, 2, 3].map((seat) => {
    const player = chosenSeating().players[seat] ?? { name: '', computer: false };
    return player.name === standInName(player, seat) ? { ...player, name: '' } : player;
  });
}

export function MatchSetup({ close }: { readonly close: () => void }): ReactNode {
  const [seats, setSeats] = useState(lastSeats);
  const [count, setCount] = useState(chosenSeating().players.length);
  const [rounds, setRounds] = useState(chosenSeating().rounds);
  const [rules, setRules] = useState<ShutTheBoxRules>(chosenSeating);
  const [underWay] = useState(() => isUnderWay(matchStore.game.id, { kind: 'free' }));
  const [submitted, setSubmitted] = useState(false);
  const problemId = useId();

  const players = seats
    .slice(0, count)
    .map((player, seat) => ({ ...player, name: player.name.trim() || standInName(player, seat) }));
  const names = players.map(({ name }) => name);
  const repeated = names.find((name, seat) => names.indexOf(name) < seat);
  const problem = submitted ? repeated : undefined;

  function show(): void {
    choices.set({ match: true });
    close();
  }

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (repeated !== undefined) return;
    startMatch({ ...rules, players, rounds });
    show();
  }

  return (
    <form className="box-setup stack" onSubmit={start}>
      {underWay ? (
        <div className="box-setup-resume">
          <p>A match is under way. Starting another will end it.</p>
          <Button variant="primary" onClick={show}>
            Resume match
          </Button>
        </div>
      ) : (
        <p>Everyone plays a box in each round, and the lowest total wins.</p>
      )}
      <div className="box-setup-counts">
        <Segmented label="Players" options={COUNTS} value={count} onChange={setCount} />
        <Segmented label="Rounds" options={ROUNDS} value={rounds} onChange={setRounds} />
      </div>
      <div className="box-seats">
        {seats.slice(0, count).map((player, seat) => (
          <SeatFields
            key={seat}
            seat={seat}
            player={player}
            problemId={names[seat] === problem ? problemId : undefined}
            onChange={(changed) => setSeats(seats.map((old, at) => (at === seat ? changed : old)))}
          />
        ))}
        {problem !== undefined && (
          <p id={problemId} role="alert">
            {`Two players are called “${problem}”. Give each a different name.`}
          </p>
        )}
      </div>
      <details>
        <summary>{`Rules: ${rulesName(rules)}`}</summary>
        <RuleFields rules={rules} onChange={(changes) => setRules({ ...rules, ...changes })} />
      </details>
      <Button type="submit" variant={underWay ? 'secondary' : 'primary'}>
        Start match
      </Button>
    </form>
  );
}
