import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import {
  isSameName,
  shutTheBoxMatch,
  shutTheBoxMatchLimits,
  type ShutTheBoxMatchDeal,
  type ShutTheBoxMatchView,
  type ShutTheBoxPlayer,
} from '@parlour/core/shut-the-box/match';
import { Button, Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import {
  useHost,
  useSession,
  type Host,
  type PreferenceSpec,
  type RoundStore,
} from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { RULE_VALUES, rulesOf } from '../choices.ts';
import { modeId, modeName } from '../names.ts';
import { CardsField, OwnSumsSwitch, RareRuleFields } from '../options.tsx';
import type { ShutTheBoxMatchScreenTypes } from '../types.ts';
import './setup.css';

type Seating = Omit<ShutTheBoxMatchDeal, 'seed'>;

const repeatedName = (names: readonly string[]): string | undefined =>
  names.find((name, seat) => names.slice(0, seat).some((other) => isSameName(other, name)));

const defaultDeal = shutTheBoxMatch.deal('', { rounds: 3 });

const seatingOf = (plan: Seating): Seating => ({
  players: plan.players.map(({ name, computer }) => ({ name, computer })),
  rounds: plan.rounds,
  ...rulesOf(plan),
});

/** Who played the last match, for how long and by what rules. The solo game has rules of its own. */
const seatingSpec: PreferenceSpec<Seating> = {
  kind: 'choices',
  game: shutTheBoxMatch.id,
  defaults: seatingOf(defaultDeal),
  allowed: {
    ...RULE_VALUES,
    players(players) {
      const names = shutTheBoxMatch
        .parseDeal({ ...defaultDeal, players })
        ?.players.map(({ name }) => name);
      return names !== undefined && repeatedName(names) === undefined;
    },
    rounds: [1, 3, 5],
  },
};

/** What a seat is called when no name is typed. */
function defaultName(host: Host, { computer }: ShutTheBoxPlayer, seat: number): string {
  const t = host.text(catalogue('shut-the-box/match'));
  return computer ? t('robotName', { seat: seat + 1 }) : t('playerName', { seat: seat + 1 });
}

export function chosenSeating(host: Host): Seating {
  const stored = host.preference(seatingSpec).get();
  if (stored.players !== seatingSpec.defaults.players) return seatingOf(stored);
  // Core's default names are English, so they are replaced with names in the player's language.
  const players = stored.players.map((player, seat) => ({
    ...player,
    name: defaultName(host, player, seat),
  }));
  return seatingOf({ ...stored, players });
}

export function chooseSeating(host: Host, plan: Seating): void {
  host.preference(seatingSpec).set(seatingOf(plan));
}

/** Whether anyone has rolled yet. */
export function isBegun({ round, seat, box }: ShutTheBoxMatchView): boolean {
  return round > 1 || seat > 0 || box.rolls > 0;
}

interface SeatFieldsProps {
  readonly seat: number;
  readonly player: ShutTheBoxPlayer;
  /** The id of the message that says what is wrong with this name, if anything is. */
  readonly problemId: string | undefined;
  readonly onChange: (player: ShutTheBoxPlayer) => void;
}

function SeatFields({ seat, player, problemId, onChange }: SeatFieldsProps): ReactNode {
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
  const repeated = repeatedName(names);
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
