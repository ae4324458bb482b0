import { recordLightsAndTones, take, wake, withTonesPutOff } from './support/lights-and-tones.ts';
import { expectStatus } from './support/rounds.ts';
import {
  centre,
  hideTab,
  holdClock,
  level,
  openAt,
  otherThan,
  playBack,
  pressPads,
  watch,
} from './support/simon.ts';
import { expect, test } from './support/test.ts';

const PITCHES = { green: 415, red: 310, yellow: 252, blue: 209 };

const seen = (page, read) => page.evaluate(read);

test.beforeEach(async ({ page }) => {
  await holdClock(page);
  await recordLightsAndTones(page);
});

test('lights and tones keep the same time, which quickens at 6 and at 14', async ({ page }) => {
  for (const [length, ms] of [
    [5, 420],
    [6, 320],
    [14, 220],
  ]) {
    const pads = await openAt(page, length - 1);
    await wake(page);
    const began = await seen(page, () => performance.now());
    await playBack(page);
    const offsets = pads.map((_, n) => n * (ms + 120));
    expect(await take(page, 'lights')).toEqual(
      pads.map((pad, n) => ({ pad, at: began + 500 + offsets[n], ms })),
    );
    const tones = await take(page, 'tones');
    expect(tones).toMatchObject(pads.map((pad) => ({ hz: PITCHES[pad], ms })));
    expect(tones.map(({ start }) => Math.round((start - tones[0].start) * 1000))).toEqual(offsets);
  }
});

test('nothing sounds before the starting tap, and a mistake buzzes @phone', async ({ page }) => {
  const [first] = await openAt(page, 0);
  await page.clock.runFor(5000);
  expect(await seen(page, () => window.seen.contexts.length)).toBe(0);
  await centre(page).click();
  await expect.poll(() => seen(page, () => window.seen.tones.length)).toBe(1);
  await watch(page);
  await pressPads(page, [otherThan(first)]);
  const [cue, buzz, ...overtones] = await take(page, 'tones');
  expect(cue.hz).toBe(PITCHES[first]);
  expect(buzz).toMatchObject({ hz: 42, wave: 'sawtooth' });
  expect(overtones.map(({ hz }) => hz / 42)).toEqual([11, 12, 13]);
  for (const { envelope } of [cue, buzz]) expect([envelope[0], envelope.at(-1)]).toEqual([0, 0]);
});

test('tones cut short fade to nothing and let go of their nodes', async ({ page }) => {
  await openAt(page, 19);
  await wake(page);
  const sound = page.getByRole('switch', { name: 'Sound' });
  for (const cutShort of [() => hideTab(page), () => sound.click()]) {
    await withTonesPutOff(page, () => centre(page).click());
    await take(page, 'ramps');
    await cutShort();
    await hideTab(page, false);
    expect(await take(page, 'ramps')).toEqual([0]);
    expect((await take(page, 'tones')).map(({ cut }) => cut)).toEqual(Array(20).fill(true));
    await expect.poll(() => seen(page, () => window.seen.connected)).toBe(0);
  }
});

test('muted, the game plays in silence; after a suspension, the next tap sounds', async ({
  page,
}) => {
  const pads = await openAt(page, 1);
  const sound = page.getByRole('switch', { name: 'Sound' });
  await sound.click();
  await playBack(page);
  await pressPads(page, [pads[0]]);
  expect(await take(page, 'tones')).toEqual([]);

  await sound.click();
  await seen(page, () => window.seen.contexts[0].suspend());
  await pressPads(page, [pads[1]]);
  await expect(level(page)).toHaveText('Level 2');
  await expect.poll(() => take(page, 'tones')).toMatchObject([{ hz: PITCHES[pads[1]] }]);
});

const brokenAudio = {
  'with no Web Audio': () => delete window.AudioContext,
  'when audio never wakes': () => {
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
    AudioContext.prototype.resume = () => new Promise(() => undefined);
  },
};

for (const [name, breakAudio] of Object.entries(brokenAudio)) {
  test(`the game plays ${name}`, async ({ page }) => {
    const pads = await openAt(page, 1);
    await page.evaluate(breakAudio);
    await playBack(page);
    await pressPads(page, [pads[0], otherThan(pads[1])]);
    await expectStatus(page, 'lost');
    expect(await seen(page, () => window.seen.connected)).toBe(0);
  });
}
