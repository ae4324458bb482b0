import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { expect, test } from 'vitest';
import { Dialog } from './dialog.tsx';

function Example() {
  const [open, setOpen] = useState(false);
  return (
    <StrictMode>
      <button onClick={() => setOpen(true)}>Open</button>
      <Dialog open={open} title="Help" labels={{ close: 'Shut' }} onClose={() => setOpen(false)}>
        Some words
      </Dialog>
    </StrictMode>
  );
}

async function open() {
  render(<Example />);
  await userEvent.click(screen.getByText('Open'));
  return screen.getByRole('dialog', { name: 'Help' });
}

test('closing unmounts the content and gives the focus back', async () => {
  await open();
  await userEvent.click(screen.getByRole('button', { name: 'Shut' }));
  expect(screen.queryByText('Some words')).toBeNull();
  expect(screen.getByText('Open')).toHaveFocus();
});

test('the browser’s request to cancel closes it', async () => {
  fireEvent(await open(), new Event('cancel', { cancelable: true }));
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a click outside closes it, but not one inside or one dragged out from inside', async () => {
  const dialog = await open();
  await userEvent.click(screen.getByText('Some words'));
  fireEvent.mouseDown(screen.getByText('Some words'));
  fireEvent.click(dialog);
  expect(dialog).toBeInTheDocument();
  await userEvent.click(dialog);
  expect(dialog).not.toBeInTheDocument();
});

test('the double click that opened it does not close it', async () => {
  const dialog = await open();
  fireEvent.mouseDown(dialog, { detail: 2 });
  fireEvent.click(dialog, { detail: 2 });
  expect(dialog).toBeInTheDocument();
});
