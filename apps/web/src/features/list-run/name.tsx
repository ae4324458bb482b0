import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useState, type FormEvent, type ReactNode } from 'react';
import '../../shell/field.css';
import { MAX_NAME } from '../lists/list.ts';
import type { Run } from './run.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('list-run');

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ value, onChange }: NameFieldProps): ReactNode {
  return (
    <label className="field">
      <span>{t('yourName')}</span>
      <input
        value={value}
        dir="auto"
        maxLength={MAX_NAME}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

/** Asks who is playing. Someone who closes it can give their name in the summary. */
export function NameDialog({ run }: { readonly run: Run }): ReactNode {
  const [open, setOpen] = useState(true);
  const [name, setName] = useState('');
  const { game, entries } = run.list;

  function start(event: FormEvent): void {
    event.preventDefault();
    if (name.trim()) run.setPlayer(name.trim());
  }

  return (
    <GameDialog
      open={open}
      title={run.list.name}
      className="list-summary"
      onClose={() => setOpen(false)}
    >
      <form className="stack" onSubmit={start}>
        <p className="soft">{t('welcome', { game, count: entries.length })}</p>
        <NameField value={name} onChange={setName} />
        <Button type="submit" variant="primary" disabled={!name.trim()}>
          {t('start')}
        </Button>
      </form>
    </GameDialog>
  );
}
