import { Source } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

interface ExampleProps {
  readonly of: { readonly code: string; readonly output?: string };
  /** The example, running. */
  readonly children?: ReactNode;
}

/** A frame for something that runs, in Parlour's styles and not Storybook's. */
export function Live({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="stage live-example sb-unstyled">{children}</div>;
}

/** One of the manual's examples: its code, and what that shows or prints. */
export function Example({ of: { code, output }, children }: ExampleProps): ReactNode {
  return (
    <>
      <Source dark language="tsx" code={code} />
      {output && <Source dark language="md" code={output} />}
      {children && <Live>{children}</Live>}
    </>
  );
}
