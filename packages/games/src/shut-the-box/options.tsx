import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { Button, Segmented, Switch } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/switch.css';
import { useId, useState, type ReactNode } from 'react';
import { sentences, useHost, usePreference, useRound, useSession, useText } from '../kit/index.ts';
import { useKeepsRound } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import {
  RULE_VALUES,
  shutTheBoxAids,
  shutTheBoxChoices,
  type ShutTheBoxChoices,
} from './choices.ts';
import { modeId } from './names.ts';
import './options.css';
import type { ShutTheBoxScreenTypes } from './types.ts';

interface RuleFieldsProps {
  readonly rules: ShutTheBoxRules;
  readonly onChange: (changes: Partial<ShutTheBoxRules>) => void;
}

export function CardsField({ rules, onChange }: RuleFieldsProps): ReactNode {
  const t = useText(catalogue('shut-the-box/rule-fields'));
  return (
    <Segmented
      label={t('cards')}
      options={RULE_VALUES.tiles.map((value) => ({ value, label: t.number(value) }))}
      value={rules.tiles}
      onChange={(tiles) => onChange({ tiles })}
    />
  );
}

/** The house rules that few players change, for a solo game or a match. */
export function RareRuleFields({ rules, onChange }: RuleFieldsProps): ReactNode {
  const t = useText(catalogue('shut-the-box/rule-fields'));
  const oneDieRules = [
    { value: 'low-total', label: t('lowTotal'), note: t('lowTotalNote') },
    { value: 'high-shut', label: t('highShut'), note: t('highShutNote') },
    { value: 'never', label: t('never'), note: t('neverNote') },
  ] as const;
  const scorings = [
    { value: 'golf', label: t('golf'), note: t('golfNote') },
    { value: 'missionary', label: t('missionary'), note: t('missionaryNote') },
    { value: 'digital', label: t('digital'), note: t('digitalNote') },
  ] as const;

  return (
    <div className="box-rule-fields stack">
      <div>
        <Segmented
          label={t('oneDie')}
          options={oneDieRules}
          value={rules.oneDie}
          onChange={(oneDie) => onChange({ oneDie })}
        />
        <p className="soft">{oneDieRules.find(({ value }) => value === rules.oneDie)?.note}</p>
      </div>
      <div>
        <Segmented
          label={t('scoring')}
          options={scorings}
          value={rules.scoring}
          onChange={(scoring) => onChange({ scoring })}
        />
        <p className="soft">{scorings.find(({ value }) => value === rules.scoring)?.note}</p>
      </div>
    </div>
  );
}

/** "I do the sums", which applies at once. */
export function OwnSumsSwitch(): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('shut-the-box/rule-fields'));
  const noteId = useId();
  return (
    <div className="box-rule-fields">
      <Switch
        label={t('ownSums')}
        aria-describedby={noteId}
        checked={usePreference(shutTheBoxAids).ownSums}
        onChange={(ownSums) => host.preference(shutTheBoxAids).set({ ownSums })}
      />
      <p id={noteId} className="soft">
        {t('ownSumsNote')}
      </p>
    </div>
  );
}

/** The solo game's options. The fields above are shared with the form that sets up a match. */
export function Options({ close }: { readonly close: () => void }): ReactNode {
  const { host, store } = useSession();
  const t = host.text(catalogue('shut-the-box/options'));
  const choices = host.preference(shutTheBoxChoices);
  const chosen = usePreference(shutTheBoxChoices);
  const [opened] = useState(chosen);
  const view = useRound<ShutTheBoxScreenTypes>()?.view;
  const begun = useKeepsRound();
  if (!view) return null;
  const differs = view.foresight ? chosen.level !== opened.level : modeId(view) !== modeId(chosen);
  const { oneDie, scoring } = shutTheBoxChoices.defaults;

  function change(rules: Partial<ShutTheBoxChoices>): void {
    choices.set({ ...rules, puzzle: view?.foresight });
    // With nothing to lose, the box changes at once.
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
