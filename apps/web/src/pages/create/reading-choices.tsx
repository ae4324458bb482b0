import type { ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import {
  MAX_COLUMNS,
  SEPARATORS,
  type ListRead,
  type Reading,
} from '../../features/lists/reading/reading.ts';
import { t } from './text.ts';
import { SEPARATOR_NAMES, shorten } from './wording.ts';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] as Value)}
      >
        {options.map(([, name], at) => (
          <option key={at} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ReadingChoicesProps {
  readonly read: ListRead;
  readonly game: ListGame;
  readonly chosen: Partial<Reading>;
  readonly onChoose: (chosen: Partial<Reading>) => void;
}

/** Lets the user overrule each of the reader's choices. The options quote the list itself. */
export function ReadingChoices({ read, game, chosen, onChoose }: ReadingChoicesProps): ReactNode {
  const { reading, opening } = read;
  const body = opening.slice(reading.headings);
  const width = Math.min(MAX_COLUMNS, Math.max(2, ...opening.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, column): [number, string] => {
    const example = body.map(({ cells }) => cells[column]?.trim()).find(Boolean);
    return [
      column,
      example
        ? t('columnExample', { column: column + 1, example: shorten(example, 20) })
        : t('column', { column: column + 1 }),
    ];
  });
  const starts = opening.map(({ line, text }, at): [number, string] => [
    at,
    t('lineExample', { line, example: shorten(text, 20) }),
  ]);
  const { entryColumn, clueColumn, bracketsAreClues } = reading;
  // Choosing a column leaves the brackets as they are being read.
  const kept = { ...chosen, bracketsAreClues };

  return (
    <div className="reading-choices">
      <Choice
        label={t('splitAt')}
        options={SEPARATORS.map((separator) => [separator, SEPARATOR_NAMES[separator]] as const)}
        value={reading.separator}
        onChange={(separator) => onChoose({ separator })}
      />
      <Choice
        label={t('startFrom')}
        options={starts}
        value={reading.headings}
        onChange={(headings) => onChoose({ ...chosen, headings })}
      />
      {(read.subheadings.length > 0 || !reading.skipsSubheadings) && (
        <Choice
          label={t('subheadings')}
          options={[
            [true, t('skipThem')],
            [false, t('keepThem', { game })],
          ]}
          value={reading.skipsSubheadings}
          onChange={(skipsSubheadings) => onChoose({ ...chosen, skipsSubheadings })}
        />
      )}
      {read.brackets > 0 && (
        <Choice
          label={t('brackets')}
          options={[
            [true, t('readAsClue')],
            [false, t('keepInWord')],
          ]}
          value={bracketsAreClues}
          onChange={(value) => onChoose({ ...chosen, bracketsAreClues: value })}
        />
      )}
      {reading.separator !== 'none' && (
        <Choice<Reading['entryColumn']>
          label={t('entriesFrom', { game })}
          options={[...columns, ['all', t('everyColumn')]]}
          value={entryColumn}
          onChange={(column) => {
            // Taking entries from the clues' column swaps the two.
            const swapped = entryColumn === 'all' ? null : entryColumn;
            const other = entryColumn === 'all' ? (column === 0 ? 1 : 0) : clueColumn;
            onChoose({
              ...kept,
              entryColumn: column,
              clueColumn: column === other ? swapped : other,
            });
          }}
        />
      )}
      {reading.separator !== 'none' && entryColumn !== 'all' && (
        <Choice<Reading['clueColumn']>
          label={t('cluesFrom')}
          options={[...columns.filter(([column]) => column !== entryColumn), [null, t('noClues')]]}
          value={clueColumn}
          onChange={(column) => onChoose({ ...kept, entryColumn, clueColumn: column })}
        />
      )}
    </div>
  );
}
