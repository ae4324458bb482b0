import { expectAccessible } from './support/access.ts';
import { button, device, expectPhase, join } from './support/rooms.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1366, height: 768 } });

const scrollRoom = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

test('a party is one tap away, and is played and steered from a small phone', async ({
  page: host,
  browser,
  pageErrors,
}) => {
  await host.goto('/host/');
  await button(host, 'Party').click();
  await expectPhase(host, 'lobby');
  const code = await host.locator('[data-room-code]').getAttribute('data-room-code');
  const ann = await device(browser, pageErrors, { viewport: { width: 320, height: 568 } });
  await join(ann, code, 'Ann');
  await button(host, 'Players and teams').click();
  await button(host, 'Steers the room: Ann').click();
  // Each outcome then waits to be moved on from, however slow this machine is.
  await host.getByRole('switch', { name: 'Move on by itself' }).click();
  await button(host, 'Close').click();

  await expect(button(ann, 'Start')).toBeVisible();
  await expect.poll(() => scrollRoom(ann)).toEqual([0, 0]);
  await button(ann, 'Start').click();
  await expect(ann.getByText(/^Name it at once for 100 points/)).toBeVisible();
  await expect(button(ann, 'Guess for 100')).toBeInViewport({ ratio: 1, timeout: 15_000 });
  await expect.poll(() => scrollRoom(ann)).toEqual([0, 0]);
  await button(ann, 'Guess for 100').click();
  await button(ann, 'Lock in').click();
  await expect(ann.getByText('Type your answer first.')).toBeInViewport({ ratio: 1 });
  await button(ann, 'Back').click();
  await ann
    .getByRole('button', { name: /^Hidden letter/ })
    .first()
    .click();
  await button(ann, 'Show the board').click();
  await expectAccessible(ann);
  await expect.poll(() => scrollRoom(ann)).toEqual([0, 0]);
  await button(ann, 'Go on').click();
  for (const page of [ann, host])
    await expect(page.locator('[data-beat]')).toHaveAttribute('data-beat', '2');

  await button(ann, 'Room options').click();
  await button(ann, 'End round').click();
  await expect(button(ann, 'Next round')).toBeInViewport();
  await expectPhase(host, 'reveal');

  await button(host, 'Room options').click();
  await button(host, 'End room').click();
  await host.getByRole('button', { name: 'End room' }).last().click();
  await expect(button(ann, 'Play again')).toBeVisible();
  await expect.poll(() => scrollRoom(ann)).toEqual([0, 0]);
  await ann.context().close();
});
