import type { Args, StoryContext } from '@storybook/react-vite';
import { Component, useState, type ReactElement, type ReactNode } from 'react';
import { planOf, type Plan } from './snippets/plan.ts';

function Planned({ Component: Subject, props, state, frame }: Plan): ReactNode {
  const [value, setValue] = useState<unknown>(state && props[state[0]]);
  const controlled = state && {
    [state[0]]: value,
    [state[1]]: (next: unknown) => {
      setValue(next);
      props[state[1]]?.(next);
    },
  };
  return (
    <div style={frame}>
      <Subject {...props} {...controlled} />
    </div>
  );
}

interface GuardProps {
  readonly args: Args;
  readonly children: ReactNode;
}

interface GuardState {
  readonly args?: Args;
  readonly problem?: string;
}

/** A half-typed date or list cannot be drawn. This says so, and tries again at the next change. */
class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = {};

  static getDerivedStateFromProps({ args }: GuardProps, state: GuardState): GuardState | null {
    return args === state.args ? null : { args, problem: undefined };
  }

  static getDerivedStateFromError(error: unknown): GuardState {
    return { problem: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (problem === undefined) return this.props.children;
    return (
      <p className="unfinished" role="status">
        These props cannot be drawn yet. Finish the control, or reset it. <code>{problem}</code>
      </p>
    );
  }
}

/** Draws every story. None has a `render` of its own, which its snippet would know nothing of. */
export function renderStory(args: Args, context: StoryContext): ReactElement {
  const plan = planOf({ ...context, args });
  // A prop that only gives a first value takes effect by starting afresh.
  const restartOn: string | undefined = plan.state?.[0] ?? context.parameters.restartOn;
  return (
    <Guard args={args}>
      {context.parameters.note && <p>{context.parameters.note}</p>}
      <Planned key={restartOn && JSON.stringify(args[restartOn])} {...plan} />
    </Guard>
  );
}
