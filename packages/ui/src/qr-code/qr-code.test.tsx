import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { QrCode } from './qr-code.tsx';

test('draws each dark square inside a clear margin of four', () => {
  const modules = [
    [true, true],
    [false, true],
  ];
  render(<QrCode modules={modules} labels={{ code: 'Scan me' }} />);
  const code = screen.getByRole('img', { name: 'Scan me' }).firstChild;
  expect(code).toHaveAttribute('viewBox', '0 0 10 10');
  expect(code.firstChild).toHaveAttribute('d', 'M4 4h1v1h-1zM5 4h1v1h-1zM5 5h1v1h-1z');
});
