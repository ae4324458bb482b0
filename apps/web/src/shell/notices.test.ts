import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, it } from 'vitest';
import { Notices, notify, useAnnouncement, useNotices } from './notices.tsx';

afterEach(cleanup);

it('gives a warning each time that there is cause, but never shows two alike', () => {
  useNotices.setState([], true);
  notify('Too late.');
  notify('Too late.');
  expect(useAnnouncement.getState().text).toBe('Too late.');
  render(createElement(Notices, { kind: 'warning' }));
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(useNotices.getState()).toEqual([]);
  notify('Too late.');
  expect(useNotices.getState()).toMatchObject([{ text: 'Too late.' }]);
});
