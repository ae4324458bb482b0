import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { Button, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import type { ReactNode } from 'react';
import { sentences, usePreference, useRound, useSession } from '../../kit/index.ts';
import { shutTheBoxChoices } from '../choices.ts';
import { modeId } from '../recap/mode.ts';
import { RuleFields } from '../rule-fields/rule-fields.tsx';
import type { ShutTheBoxScreenTypes } from '../types.ts';
import { optionsCatalogue } from './catalogue.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { host, store } = useSession();
  const t = host.text(optionsCatalogue);
  const choices = host.preference(shutTheBoxChoices);
  const chosen = usePreference(shutTheBoxChoices);
  const view = useRound<ShutTheBoxScreenTypes>()?.view;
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
        label={t('showChance')}
        checked={chosen.showChance}
        onChange={(showChance) => choices.set({ showChance })}
      />
      {begun && (
        <p className="soft">
          {sentences(t('rulesWait'), view.status === 'playing' && t('startingEnds'))}
        </p>
      )}
      <div className="actions">
        {begun && (
          <Button disabled={modeId(view) === modeId(chosen)} onClick={startNow}>
            {t('startNow')}
          </Button>
        )}
        <Button variant="primary" onClick={close}>
          {t('done')}
        </Button>
      </div>
    </div>
  );
}
