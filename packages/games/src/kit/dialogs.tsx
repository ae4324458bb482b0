import { Button, Dialog, type ButtonProps, type DialogProps } from '@parlour/ui';
import '@parlour/ui/styles/dialog.css';
import { useState, type ReactNode } from 'react';
import { catalogue } from '../locales/catalogue.ts';
import { useText } from './host.ts';
import { useLoaded } from './hooks.ts';

/** A dialog whose close button is named in the host's language. */
export function GameDialog(props: Omit<DialogProps, 'ref'>): ReactNode {
  return <Dialog labels={{ close: useText(catalogue('kit'))('close') }} {...props} />;
}

/** Stands in for a part whose download failed. */
export function NotLoaded(): ReactNode {
  return <p>{useText(catalogue('kit'))('notLoaded')}</p>;
}

/** Props of {@link LazyDialog}. */
export interface LazyDialogProps<Module> {
  /** The dialog's heading. */
  readonly title: string;
  /** The button that opens it. */
  readonly button: ButtonProps;
  /** Downloads the body's code. Keep it the same between renders. */
  readonly load: () => Promise<Module>;
  /** Draws the body. */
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
      <GameDialog open={module !== undefined} title={title} onClose={close}>
        {module === 'failed' ? <NotLoaded /> : module !== undefined && children(module, close)}
      </GameDialog>
    </>
  );
}
