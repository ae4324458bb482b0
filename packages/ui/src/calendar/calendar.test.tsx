import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { Calendar } from './calendar.tsx';

function Browsable(props) {
  const [cursor, setCursor] = useState('2026-03-31');
  return (
    <Calendar
      min="2026-02-03"
      max="2026-04-02"
      {...props}
      cursor={cursor}
      onCursorChange={setCursor}
    />
  );
}

const button = (name) => screen.getByRole('button', { name });

describe('Calendar', () => {
  it('lays out a month from Monday, and describes each day', () => {
    const ref = createRef();
    const dayOf = (date) => (date === '2026-03-02' ? { marked: true, description: 'done' } : {});
    render(<Browsable ref={ref} className="mine" today="2026-03-03" dayOf={dayOf} />);
    const { rows } = screen.getByRole('grid', { name: 'March 2026' });
    expect([...rows[1].cells].map((cell) => cell.textContent)).toEqual([
      '',
      '',
      '',
      '',
      '',
      '',
      '1',
    ]);
    expect(button('2 March 2026, done')).toHaveAttribute('data-state', 'marked');
    expect(button('3 March 2026')).toHaveAttribute('aria-current', 'date');
    expect(ref.current).toHaveClass('pl-calendar', 'mine');
  });

  it('has one tab stop, which keys move across months and never out of range', async () => {
    const onPick = vi.fn();
    render(<Browsable onPick={onPick} />);
    await userEvent.keyboard('{Tab}{Tab}{Tab}');
    for (const [key, name] of [
      ['PageUp', '28 February 2026'],
      ['End', '1 March 2026'],
      ['Home', '23 February 2026'],
      ['PageUp', '3 February 2026'],
      ['ArrowDown', '10 February 2026'],
      ['ArrowRight', '11 February 2026'],
    ]) {
      await userEvent.keyboard(`{${key}}`);
      expect(document.activeElement).toHaveAccessibleName(name);
    }
    await userEvent.keyboard('{Enter}');
    expect(onPick.mock.calls).toEqual([['2026-02-11']]);
  });

  it('turns to the last month and no further, keeping the focus', async () => {
    render(<Browsable />);
    await userEvent.dblClick(button('Next month'));
    expect(button('Next month')).toHaveAttribute('aria-disabled', 'true');
    expect(button('Next month')).toHaveFocus();
    expect(screen.getAllByRole('button', { name: /April/ })).toHaveLength(2);
  });
});
