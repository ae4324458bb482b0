import { nameProblem } from '@parlour/core/room';
import { Button } from '@parlour/ui';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { describeRefusal } from '../wording.ts';

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  /** Resolves to the refusal, if any. */
  readonly onSubmit: (name: string) => Promise<string | null>;
  readonly onDone: () => void;
}

/** Asks the host for a name: their own, or a player's new one. */
export function NameForm({
  label,
  action,
  initial = '',
  onSubmit,
  onDone,
}: NameFormProps): ReactNode {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  useEffect(() => field.current?.focus(), []);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const why = describeRefusal(nameProblem(name) ?? (await onSubmit(name)));
    if (why) setProblem(why);
    else onDone();
  }

  return (
    <form className="room-name-form" onSubmit={(event) => void submit(event)}>
      <label className="field">
        <span>{label}</span>
        <input
          ref={field}
          value={name}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          aria-describedby={problem && problemId}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <Button type="submit" variant="primary">
        {action}
      </Button>
      {problem && (
        <p className="room-problem" id={problemId} role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
