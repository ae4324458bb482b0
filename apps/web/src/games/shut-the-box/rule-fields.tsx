import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import './rule-fields.css';

interface RuleFieldsProps {
  readonly rules: ShutTheBoxRules;
  readonly onChange: (changes: Partial<ShutTheBoxRules>) => void;
}

const TILES = ([9, 10, 12] as const).map((value) => ({ value, label: `${value}` }));

const ONE_DIE = [
  { value: 'low-total', label: 'If low', note: 'One die once the open cards total 6 or less.' },
  { value: 'high-shut', label: 'By choice', note: 'One die or two once all above 6 are shut.' },
  { value: 'never', label: 'Never', note: 'Two dice to the very end.' },
] as const;

const SCORING = [
  { value: 'golf', label: 'Golf', note: 'Add them: 1, 2 and 5 score 8.' },
  { value: 'missionary', label: 'Missionary', note: 'Count them: 1, 2 and 5 score 3.' },
  { value: 'digital', label: 'Digital', note: 'Read them: 1, 2 and 5 score 125.' },
] as const;

/** The house rules, for a solo game or a match. */
export function RuleFields({ rules, onChange }: RuleFieldsProps): ReactNode {
  return (
    <div className="box-rule-fields stack">
      <Segmented
        label="Cards"
        options={TILES}
        value={rules.tiles}
        onChange={(tiles) => onChange({ tiles })}
      />
      <div>
        <Segmented
          label="Roll one die"
          options={ONE_DIE}
          value={rules.oneDie}
          onChange={(oneDie) => onChange({ oneDie })}
        />
        <p className="soft">{ONE_DIE.find(({ value }) => value === rules.oneDie)?.note}</p>
      </div>
      <div>
        <Segmented
          label="Scoring the open cards"
          options={SCORING}
          value={rules.scoring}
          onChange={(scoring) => onChange({ scoring })}
        />
        <p className="soft">{SCORING.find(({ value }) => value === rules.scoring)?.note}</p>
      </div>
    </div>
  );
}
