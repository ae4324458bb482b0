import { Button, Segmented, Switch } from '@parlour/ui';
import type { ReactNode } from 'react';
import { chosenRules, type Rules } from './choices.ts';
import './dialogs.css';
import { hasProgress, store } from './store.ts';

const GOALS = ([null, 8, 14, 20, 31] as const).map((value) => ({
  value,
  label: `${value ?? 'None'}`,
}));
const PLAYERS = ([2, 3, 4] as const).map((value) => ({ value, label: `${value}` }));

/** A game that has got nowhere is dealt again at once; any other is left as it is. */
function choose(changes: Partial<Rules>): void {
  chosenRules.set(changes);
  if (!hasProgress()) store.next();
}

interface OptionProps {
  readonly label: string;
  readonly note: string;
  readonly checked: boolean;
  readonly onChange: (on: boolean) => void;
}

function Option({ note, ...control }: OptionProps): ReactNode {
  return (
    <div className="simon-option">
      <Switch {...control} aria-description={note} />
      <p className="soft" aria-hidden="true">
        {note}
      </p>
    </div>
  );
}

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { mode, goal, players, pace, forgiving, limitMs } = chosenRules.use();
  return (
    <div className="stack">
      {mode === 'add-one' && (
        <Segmented
          label="Players"
          options={PLAYERS}
          value={players}
          onChange={(to) => choose({ players: to })}
        />
      )}
      <Segmented
        label="Goal"
        className="simon-goals"
        options={GOALS}
        value={goal}
        onChange={(to) => choose({ goal: to })}
      />
      <Option
        label="Slow pace"
        note="The lights go at half speed."
        checked={pace === 'slow'}
        onChange={(on) => choose({ pace: on ? 'slow' : 'normal' })}
      />
      <Option
        label="Forgiving"
        note="A mistake replays the round, for up to three tries."
        checked={forgiving}
        onChange={(on) => choose({ forgiving: on })}
      />
      <Option
        label="Time limit"
        note="Three seconds for each press."
        checked={limitMs !== null}
        onChange={(on) => choose({ limitMs: on ? 3000 : null })}
      />
      {hasProgress() && <p>Changes apply from your next game.</p>}
      <div className="actions">
        {hasProgress() && (
          <Button
            onClick={() => {
              store.next();
              close();
            }}
          >
            New game now
          </Button>
        )}
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      </div>
    </div>
  );
}
