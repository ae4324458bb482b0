import { HostContext } from '@parlour/games/kit';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { clearStorage } from '../../../test/storage.ts';
import { portalHost } from '../../shell/host.ts';
import { noteUse } from '../../storage/items.ts';
import { DataSettings } from './data-settings.tsx';

beforeEach(clearStorage);
afterEach(cleanup);

test.each([
  ['class/key', true],
  ['table/seat', true],
  ['rooms/errand', false],
])('with an item of %s, erasing says that some things stay on the server: %s', (kind, isSaid) => {
  noteUse(kind);
  render(
    <HostContext.Provider value={portalHost}>
      <DataSettings />
    </HostContext.Provider>,
  );
  fireEvent.click(screen.getByText('Erase my data'));
  const { textContent } = screen.getByText(/Only a backup/);
  expect(textContent.includes('stay on the server')).toBe(isSaid);
});
