import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { useText } from '../../kit/index.ts';
import { RULE_VALUES } from '../choices.ts';
import { catalogue } from '../../locales/catalogue.ts';
import './rule-fields.css';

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
