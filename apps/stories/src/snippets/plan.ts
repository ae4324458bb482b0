import type { Args, StoryContext } from '@storybook/react-vite';
import type { ComponentType, CSSProperties } from 'react';

/** The parameters by which a story says more than its args can. */
interface StoryParameters {
  /** A component written for the story, shown in place of the library's, and its file's text. */
  readonly example?: { readonly component: ComponentType<Args>; readonly source: string };
  /** A controlled prop, and the callback that sets it: `{ checked: 'onChange' }`. */
  readonly state?: Readonly<Record<string, string>>;
  /** The most width to give it. */
  readonly width?: string;
  readonly controls?: { readonly include?: readonly string[] };
}

/** What a story shows. The canvas and the snippet are both made from this, so they agree. */
export interface Plan {
  readonly Component: ComponentType<Args>;
  readonly source: string | undefined;
  readonly props: Args;
  readonly state: readonly [prop: string, callback: string] | undefined;
  /** The style of a `<div>` around it. */
  readonly frame: CSSProperties | undefined;
}

export function planOf({ component, args, parameters }: StoryContext): Plan {
  const { example, state = {}, width, controls } = parameters as StoryParameters;
  // An example takes only the args that its story has controls for.
  const taken = Object.entries(args).filter(
    ([name]) => !example || controls?.include?.includes(name),
  );
  return {
    Component: example?.component ?? (component as ComponentType<Args>),
    source: example?.source,
    props: Object.fromEntries(taken),
    state: Object.entries(state)[0],
    frame: args.fill ? { height: '85vh' } : width ? { maxWidth: width } : undefined,
  };
}
