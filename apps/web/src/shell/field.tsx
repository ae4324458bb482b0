import type { ComponentProps, ReactNode } from 'react';
import './field.css';

interface FieldProps extends ComponentProps<'input'> {
  readonly label: ReactNode;
}

/** A labelled `<input>`. Devices are often shared, so by default it suggests nothing typed before. */
export function Field({ label, ...input }: FieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} />
    </label>
  );
}
