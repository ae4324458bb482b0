import { Button, Dialog, type DialogProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function DialogWithOpener(props: Omit<DialogProps, 'onClose'>): ReactNode {
  const [open, setOpen] = useState(props.open);
  const close = (): void => setOpen(false);
  const ok = (
    <Button variant="primary" onClick={close}>
      OK
    </Button>
  );
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open</Button>
      <Dialog {...props} open={open} onClose={close} actions={ok} />
    </>
  );
}
