import { createEvent, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Button } from './button.tsx';

function Steps() {
  const [step, setStep] = useState(0);
  return <Button key={step} onClick={() => setStep(step + 1)}>{`Step ${step}`}</Button>;
}

function tap(timeStamp: number, clientX: number) {
  const button = screen.getByRole('button');
  const up = createEvent.pointerUp(button, { pointerType: 'touch', clientX });
  fireEvent(button, Object.defineProperty(up, 'timeStamp', { value: timeStamp }));
  fireEvent.click(button, { detail: 1 });
}

test('a double click acts once, and a later click acts again', async () => {
  const onClick = vi.fn();
  render(<Button onClick={onClick}>Roll</Button>);
  await userEvent.dblClick(screen.getByRole('button'));
  expect(onClick).toHaveBeenCalledTimes(1);
  await userEvent.click(screen.getByRole('button'));
  expect(onClick).toHaveBeenCalledTimes(2);
});

test('the second click does not act on the button that replaced the first', () => {
  render(<Steps />);
  fireEvent.click(screen.getByRole('button'), { detail: 1 });
  fireEvent.click(screen.getByRole('button'), { detail: 2 });
  expect(screen.getByRole('button')).toHaveTextContent('Step 1');
});

test('the second click does not act on a link or control that the first uncovered', () => {
  const onClick = vi.fn();
  render(
    <>
      <Steps />
      <input type="checkbox" onClick={onClick} />
    </>,
  );
  fireEvent.click(screen.getByRole('button'), { detail: 1 });
  fireEvent.click(screen.getByRole('checkbox'), { detail: 2 });
  expect(onClick).not.toHaveBeenCalled();
  fireEvent.click(screen.getByRole('checkbox'), { detail: 1 });
  fireEvent.click(screen.getByRole('checkbox'), { detail: 2 });
  expect(onClick).toHaveBeenCalledTimes(2);
});

test('two quick taps in one place are a double tap, even if the browser does not count them', () => {
  render(<Steps />);
  tap(1000, 0);
  tap(1150, 5);
  expect(screen.getByRole('button')).toHaveTextContent('Step 1');
  tap(1300, 100);
  tap(1700, 100);
  expect(screen.getByRole('button')).toHaveTextContent('Step 3');
});

test('a held key acts once', async () => {
  const onClick = vi.fn();
  render(<Button onClick={onClick}>Roll</Button>);
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  expect(onClick).toHaveBeenCalledTimes(1);
  const allowed = (key: string) =>
    fireEvent.keyDown(screen.getByRole('button'), { key, repeat: true });
  expect(['Enter', ' ', 'Tab'].map(allowed)).toEqual([false, false, true]);
});

test('a double click submits a form once', async () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  render(
    <form onSubmit={onSubmit}>
      <Button type="submit">Send</Button>
    </form>,
  );
  await userEvent.dblClick(screen.getByRole('button'));
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

test('a repeatable button counts every click', async () => {
  const onClick = vi.fn();
  render(
    <Button repeatable onClick={onClick}>
      Older
    </Button>,
  );
  await userEvent.tripleClick(screen.getByRole('button'));
  expect(onClick).toHaveBeenCalledTimes(3);
});

test('quick clicks on an app’s own buttons all count, though each removes its button', () => {
  function Host() {
    const [step, setStep] = useState(0);
    return <button key={step} onClick={() => setStep(step + 1)}>{`Own ${step}`}</button>;
  }
  render(
    <>
      <Button>Ours</Button>
      <Host />
    </>,
  );
  fireEvent.click(screen.getByText('Own 0'), { detail: 1 });
  fireEvent.click(screen.getByText('Own 1'), { detail: 2 });
  expect(screen.getByText('Own 2')).toBeVisible();
});

test('a button that went long ago does not cost an app its double tap', () => {
  const onPointerUp = vi.fn();
  render(
    <>
      <Steps />
      <div data-testid="map" onPointerUp={onPointerUp} />
    </>,
  );
  tap(5000, 0);
  const map = screen.getByTestId('map');
  for (const value of [9000, 9100]) {
    const up = createEvent.pointerUp(map, { pointerType: 'touch' });
    fireEvent(map, Object.defineProperty(up, 'timeStamp', { value }));
  }
  expect(onPointerUp).toHaveBeenCalledTimes(2);
});
