import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { SEPARATORS } from '../../features/lists/reading/reading.ts';
import { Choice } from '../../shell/choice.tsx';
import { withSeparator, type ReadingProps } from './questions.tsx';
import { portalText } from '../../shell/text.ts';
import { SEPARATOR_NAMES } from './wording.ts';

const t = portalText('pages/create');

/** The choices that the table has no control for. */
export function ReadingChoices({
  read: { reading },
  game,
  chosen,
  onChoose,
}: ReadingProps): ReactNode {
  const isRun = reading.entryColumn === 'all';
  const other = isRun
    ? { entryColumn: 0, clueColumn: 1 }
    : ({ entryColumn: 'all', clueColumn: null } as const);
  return (
    <div className="reading-choices">
      <Choice
        label={t('splitAt')}
        options={SEPARATORS.map((separator) => [separator, SEPARATOR_NAMES[separator]] as const)}
        value={reading.separator}
        onChange={(separator) => onChoose(withSeparator(chosen, separator))}
      />
      <label className="create-check">
        <input type="checkbox" checked={isRun} onChange={() => onChoose({ ...chosen, ...other })} />
        {t('everyPart', { game })}
      </label>
      <Button onClick={() => onChoose({})}>{t('undoReading')}</Button>
    </div>
  );
}
