import { fireEvent, render, within } from '@testing-library/react';
import { useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Button, Dialog } from '../src/index.ts';

function renderInShadow(element) {
  const host = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => host.remove());
  const root = host.attachShadow({ mode: 'open' });
  const container = root.appendChild(document.createElement('div'));
  render(element, { container });
  return { root, inside: within(container) };
}

function Help() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open</Button>
      <Dialog open={open} title="Help" onClose={() => setOpen(false)} />
    </>
  );
}

test('a dialog in a shadow root gives the focus back to its opener', () => {
  const { root, inside } = renderInShadow(<Help />);
  inside.getByText('Open').focus();
  fireEvent.click(inside.getByText('Open'));
  inside.getByLabelText('Close').focus();
  fireEvent.click(inside.getByLabelText('Close'));
  expect(root.activeElement).toBe(inside.getByText('Open'));
});

test('the double click that closes it does not reach the page beneath', () => {
  const onClick = vi.fn();
  const page = render(<input type="checkbox" onClick={onClick} />);
  const { inside } = renderInShadow(<Help />);
  fireEvent.click(inside.getByText('Open'), { detail: 1 });
  fireEvent.click(inside.getByLabelText('Close'), { detail: 1 });
  fireEvent.click(page.getByRole('checkbox'), { detail: 2 });
  expect(onClick).not.toHaveBeenCalled();
});

test('the document is left with no listener once the last button has gone', () => {
  const remove = vi.spyOn(document, 'removeEventListener');
  onTestFinished(() => remove.mockRestore());
  render(<Button />).unmount();
  fireEvent.click(document.body, { detail: 1 });
  expect(remove.mock.calls.map(([type]) => type)).toEqual(['pointerup', 'click']);
});
