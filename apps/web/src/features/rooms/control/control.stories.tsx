import {
  dealRounds,
  openRoom,
  reduceRoom,
  roomView,
  type RoomCommand,
  type RoomPart,
  type RoomPlan,
  type RoomView,
  roomRefusal,
} from '@parlour/core/room';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { fn } from 'storybook/test';
import { createStore } from 'zustand';
import { screenStory } from '../../../../test/screen-story.tsx';
import type { SavedRoom } from '../../../storage/room.ts';
import { RoomNotice } from '../notice.tsx';
import '../rooms.css';
import { RoomContext, type RoomScope } from '../visit.ts';
import { SharedRound } from './scenes.tsx';

/** A room in memory with no clock, which the player steers. */
function scopeOf(part: RoomPart): RoomScope {
  const plan: RoomPlan = {
    pace: 'shared',
    title: null,
    limitMs: null,
    hints: false,
    auto: false,
    parts: [part],
  };
  let room = openRoom({ actor: 'host', at: 0, plan, rounds: dealRounds(plan, () => 'story') });
  const store = createStore(() => ({
    view: {} as RoomView,
    status: 'online',
    away: [],
    results: [],
    waiting: 0,
    clockOffset: 0,
  }));
  let saved = {} as SavedRoom;

  function send(command: RoomCommand): string | null {
    const event = { ...command, actor: 'host', at: 0 };
    const refusal = roomRefusal(room, event);
    room = reduceRoom(room, event);
    const view = roomView(room, 'host');
    store.setState({ view: { ...view, deadline: null } });
    return refusal;
  }

  send({ type: 'join', name: 'Owl' });
  send({ type: 'start' });
  send({ type: 'skip', round: 0, beat: 1, step: 'intro' });
  const connection = { ...store, send: async (command: RoomCommand) => send(command) };
  const save = (changes: Partial<SavedRoom>): void => void (saved = { ...saved, ...changes });
  return {
    visit: { code: 'BKTRS', connection, save, saved: () => saved },
    openMenu: fn(),
  } as unknown as RoomScope;
}

/** A phone in a room on one board, with no server behind it. */
function Phone({ part }: { readonly part: RoomPart }): ReactNode {
  const [scope] = useState(() => scopeOf(part));
  return (
    <RoomContext.Provider value={scope}>
      <div className="room" data-pace="shared" style={{ maxWidth: '22rem' }}>
        <SharedRound />
      </div>
      <RoomNotice connection={scope.visit.connection} />
    </RoomContext.Provider>
  );
}

export default {
  ...screenStory,
  title: 'Portal/Phone on one board',
  tags: ['!autodocs'],
  component: Phone,
} satisfies Meta<typeof Phone>;
type Story = StoryObj<typeof Phone>;

export const Proverb: Story = {
  args: { part: { game: 'proverb', rounds: 1, entries: [{ text: 'Look before you leap.' }] } },
};

export const Word: Story = {
  args: {
    part: { game: 'word', rounds: 1, entries: [{ text: 'lantern', clue: 'A light to carry' }] },
  },
};

export const ShutTheBox: Story = { args: { part: { game: 'shut-the-box', rounds: 1 } } };

export const Simon: Story = { args: { part: { game: 'simon', rounds: 1, options: { goal: 8 } } } };

export const SpellIt: Story = {
  args: {
    part: {
      game: 'spell',
      rounds: 1,
      options: { prompt: 'clue' },
      entries: [{ text: 'island', clue: 'Land with water all round it' }],
    },
  },
};
