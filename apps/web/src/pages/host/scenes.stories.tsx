import type { RoomPlayerView, RoomView } from '@parlour/core/room';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { HostScreen } from '../../../test/host-screen.tsx';
import { screenStory } from '../../../test/screen-story.tsx';

const players = ['Owl', 'Fox', 'Badger', 'Wren', 'Hare'].map((name, id): RoomPlayerView => ({
  id,
  name,
  points: 0,
  place: null,
  progress: 0,
  finished: false,
  left: false,
  result: null,
}));
const lobby: RoomView = {
  format: 2,
  version: 1,
  openedAt: 0,
  title: null,
  pace: 'together',
  phase: 'lobby',
  locked: false,
  paused: false,
  hints: false,
  ownSums: false,
  limitMs: null,
  deadline: null,
  round: 0,
  number: 1,
  total: 6,
  match: 1,
  totals: { proverb: 6 },
  game: 'proverb',
  isHost: true,
  removed: false,
  playerCount: players.length,
  rankedCount: 0,
  finishedCount: 0,
  players,
  gone: [],
  reportSpoils: false,
  dueResult: null,
  you: null,
  reveal: null,
};

export default {
  ...screenStory,
  title: 'Portal/Room',
  tags: ['!autodocs'],
  component: HostScreen,
} satisfies Meta<typeof HostScreen>;
type Story = StoryObj<typeof HostScreen>;

export const Lobby: Story = { args: { view: lobby } };

const placed = players.map((player, at) => ({ ...player, place: at + 1, points: 480 - at * 65 }));
export const FinalStandings: Story = {
  args: { view: { ...lobby, phase: 'ended', number: 6, players: placed } },
};
