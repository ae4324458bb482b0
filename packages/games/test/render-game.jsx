import { begin, play, save } from '@parlour/core';
import { act, render, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { vi } from 'vitest';
import { GameScreen, HostContext, createMemoryHost, createMemoryStore } from '../src/kit/index.ts';

/** The save of a deal after some moves. */
export function saveOf(game, deal, actions = []) {
  return save(
    game,
    actions.reduce((round, action) => play(game, round, action), begin(game, deal)),
  );
}

/**
 * Shows a game on a store in memory. `heard` collects its announcements and `played` its tones.
 * It has the page's keys, as in the portal, unless `hostOptions` say otherwise.
 */
export async function renderGame(definition, storeOptions = {}, hostOptions = {}) {
  const heard = [];
  const played = [];
  const host = createMemoryHost({
    announce: (text) => text && heard.push(text),
    reportFailure(error) {
      throw error;
    },
    ownsPage: true,
    ...hostOptions,
  });
  vi.spyOn(host.speaker, 'play').mockImplementation((tones) => played.push(tones));
  const store = createMemoryStore(definition, host, storeOptions);
  const { container, unmount } = render(
    <StrictMode>
      <HostContext.Provider value={host}>
        <GameScreen definition={definition} store={store} />
      </HostContext.Provider>
    </StrictMode>,
  );
  await act(async () => {
    store.next();
    await vi.dynamicImportSettled();
  });
  const status = () => container.querySelector('[data-game]').dataset.status;
  return { ...within(container), container, unmount, host, store, heard, played, status };
}
