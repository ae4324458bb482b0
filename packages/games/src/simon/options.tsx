import { Button, Segmented, Switch } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { usePreference, useSession } from '../kit/index.ts';
import { useKeepsRound } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, type Rules } from './choices.ts';

const GOALS = [null, 8, 14, 20, 31] as const;
const PLAYERS = [2, 3, 4] as const;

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
  const { host, store } = useSession();
  const t = host.text(catalogue('simon/options'));
  const { mode, goal, players, pace, forgiving, limitMs } = usePreference(choicesSpec);
  const stays = useKeepsRound();
  // Open if one of its rules is on, so that the player sees it.
  const [startsOpen] = useState(forgiving || limitMs !== null);

  function choose(changes: Partial<Rules>): void {
    host.preference(choicesSpec).set(changes);
    if (!stays) store.next();
  }

  function startAgain(): void {
    store.next();
    close();
  }

  return (
    <div className="stack">
      {mode === 'add-one' && (
        <Segmented
          label={t('players')}
          options={PLAYERS.map((value) => ({ value, label: t.number(value) }))}
          value={players}
          onChange={(to) => choose({ players: to })}
        />
      )}
      <Segmented
        label={t('goal')}
        className="simon-goals"
        options={GOALS.map((value) => ({ value, label: value ? t.number(value) : t('noGoal') }))}
        value={goal}
        onChange={(to) => choose({ goal: to })}
      />
      <Option
        label={t('slow')}
        note={t('slowNote')}
        checked={pace === 'slow'}
        onChange={(on) => choose({ pace: on ? 'slow' : 'normal' })}
      />
      <details className="simon-more" open={startsOpen}>
        <summary>{t('more')}</summary>
        <div className="stack">
          <Option
            label={t('forgiving')}
            note={t('forgivingNote')}
            checked={forgiving}
            onChange={(on) => choose({ forgiving: on })}
          />
          <Option
            label={t('limit')}
            note={t('limitNote')}
            checked={limitMs !== null}
            onChange={(on) => choose({ limitMs: on ? 3000 : null })}
          />
        </div>
      </details>
      {stays && <p>{t('fromNextGame')}</p>}
      <div className="actions">
        {stays && <Button onClick={startAgain}>{t('newGame')}</Button>}
        <Button variant="primary" onClick={close}>
          {t('done')}
        </Button>
      </div>
    </div>
  );
}
