import { render, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { GuessesLeft } from './guesses-left.tsx';

describe('GuessesLeft', () => {
  it('counts in words and in counters', () => {
    const { container, rerender } = render(<GuessesLeft left={2} total={3} />);
    expect(container).toHaveTextContent('2 guesses left');
    const states = [...container.querySelectorAll('[data-state]')].map((c) => c.dataset.state);
    expect(states).toEqual(['left', 'left', 'spent']);
    rerender(<GuessesLeft left={1} total={3} />);
    expect(container).toHaveTextContent('1 guess left');
  });

  it('takes its wording and a class', () => {
    render(
      <GuessesLeft
        left={2}
        total={3}
        labels={{ left: ({ left }) => `Noch ${left}` }}
        className="mine"
      />,
    );
    expect(screen.getByRole('paragraph')).toHaveTextContent('Noch 2');
    expect(screen.getByRole('paragraph')).toHaveClass('pl-guesses', 'mine');
  });
});
