import type { ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import {
  MAX_COLUMNS,
  SEPARATORS,
  type ListRead,
  type Reading,
} from '../../features/lists/reading/reading.ts';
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
    return [column, `Column ${column + 1}${example ? `: ${shorten(example, 20)}` : ''}`];
  });
  const starts = opening.map(({ line, text }, at): [number, string] => [
    at,
    `Line ${line}: ${shorten(text, 20)}`,
  ]);
  const { entryColumn, clueColumn, bracketsAreClues } = reading;
  // Choosing a column leaves the brackets as they are being read.
  const kept = { ...chosen, bracketsAreClues };

  return (
    <div className="reading-choices">
      <Choice
        label="Split lines at"
        options={SEPARATORS.map((separator) => [separator, SEPARATOR_NAMES[separator]] as const)}
        value={reading.separator}
        onChange={(separator) => onChoose({ separator })}
      />
      <Choice
        label="Start from"
        options={starts}
        value={reading.headings}
        onChange={(headings) => onChoose({ ...chosen, headings })}
      />
      {(read.subheadings.length > 0 || !reading.skipsSubheadings) && (
        <Choice
          label="Headings further down"
          options={[
            [true, 'Skip them'],
            [false, `Keep them as ${game}s`],
          ]}
          value={reading.skipsSubheadings}
          onChange={(skipsSubheadings) => onChoose({ ...chosen, skipsSubheadings })}
        />
      )}
      {read.brackets > 0 && (
        <Choice
          label="Brackets after a word"
          options={[
            [true, 'Read as its clue'],
            [false, 'Keep in the word'],
          ]}
          value={bracketsAreClues}
          onChange={(value) => onChoose({ ...chosen, bracketsAreClues: value })}
        />
      )}
      {reading.separator !== 'none' && (
        <Choice<Reading['entryColumn']>
          label={`Take ${game}s from`}
          options={[...columns, ['all', 'Every column']]}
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
          label="Take clues from"
          options={[...columns.filter(([column]) => column !== entryColumn), [null, 'No clues']]}
          value={clueColumn}
          onChange={(column) => onChoose({ ...kept, entryColumn, clueColumn: column })}
        />
      )}
    </div>
  );
}
