import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Switch } from './switch.tsx';

test.each([true, false])(
  'when checked is %s, a click or a key asks for the opposite',
  async (checked) => {
    const onChange = vi.fn();
    render(<Switch label="Sound" checked={checked} onChange={onChange} />);
    await userEvent.click(screen.getByRole('switch', { name: 'Sound', checked }));
    await userEvent.keyboard(' ');
    expect(onChange.mock.calls).toEqual([[!checked], [!checked]]);
  },
);

test('handlers of its button run as well as its own', async () => {
  const handlers = { onChange: vi.fn(), onClick: vi.fn(), onKeyDown: vi.fn() };
  render(<Switch label="Sound" checked {...handlers} />);
  await userEvent.tab();
  await userEvent.keyboard('{Enter>3/}');
  expect(Object.values(handlers).map(({ mock }) => mock.calls.length)).toEqual([1, 1, 3]);
});
