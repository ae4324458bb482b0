import { HostContext } from '@parlour/games/kit';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { testRoom } from '../../../../test/room.ts';
import { portalHost } from '../../../shell/host.ts';
import { useAnnouncement } from '../../../shell/notices.tsx';
import { RoomScreen } from '../room-screen.tsx';
import { SharedRound } from './scenes.tsx';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const PROVERB = { game: 'proverb', rounds: 1, entries: [{ text: 'Haste makes waste' }] };
const heading = () => screen.getByRole('heading', { level: 1 }).textContent;
const said = () => useAnnouncement.getState().text;
const press = (name) =>
  act(async () => fireEvent.click(screen.getAllByRole('button', { name })[0]));
const type = (text) => fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });

/** Ann's phone in the first beat of a room that Bob is in too. */
async function phone(part, hostCommands = []) {
  const room = testRoom([part], { pace: 'shared' });
  room.join('Ann', 'Bob');
  for (const command of [...hostCommands, { type: 'start' }]) room.happen('host', command);
  const connection = room.connect('Ann');
  let saved = {};
  const save = (changes) => (saved = { ...saved, ...changes });
  const visit = { code: 'BBBBB', connection, save, saved: () => saved };
  const show = () =>
    act(async () =>
      render(
        <HostContext.Provider value={portalHost}>
          <RoomScreen visit={visit} Scenes={SharedRound} Menu={() => null} />
        </HostContext.Provider>,
      ),
    );
  const beat = () => connection.getState().view.shared.beat;
  const skip = () =>
    act(async () =>
      room.happen('host', { type: 'skip', round: 0, beat: beat().number, step: beat().step }),
    );
  await show();
  const intro = said();
  await skip();
  return { ...room, intro, beat, skip, reload: () => (cleanup(), show()) };
}

test('a proverb is explained and read out, and a tap on a tile locks the answer', async () => {
  const { intro, beat } = await phone(PROVERB);
  expect(intro).toContain('Name it at once for 100 points');
  expect(said()).toMatch(/^Word 1: .* Word 3: .* Your turn\.$/);
  expect(document.querySelector('[data-beat]').dataset.beat).toBe('1');
  await press(/^Hidden letter/);
  expect([heading(), beat().you.answer.type]).toEqual(['Locked in', 'cell']);
  expect(said()).toBe('Locked in. You asked for a tile. 1 of 2 answered.');
});

test('a guess outlasts a reload, a refusal and its beat, and one slip can be put right', async () => {
  const { skip, beat, reload } = await phone(PROVERB);
  await press('Guess for 100');
  await press('Lock in');
  expect(screen.getByText('Type your answer first.')).toBeTruthy();
  type('haste makes wasts');
  await reload();
  await skip();
  expect(screen.getByRole('textbox').value).toBe('haste makes wasts');
  await skip();
  // The slip must be in a letter that the board still hides.
  const hidden = beat()
    .board.cells.filter(({ kind }) => kind !== 'empty')
    .findIndex(({ kind }) => kind === 'hidden');
  const slip = Array.from('hastemakeswaste').with(hidden, 'z').join('');
  type(slip);
  await press('Lock in');
  await skip();
  expect(heading()).toBe('Nearly!');
  await skip();
  expect(screen.getByRole('textbox').value).toBe(slip);
  type('haste makes waste');
  await press('Lock in');
  await skip();
  expect(heading()).toBe('You have it!');
});

test('a wrong word bars the next guess, but not the next letter', async () => {
  const { skip, beat } = await phone({ game: 'word', rounds: 1, entries: [{ text: 'planet' }] });
  await press('Guess for 100');
  type('silver');
  await press('Lock in');
  await skip();
  expect(said()).toContain('You sit out the next guess.');
  await skip();
  expect(screen.getByRole('button', { name: 'Guess for 85' }).disabled).toBe(true);
  await press('Q');
  expect(beat().you.answer).toEqual({ type: 'letter', letter: 'q' });
});

test('cards that miss the roll are refused with the reason, and a helping hand suggests some', async () => {
  const { beat } = await phone({ game: 'shut-the-box', rounds: 1 }, [
    { type: 'hand', player: 1, on: true },
  ]);
  const { tiles } = beat().you.hint;
  await press(/^Card 1($|,)/);
  await press('Lock in');
  expect(screen.getByText(/do not add up to the dice/)).toBeTruthy();
  await press(/^Card 1($|,)/);
  for (const card of tiles) await press(`Card ${card}, suggested`);
  await press('Lock in');
  expect(beat().you.answer).toEqual({ type: 'shut', tiles });
});

test('a player who has solved it, or is stuck, is told to watch and keeps the board', async () => {
  const word = await phone({ game: 'word', rounds: 1, entries: [{ text: 'planet' }] });
  await press('Guess for 100');
  type('planet');
  await press('Lock in');
  for (let steps = 0; steps < 3; steps++) await word.skip();
  expect([word.beat().step, heading()]).toEqual(['outcome', 'You have it!']);
  expect(screen.getByText(/Watch the others finish/)).toBeTruthy();
  expect(screen.getByLabelText(/^6 letters/)).toBeTruthy();
  cleanup();

  // Ann's rolls are played for her in the worst way, so Bob outlasts her.
  const { beat, skip, happen, connect } = await phone({ game: 'shut-the-box', rounds: 1 });
  while (beat().you.status !== 'done') {
    const [tiles] = connect('Bob').getState().view.shared.beat.you.choices;
    const action = { type: 'shut', tiles };
    act(() => void happen('Bob', { type: 'answer', round: 0, beat: beat().number, action }));
    await skip();
    await skip();
  }
  expect([beat().step, heading()]).toEqual(['answer', 'Stuck.']);
  expect(said()).toContain('Watch the others finish.');
});

test('Simon’s sequence is named, a press can be undone, and the last locks the answer', async () => {
  const { beat, skip } = await phone({ game: 'simon', rounds: 1, options: { goal: 8 } });
  const pads = beat().board.cues.map(({ pad }) => pad);
  expect(said().toLowerCase()).toBe(pads.map((pad) => `${pad}.`).join(' '));
  await skip();
  const key = (pad) => act(async () => fireEvent.keyDown(document.body, { key: pad[0] }));
  await key(pads[0] === 'red' ? 'blue' : 'red');
  await press('Undo');
  for (const pad of pads) await key(pad);
  await skip();
  expect(heading()).toBe('Perfect!');
});

test('a word to be heard is never printed before its outcome', async () => {
  const entries = [{ text: 'rhythm' }, { text: 'island' }];
  const { skip } = await phone({ game: 'spell', rounds: 2, entries, inOrder: true });
  expect(document.body.innerHTML + said()).not.toContain('rhythm');
  type('rythm');
  await press('Lock in');
  await skip();
  expect([heading(), screen.getByText('rhythm').tagName]).toEqual(['Not that.', 'P']);
});

test('a word to be heard is spoken with its sentence, which tells it from one that sounds alike', async () => {
  const spoken = [];
  portalHost.speech = { say: async (text) => void spoken.push(text) };
  onTestFinished(() => delete portalHost.speech);
  const entries = [{ text: 'meet', clue: 'Let us meet at the gate.' }];
  await phone({ game: 'spell', rounds: 1, entries });
  await act(() => vi.dynamicImportSettled());
  await press(/^Hear/);
  expect(spoken).toEqual(['meet', 'Let us meet at the gate.', 'meet']);
});

test('a spelling that is typed but not locked is sent as its overtime ends', async () => {
  const { beat, runOut } = await phone({ game: 'spell', rounds: 1, entries: [{ text: 'island' }] });
  vi.useFakeTimers();
  type('island');
  act(runOut);
  await act(() => vi.advanceTimersByTimeAsync(5000));
  expect([beat().overtime, beat().you.answer]).toEqual([true, null]);
  await act(() => vi.advanceTimersByTimeAsync(4500));
  expect(beat().you.answer).toEqual({ type: 'guess', text: 'island' });
});
