import { Button, Dialog, type DialogProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function DialogWithOpener(props: DialogProps): ReactNode {
  const [open, setOpen] = useState(props.open);
  function close(): void {
    setOpen(false);
    props.onClose();
  }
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
