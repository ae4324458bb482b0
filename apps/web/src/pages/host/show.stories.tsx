import {
  dealRounds,
  openRoom,
  reduceRoom,
  roomView,
  type BeatAction,
  type BeatView,
  type RoomCommand,
  type RoomPart,
  type RoomPlan,
  type RoomView,
} from '@parlour/core/room';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { HostScreen } from '../../../test/host-screen.tsx';
import { screenStory } from '../../../test/screen-story.tsx';

const NAMES = ['Owl', 'Fox', 'Badger', 'Wren'];
const SAYING = 'A stitch in time saves nine.';

type Answer = (beat: BeatView, seat: number) => BeatAction | undefined;

/** The host's view of one round, played by the real rules until `isThere`. */
function playUntil(part: RoomPart, answer: Answer, isThere: (view: RoomView) => boolean): RoomView {
  const plan: RoomPlan = {
    pace: 'shared',
    auto: false,
    title: null,
    limitMs: null,
    hints: false,
    parts: [part],
  };
  let room = openRoom({ actor: 'host', at: 0, plan, rounds: dealRounds(plan, () => 'story') });
  const send = (actor: string, command: RoomCommand): void => {
    room = reduceRoom(room, { ...command, actor, at: 0 } as Parameters<typeof reduceRoom>[1]);
  };
  for (const name of NAMES) send(name, { type: 'join', name });
  send('host', { type: 'start' });
  for (;;) {
    const view = roomView(room, 'host');
    const beat = view.shared?.beat;
    if (!beat || isThere(view)) return { ...view, deadline: null };
    const where = { round: view.round, beat: beat.number };
    NAMES.forEach((name, seat) => {
      const own = roomView(room, name).shared?.beat;
      const action = own?.step === 'answer' && answer(own, seat);
      if (action) send(name, { type: 'answer', ...where, action });
    });
    if (view.phase === 'reveal') send('host', { type: 'next', round: view.round });
    else send('host', { type: 'skip', ...where, step: beat.step });
  }
}

const at = (number: number, step: BeatView['step']) => (view: RoomView) =>
  view.shared?.beat?.number === number && view.shared.beat.step === step;

const proverb: RoomPart = {
  game: 'proverb',
  rounds: 1,
  entries: [{ text: SAYING, meaning: 'Mend it early.' }],
};
const guessProverb: Answer = ({ number }, seat) => {
  if (number === 3 && seat === 3) return { type: 'guess', text: 'A switch in time saves mine.' };
  return number === 3 + seat ? { type: 'guess', text: SAYING } : { type: 'pass' };
};

export default {
  ...screenStory,
  title: 'Portal/Big screen',
  tags: ['!autodocs'],
  component: HostScreen,
} satisfies Meta<typeof HostScreen>;
type Story = StoryObj<typeof HostScreen>;

const story = (...round: Parameters<typeof playUntil>): Story => ({
  args: { view: playUntil(...round) },
});

export const Countdown: Story = story(proverb, guessProverb, at(1, 'intro'));
export const Proverb: Story = story(proverb, guessProverb, at(3, 'outcome'));
export const Word: Story = story(
  { game: 'word', rounds: 1, entries: [{ text: 'lantern', clue: 'A light to carry' }] },
  ({ number }) => ({ type: 'letter', letter: 'eonst'.charAt(number - 1) }),
  at(3, 'answer'),
);
export const ShutTheBox: Story = story(
  { game: 'shut-the-box', rounds: 1 },
  ({ you }, seat) => ({ type: 'shut', tiles: you?.choices?.at(-(seat % 2)) ?? [] }),
  at(2, 'answer'),
);
export const Simon: Story = story(
  { game: 'simon', rounds: 1 },
  () => ({ type: 'pass' }),
  at(2, 'outcome'),
);
export const SpellingBee: Story = story(
  { game: 'spell', rounds: 1, entries: [{ text: 'necessary', clue: 'Needed' }] },
  (_, seat) => ({ type: 'guess', text: seat === 0 ? 'neccesary' : 'necessary' }),
  at(1, 'outcome'),
);
export const Standings: Story = story(proverb, guessProverb, ({ phase }) => phase === 'reveal');
export const Awards: Story = story(proverb, guessProverb, () => false);
