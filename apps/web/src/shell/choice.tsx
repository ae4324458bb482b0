import type { ReactNode } from 'react';
import './field.css';

interface ChoiceProps<Value> {
  readonly label: string;
  /** Each value with its name, any group's name, and any language of its own. Keep a group together. */
  readonly options: readonly (readonly [
    value: Value,
    name: string,
    group?: string,
    lang?: string,
  ])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A labelled `<select>`, for values of any type. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const groups = [...new Set(options.map(([, , group]) => group))];
  const optionsOf = (wanted: string | undefined): ReactNode =>
    options.map(
      ([, name, group, lang], at) =>
        group === wanted && (
          <option key={at} value={at} lang={lang}>
            {name}
          </option>
        ),
    );
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ target }) => onChange(options[Number(target.value)]?.[0] as Value)}
      >
        {groups.map((group) =>
          group === undefined ? (
            optionsOf(group)
          ) : (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ),
        )}
      </select>
    </label>
  );
}
