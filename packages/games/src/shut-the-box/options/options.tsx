import { Button, Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { useState, type ReactNode } from 'react';
import { sentences, usePreference, useRound, useSession } from '../../kit/index.ts';
import { shutTheBoxChoices, type ShutTheBoxChoices } from '../choices.ts';
import { modeId } from '../recap/mode.ts';
import { OwnSumsSwitch } from '../rule-fields/own-sums-switch.tsx';
import { CardsField, RareRuleFields } from '../rule-fields/rule-fields.tsx';
import type { ShutTheBoxScreenTypes } from '../types.ts';
import { catalogue } from '../../locales/catalogue.ts';

export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { host, store } = useSession();
  const t = host.text(catalogue('shut-the-box/options'));
  const choices = host.preference(shutTheBoxChoices);
  const chosen = usePreference(shutTheBoxChoices);
  const [opened] = useState(chosen);
  const view = useRound<ShutTheBoxScreenTypes>()?.view;
  if (!view) return null;
  const begun = view.rolls > 0;
  const differs = view.foresight ? chosen.level !== opened.level : modeId(view) !== modeId(chosen);
  const { oneDie, scoring } = shutTheBoxChoices.defaults;

  function change(rules: Partial<ShutTheBoxChoices>): void {
    choices.set({ ...rules, puzzle: view?.foresight });
    // With no roll made there is nothing to lose, so the box changes at once.
    if (!begun) store.next();
  }

  function startNow(): void {
    store.next();
    close();
  }

  return (
    <div className="stack">
      {view.foresight ? (
        <div className="box-rule-fields">
          <Segmented
            label={t('level')}
            options={
              [
                { value: 1, label: t('easy') },
                { value: 4, label: t('medium') },
                { value: 7, label: t('hard') },
              ] as const
            }
            value={chosen.level}
            onChange={(level) => change({ level })}
          />
          <p className="soft">{t('levelNote', { level: chosen.level })}</p>
        </div>
      ) : (
        <CardsField rules={chosen} onChange={change} />
      )}
      <OwnSumsSwitch />
      {!view.foresight && (
        <details
          className="box-rule-fields"
          open={opened.oneDie !== oneDie || opened.scoring !== scoring || opened.showChance}
        >
          <summary>{t('more')}</summary>
          <div className="stack">
            <RareRuleFields rules={chosen} onChange={change} />
            <Switch
              label={t('showChance')}
              checked={chosen.showChance}
              onChange={(showChance) => choices.set({ showChance })}
            />
          </div>
        </details>
      )}
      {begun && differs && (
        <p className="soft">
          {sentences(t('rulesWait'), view.status === 'playing' && t('startingEnds'))}
        </p>
      )}
      <div className="actions">
        {begun && differs && <Button onClick={startNow}>{t('startNow')}</Button>}
        <Button variant="primary" onClick={close}>
          {t('done')}
        </Button>
      </div>
    </div>
  );
}
