import { begin, play, save } from '@parlour/core';
import { simon } from '@parlour/core/simon';
import { pause, slowDown, withPhone } from './harness.js';
import { median, report } from './report.js';

const LENGTH = 31;
const PLAYBACK_MS = 12_000;

/** A stored game in which the next round is the longest. */
function longGame() {
  let game = begin(simon, simon.deal('benchmark'));
  while (simon.view(game.state).level < LENGTH - 1) {
    game = play(simon, game, { type: 'next' });
    const presses = simon.view(game.state).cues.map(({ pad }) => ({ type: 'press', pad }));
    for (const action of [{ type: 'shown' }, ...presses]) game = play(simon, game, action);
  }
  const round = { id: 'long', origin: { kind: 'free' }, startedOn: '2026-01-01', helped: false };
  return JSON.stringify({ format: 1, data: { ...round, save: save(simon, game) } });
}

/** Runs in the page. As each pad lights, notes how far the audio device is past that pad's tone. */
function watchLights() {
  const tones = [];
  window.lateness = [];
  const start = Reflect.get(OscillatorNode.prototype, 'start');
  OscillatorNode.prototype.start = function (at) {
    tones.push({ at, audio: this.context });
    start.call(this, at);
  };
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.matches('[data-pad][data-state=lit]'))) return;
    const { at, audio } = tones[window.lateness.length];
    const { contextTime, performanceTime } = audio.getOutputTimestamp();
    window.lateness.push(performance.now() - (performanceTime + (at - contextTime) * 1000));
  }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
}

async function latenessOfLights(openProfile, slowed) {
  const profile = await openProfile({ serviceWorkers: 'block' });
  const page = await profile.newPage();
  await page.addInitScript((text) => localStorage.setItem('parlour:round:simon', text), longGame());
  await page.addInitScript(watchLights);
  await page.goto('/simon/', { waitUntil: 'networkidle' });
  const centre = await page.getByRole('button', { name: 'Continue', exact: true }).boundingBox();
  if (slowed) await slowDown(page);
  await page.touchscreen.tap(centre.x + centre.width / 2, centre.y + centre.height / 2);
  // Asking the page anything during the playback would disturb it.
  await pause(PLAYBACK_MS);
  const lateness = await page.evaluate(() => window.lateness);
  await profile.close();
  if (lateness.length !== LENGTH) throw new Error(`${lateness.length} pads lit, not ${LENGTH}.`);
  return lateness;
}

export function run() {
  return withPhone(async (openProfile) => {
    for (const speed of ['unthrottled', 'slowed 4×']) {
      const lateness = await latenessOfLights(openProfile, speed !== 'unthrottled');
      const gaps = lateness.map(Math.abs);
      const worst = Math.max(...gaps);
      const figure = `median ${median(gaps).toFixed(1)} ms, worst ${worst.toFixed(1)} ms`;
      const drift = median(lateness.slice(-7)) - median(lateness.slice(0, 7));
      report(`${speed}: light from its tone`, figure, 'within 20 ms', worst <= 20);
      report(`${speed}: drift, first seven to last`, `${drift.toFixed(1)} ms`);
    }
  });
}
