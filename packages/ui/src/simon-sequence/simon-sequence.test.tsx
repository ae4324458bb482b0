import { render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, it } from 'vitest';
import { SimonSequence } from './simon-sequence.tsx';

const each = (attribute) => screen.getAllByRole('img').map((bead) => bead.getAttribute(attribute));

describe('SimonSequence', () => {
  it('lists the pads in order, with the one missed and the one sounding', () => {
    render(<SimonSequence pads={['blue', 'blue', 'green']} brokeAt={1} current={0} />);
    expect(each('aria-label')).toEqual(['Blue', 'Blue, missed', 'Green']);
    expect(each('data-state')).toEqual(['lit', 'unlit', 'unlit']);
  });

  it('takes labels, a class and a ref', () => {
    const ref = createRef();
    const labels = { sequence: 'La suite', red: 'Rouge' };
    render(<SimonSequence ref={ref} className="mine" pads={['red']} labels={labels} />);
    expect(screen.getByRole('list', { name: 'La suite' })).toBe(ref.current);
    expect(ref.current).toHaveClass('pl-sequence', 'mine');
    expect(each('aria-label')).toEqual(['Rouge']);
  });
});
