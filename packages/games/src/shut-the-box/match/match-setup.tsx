import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { ShutTheBoxPlayer } from '@parlour/core/shut-the-box/match';
import { Button, Segmented } from '@parlour/ui';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { useSession, type Host, type RoundStore } from '../../kit/index.ts';
import { modeId, modeName } from '../recap/mode.ts';
import { OwnSumsSwitch } from '../rule-fields/own-sums-switch.tsx';
import { CardsField, RareRuleFields } from '../rule-fields/rule-fields.tsx';
import { catalogue } from '../../locales/catalogue.ts';
import './match-setup.css';
import { SeatFields } from './seat-fields.tsx';
import { chooseSeating, chosenSeating, defaultName, isBegun } from './seating.ts';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';

interface MatchSetupProps {
  readonly store: RoundStore<ShutTheBoxMatchScreenTypes>;
  /** Closes the form and shows the store's match. */
  readonly show: () => void;
}

const COUNTS = [2, 3, 4].map((value) => ({ value, label: `${value}` }));
const ROUNDS = ([1, 3, 5] as const).map((value) => ({ value, label: `${value}` }));

/** All four seats, with default names left as placeholders to type over. */
function allSeats(host: Host, players: readonly ShutTheBoxPlayer[]): ShutTheBoxPlayer[] {
  return [0, 1, 2, 3].map((seat) => {
    const player = players[seat] ?? { name: '', computer: false };
    return player.name === defaultName(host, player, seat) ? { ...player, name: '' } : player;
  });
}

export function MatchSetup({ store, show }: MatchSetupProps): ReactNode {
  const { host, confirmDiscard } = useSession();
  const t = host.text(catalogue('shut-the-box/match'));
  const [last] = useState(() => chosenSeating(host));
  const [seats, setSeats] = useState(() => allSeats(host, last.players));
  const [count, setCount] = useState(last.players.length);
  const [rounds, setRounds] = useState(last.rounds);
  const [rules, setRules] = useState<ShutTheBoxRules>(last);
  const [submitted, setSubmitted] = useState(false);
  const problemId = useId();
  const status = useStore(store, ({ round }) => round && isBegun(round.view) && round.view.status);
  const underWay = status === 'playing';

  const players = seats.slice(0, count).map((player, seat) => ({
    ...player,
    name: player.name.trim() || defaultName(host, player, seat),
  }));
  const names = players.map(({ name }) => name);
  const repeated = names.find((name, seat) => names.indexOf(name) < seat);
  const problem = submitted ? repeated : undefined;

  const changeRules = (changes: Partial<ShutTheBoxRules>): void =>
    setRules({ ...rules, ...changes });

  function start(): void {
    chooseSeating(host, { ...rules, players, rounds });
    store.next();
    show();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (repeated !== undefined) return;
    if (!underWay) return start();
    // The session may be the solo game's, which knows nothing of the match that would be lost.
    confirmDiscard(start, {
      title: t('discardTitle'),
      leaveLabel: t('discardLeave'),
      always: true,
    });
  }

  return (
    <form className="box-setup stack" onSubmit={submit}>
      {status ? (
        <div className="box-setup-resume">
          <p>{underWay ? t('underWay') : t('finished')}</p>
          <Button variant={underWay ? 'primary' : 'secondary'} onClick={show}>
            {underWay ? t('resume') : t('seeResult')}
          </Button>
        </div>
      ) : (
        <p>{t('intro')}</p>
      )}
      <div className="box-setup-counts">
        <Segmented label={t('players')} options={COUNTS} value={count} onChange={setCount} />
        <Segmented label={t('rounds')} options={ROUNDS} value={rounds} onChange={setRounds} />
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
            {t('sameName', { name: problem })}
          </p>
        )}
      </div>
      <OwnSumsSwitch />
      <details className="box-rule-fields">
        <summary>{t('rules', { rules: modeName(modeId(rules), host) })}</summary>
        <div className="stack">
          <CardsField rules={rules} onChange={changeRules} />
          <RareRuleFields rules={rules} onChange={changeRules} />
        </div>
      </details>
      <Button type="submit" variant={underWay ? 'secondary' : 'primary'}>
        {t('start')}
      </Button>
    </form>
  );
}
