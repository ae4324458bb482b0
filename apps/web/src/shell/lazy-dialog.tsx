import { Button, Dialog, type ButtonProps } from '@parlour/ui';
import '@parlour/ui/styles/dialog.css';
import { useState, type ReactNode } from 'react';
import { NOT_LOADED } from './notify.ts';
import { useLoaded } from './use-loaded.ts';

interface LazyDialogProps<Module> {
  readonly title: string;
  /** The button that opens it. */
  readonly button: ButtonProps;
  readonly load: () => Promise<Module>;
  readonly children: (module: Module, close: () => void) => ReactNode;
}

/** A button and its dialog, whose body is downloaded when it is first asked for. */
export function LazyDialog<Module>({
  title,
  button,
  load,
  children,
}: LazyDialogProps<Module>): ReactNode {
  const [asked, setAsked] = useState(false);
  const module = useLoaded(asked ? load : null);
  const close = (): void => setAsked(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setAsked(true)} />
      <Dialog open={module !== undefined} title={title} onClose={close}>
        {module === 'failed' ? (
          <p>{NOT_LOADED}</p>
        ) : (
          module !== undefined && children(module, close)
        )}
      </Dialog>
    </>
  );
}
