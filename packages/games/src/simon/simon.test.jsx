import { simon, simonCues, simonPads } from '@parlour/core/simon';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  answerTo,
  centre,
  click,
  hideTab,
  key,
  message,
  open,
  openAt,
  otherThan,
  savedAt,
  toggle,
  wait,
} from '../../test/simon.jsx';
import { compileCatalogue } from '../../scripts/compile-messages.ts';
import french from '../locales/fr.json';
import { simonDefinition, SimonGame } from './index.ts';
import { recap } from './recap.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a game', () => {
  test('grows a pad a round, ends at a mistake and restarts', async () => {
    const game = await open();
    expect(centre()).toHaveTextContent('Start');
    game.clearRound();
    game.clearRound();
    wait(600_000);
    expect(centre()).toHaveTextContent('Continue');
    const [first, second] = game.playBack();
    game.press(first, otherThan(second));
    expect(game.status()).toBe('lost');
    expect(message()).toBe(
      `Game over. It was ${second}, not ${otherThan(second)}. You reached level 2. A new best!`,
    );
    expect(game.played.at(-1)[0].hz).toBe(42);
    wait(1000);
    expect(game.playBack()).toHaveLength(1);
  });

  test('keeps its figures up to date on a page that the browser has translated', async () => {
    const game = await openAt(1);
    for (const figure of document.querySelectorAll('.simon-figure strong')) {
      figure.innerHTML = `<font>${figure.textContent}</font>`;
    }
    game.clearRound();
    expect(document.querySelector('.simon-score')).toHaveTextContent('Level 2Best 2');
  });

  test('is won at its goal, with a tune', async () => {
    const game = await openAt(7, { goal: 8 });
    game.clearRound();
    expect([game.status(), message()]).toEqual([
      'won',
      'You win! You reached the goal of 8. A new best!',
    ]);
    expect(game.played.at(-1).map(({ hz }) => hz)).toEqual([415, 523, 622, 831, 622, 831, 1047]);
  });

  test('that is slow, forgiving and timed gives three tries', async () => {
    const game = await open();
    await click('Options');
    fireEvent.click(screen.getByText('More'));
    for (const name of ['Slow pace', 'Forgiving', 'Time limit']) toggle(name);
    await click('Done');
    expect(screen.getByText('Slow, forgiving, 3 s limit')).toBeVisible();
    await click('Start');
    wait(500 + 839);
    expect(centre()).toHaveTextContent('Watch');
    wait(1 + 2999);
    expect(centre()).toHaveTextContent('Your turn');
    wait(1);
    expect(message()).toBe('Out of time. Watch again: 2 more tries.');
    wait(1800 + 1340);
    game.press(otherThan(game.state().sequence[0]));
    expect(message()).toBe('Not that one. Watch again: one more try.');
    wait(1800 + 1340 + 3000);
    expect(message()).toMatch(/^Game over. Out of time: it was \w+. Bad luck.$/);
  });

  test('is read out at the player’s pace', async () => {
    const game = await openAt(1);
    toggle('Read out');
    await click('Continue');
    const [first, second] = game.state().sequence;
    await click('Next pad');
    wait(60_000);
    await click('Next pad');
    wait(60_000);
    game.press(first, second);
    expect(game.heard.map((text) => text.toLowerCase()).slice(1)).toEqual([
      `${first}, 1 of 2.`,
      `${second}, 2 of 2. your turn.`,
      '1 of 2.',
      'well done: level 2 complete.',
    ]);
  });

  test('goes on after 800 ms with Auto-continue, but not in a hidden tab', async () => {
    const game = await open();
    toggle('Auto-continue');
    game.clearRound();
    wait(799);
    expect(centre()).toHaveTextContent('Continue');
    wait(1);
    game.press(...game.watch());
    hideTab();
    wait(5000);
    expect(centre()).toHaveTextContent('Continue');
  });
});

describe('an ending', () => {
  async function lose() {
    const game = await openAt(1);
    const [first, last] = game.playBack();
    game.press(first, otherThan(last));
    return game;
  }

  test.each([
    ['Enter', () => key('Enter'), 1800],
    ['Enter on the centre button', () => fireEvent.click(centre(), { detail: 0 }), 1800],
    ['the title', () => fireEvent.click(screen.getByRole('button', { name: 'Simon' })), 1800],
    ['a tap on the centre button', () => fireEvent.click(centre(), { detail: 1 }), 1000],
  ])('is not dismissed by %s until it has been seen', async (_, restart, ms) => {
    const game = await lose();
    wait(300);
    restart();
    wait(ms - 301);
    restart();
    expect(game.status()).toBe('lost');
    wait(1);
    restart();
    expect(centre()).toHaveTextContent('Watch');
  });

  test('is never dismissed by a pad’s key', async () => {
    const game = await lose();
    wait(5000);
    for (const name of 'qwasgryb1234') key(name);
    expect(game.status()).toBe('lost');
  });

  test('stays when an option is changed, which shapes the next game', async () => {
    const game = await lose();
    await click('Options');
    toggle('Slow pace');
    expect(screen.getByText('Changes apply from your next game.')).toBeVisible();
    await click('Done');
    expect(game.status()).toBe('lost');
    wait(1000);
    game.playBack();
    expect(game.state().deal.pace).toBe('slow');
  });
});

describe('a game for medals', () => {
  async function openDaily(level) {
    const game = await openAt(level, { goal: 14 });
    act(() => game.store.permit({ mayRestart: false, forMedals: true }));
    return game;
  }
  const earned = () =>
    screen.queryAllByRole('img', { name: /earned$/ }).map(({ textContent }) => textContent);

  test('goes on by itself, and tells each medal on the way', async () => {
    const game = await openDaily(4);
    game.clearRound();
    expect([message(), earned()]).toEqual([
      'Well done: level 5 complete. 1\u00a0more level to bronze.',
      [],
    ]);
    wait(800);
    game.press(...game.watch());
    expect([game.heard.at(-1), earned()]).toEqual([
      'Bronze medal! 4\u00a0more levels to silver.',
      ['6'],
    ]);
    wait(2199);
    expect(centre()).toHaveTextContent('Continue');
    wait(1);
    expect(centre()).toHaveTextContent('Watch');
  });

  test('waits if the player turns Auto-continue off', async () => {
    const game = await openDaily(0);
    toggle('Auto-continue');
    game.clearRound();
    wait(5000);
    expect(centre()).toHaveTextContent('Continue');
  });

  test.each([
    [5, /^Game over. It was \w+, not \w+. You reached level 5.$/, false],
    [6, /^Bronze medal! You reached level 6. It was \w+, not \w+.$/, true],
    [13, /^Silver medal! You reached level 13. It was \w+, not \w+.$/, true],
  ])('that ends at level %i reads as a loss only with no medal', async (level, text, good) => {
    const game = await openDaily(level);
    game.press(otherThan(game.playBack()[0]));
    expect(message()).toMatch(text);
    const has = (selector) => document.querySelector(selector) !== null;
    expect([has('.pl-celebration'), has('[data-blinking]')]).toEqual([good, !good]);
  });

  test('is not one that merely cannot be restarted, such as a challenge', async () => {
    const game = await openAt(6, { goal: 14 });
    act(() => game.store.permit({ mayRestart: false }));
    expect(earned()).toEqual([]);
  });

  test('is won with gold', async () => {
    (await openDaily(13)).clearRound();
    expect(message()).toBe('Gold medal! You win! You reached the goal of 14. A new best!');
    expect(earned()).toEqual(['6', '10', '14']);
  });

  test('with a shorter goal has medals to match', async () => {
    const game = await openAt(7, { goal: 8, forgiving: true });
    act(() => game.store.permit({ mayRestart: false, forMedals: true }));
    game.clearRound();
    expect(earned()).toEqual(['4', '6', '8']);
  });

  test('promises no more than bronze once it has had help', async () => {
    const game = await openDaily(9);
    game.playBack();
    hideTab();
    game.clearRound();
    expect([message(), earned()]).toEqual(['Well done: level 10 complete.', ['6']]);
  });

  test('is never a game of free play, whatever its goal', async () => {
    (await openAt(5, { goal: 14 })).clearRound();
    wait(5000);
    expect([message(), centre().textContent]).toEqual(['Well done: level 6 complete.', 'Continue']);
  });
});

test.each([
  ['a pad', (game, pad) => game.press(pad)],
  ['a key', (_, pad) => key(pad[0])],
])('%s counts once the last light has come on, and not before', async (_, pressBy) => {
  const game = await openAt(1);
  await click('Continue');
  const { sequence } = game.state();
  wait(simonCues(sequence).at(-1).at - 1);
  pressBy(game, otherThan(sequence[0]));
  wait(1);
  for (const pad of sequence) pressBy(game, pad);
  wait(1000);
  expect(game.state()).toMatchObject({ phase: 'cleared', level: 2, helped: false });
});

test('an option does not wipe a game of Add one that is still at level 0', async () => {
  const game = await openAt(0, { mode: 'add-one', players: 3 });
  game.press(otherThan(game.playBack()[0]));
  await click('Options');
  toggle('Slow pace');
  expect(game.state().out).toEqual([0]);
});

describe('a pause', () => {
  const WARNING =
    'Paused. Continue shows this round a second time, so the game will count as helped.';
  const PLAIN = 'Paused. Continue to see this round from its start.';

  test('warns of help only once the whole playback has been watched', async () => {
    const game = await openAt(2);
    await click('Continue');
    wait(700);
    hideTab();
    expect(message()).toBe(PLAIN);
    game.playBack();
    hideTab();
    expect([message(), game.heard.at(-1)]).toEqual([WARNING, WARNING]);
    expect(screen.queryByText('Helped')).toBeNull();
    game.playBack();
    expect(screen.getByText('Helped')).toBeVisible();
    hideTab();
    expect(message()).toBe(PLAIN);
  });

  test('is no help on a store that does not count it, as a room’s', async () => {
    const room = { ...simonDefinition, isHelped: () => false };
    const inRoom = await open({ defaultSave: savedAt(2) }, {}, room);
    act(() => inRoom.store.permit({ usesIsHelped: undefined }));
    inRoom.playBack();
    hideTab();
    expect(message()).toBe(PLAIN);
    inRoom.clearRound();
    expect(screen.queryByText('Helped')).toBeNull();
    expect(document.querySelector('.simon-score')).toHaveTextContent(/Best\s*3/);
  });

  test('warns a player who comes back from another page in mid-turn', async () => {
    const save = savedAt(2);
    await open({
      defaultSave: { ...save, actions: [...save.actions, { type: 'next' }, { type: 'shown' }] },
    });
    expect(message()).toBe(WARNING);
  });
});

describe('options', () => {
  test('keep the rare ones under More, unless one is in force', async () => {
    await open();
    await click('Options');
    expect(screen.getByText('Time limit')).not.toBeVisible();
    fireEvent.click(screen.getByText('More'));
    toggle('Time limit');
    await click('Done');
    await click('Options');
    expect(screen.getByText('Time limit')).toBeVisible();
  });
});

describe('a review', () => {
  test.each([
    ['classic', 'after'],
    ['reverse', 'before'],
  ])('of a skipped pad in %s names the pad %s it', async (mode, side) => {
    const game = await openAt(3, { mode });
    game.playBack();
    const due = answerTo(game.state());
    const at = due.findIndex((pad, index) => pad !== due[index + 1]);
    game.press(...due.slice(0, at), due[at + 1]);
    wait(1000);
    await click('Review');
    const place = mode === 'reverse' ? 4 - at : at + 1;
    expect(screen.getByRole('dialog')).toHaveTextContent(
      `It broke at pad ${place} of 4: that was ${due[at]}, and you pressed ${due[at + 1]}. That was the pad ${side} it, so one was skipped.`,
    );
  });
});

describe('modes', () => {
  test.each([
    [2, 0, 2],
    [3, 0, 2],
    [4, 0, 4],
    [3, 1, 3],
  ])(
    'Add one for %i, with %i out, is won at its goal by Player %i',
    async (players, out, winner) => {
      const game = await openAt(7, { mode: 'add-one', players, goal: 8 });
      if (out) game.press(otherThan(game.playBack()[0]));
      game.clearRound();
      expect(message()).toContain(`Player ${winner} reached the goal of 8, and wins!`);
      expect(document.querySelector('[aria-current=true]')).toHaveTextContent(`${winner}`);
      expect(recap.outcome(game.store.heldRound().playthrough)).toEqual({
        kind: 'winner',
        player: winner,
        level: 8,
      });
    },
  );

  test('a change in mid-game asks first, and leaves nothing of the old game', async () => {
    const game = await openAt(4);
    await click('Continue');
    fireEvent.click(screen.getByRole('radio', { name: 'Reverse' }));
    expect(screen.getByRole('dialog')).toHaveAccessibleName('Change to Reverse?');
    await click('Keep playing');
    expect(screen.getByRole('radio', { name: 'Classic' })).toBeChecked();
    fireEvent.click(screen.getByRole('radio', { name: 'Reverse' }));
    await click('New game');
    wait(9000);
    expect(game.state()).toMatchObject({ phase: 'ready', deal: { mode: 'reverse' } });
  });

  test('Reverse has a best of its own, and its sequence is kept as it was shown', async () => {
    const game = await openAt(3, { mode: 'reverse' });
    const pads = game.playBack();
    game.press(...answerTo(game.state()));
    game.press(otherThan(game.playBack().at(-1)));
    wait(1000);
    fireEvent.click(screen.getByRole('radio', { name: 'Classic' }));
    expect(game.container).toHaveTextContent('Best 0');
    await click('Replays');
    expect(screen.getByRole('row', { name: 'Reverse 4' })).toBeVisible();
    fireEvent.click(screen.getByRole('radio', { name: 'Longest (4)' }));
    const beads = within(screen.getByRole('list', { name: 'The sequence' })).getAllByRole('img');
    expect(beads.map(({ dataset }) => dataset.pad)).toEqual(pads);
  });

  test('in Add one, three players take turns until one is left', async () => {
    const game = await openAt(0, { mode: 'add-one', players: 3 });
    const [first] = game.playBack();
    game.press(first);
    expect(message()).toBe('Now add a pad of your own.');
    game.press('blue');
    game.playBack();
    expect(message()).toBe('Player 2, your turn: repeat the sequence.');
    game.press(first, 'red');
    wait(5000);
    expect(message()).toBe('Not that one. Player 2 is out, and Player 3 is next.');
    game.playBack();
    game.press(first, 'green');
    expect(message()).toContain('It was blue, not green. Player 1 wins!');
  });
});

test('two games on one page play apart, and keys go to the one with the focus', () => {
  const saves = [];
  render(
    [0, 1].map((n) => (
      <SimonGame key={n} defaultSave={savedAt(0)} onMove={(save) => (saves[n] = save)} />
    )),
  );
  for (const start of screen.getAllByRole('button', { name: 'Start' })) fireEvent.click(start);
  const { sequence } = simon.reduce(simon.start(saves[0].deal), { type: 'next' });
  const [{ at, ms }] = simonCues(sequence);
  wait(at + ms);
  act(() => screen.getAllByRole('button', { name: 'Your turn' })[1].focus());
  key(`${simonPads.indexOf(sequence[0]) + 1}`);
  expect(saves.map(({ actions }) => actions.length)).toEqual([2, 3]);
  expect(
    [...document.querySelectorAll('.simon-figure')].map(({ textContent }) => textContent),
  ).toEqual(['Level 0', 'Best 0', 'Level 1', 'Best 1']);
});

test.each([
  ['en', {}, 'QWAS'],
  ['fr', { simon: compileCatalogue(french.simon) }, 'AZQS'],
])('in %s, the pads show and answer to a square of keys', (language, catalogues, square) => {
  const pressed = [];
  for (const letter of square) {
    const { unmount } = render(
      <SimonGame
        ownsPage
        messages={{ language, catalogues }}
        defaultSave={savedAt(0)}
        onMove={({ actions }) => pressed.push(...(actions.at(-1).pad ? [actions.at(-1).pad] : []))}
      />,
    );
    key('Enter');
    wait(5000);
    key(letter.toLowerCase());
    expect(document.querySelector(`[data-hint=${letter}]`).dataset.pad).toBe(pressed.at(-1));
    unmount();
  }
  expect(pressed).toEqual(simonPads);
});
