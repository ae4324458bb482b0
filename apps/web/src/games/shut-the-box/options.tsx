import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { Button, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { choices } from './choices.ts';
import { RuleFields } from './rule-fields.tsx';
import { rulesName } from './rule-names.ts';
import { store } from './store.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const chosen = choices.use();
  const view = useStore(store).table?.view;
  const begun = view !== undefined && view.rolls > 0;

  function change(rules: Partial<ShutTheBoxRules>): void {
    choices.set(rules);
    // With no roll made there is nothing to lose, so the box changes at once.
    if (!begun) store.next();
  }

  function startNow(): void {
    store.next();
    close();
  }

  return (
    <div className="stack">
      <RuleFields rules={chosen} onChange={change} />
      <Switch
        label="Show the chance to win"
        checked={chosen.showChance}
        onChange={(showChance) => choices.set({ showChance })}
      />
      {begun && (
        <p className="soft">
          {view.status === 'playing'
            ? 'New rules wait for your next game. Starting now ends this one.'
            : 'New rules wait for your next game.'}
        </p>
      )}
      <div className="actions">
        {begun && (
          <Button disabled={rulesName(view) === rulesName(chosen)} onClick={startNow}>
            Start now
          </Button>
        )}
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      </div>
    </div>
  );
}
