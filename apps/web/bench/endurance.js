import { hurryTimers } from '../e2e/support/hurry-timers.js';
import { nextControl } from '../e2e/support/next-control.js';
import { GAMES, pause, withPhone } from './harness.js';
import { report } from './report.js';

const ROUNDS = 1000;
const WARM_UP = 500;

/** Runs in the page: counts connected audio nodes. */
function countAudioNodes() {
  window.audioNodes = 0;
  for (const [name, change] of Object.entries({ connect: 1, disconnect: -1 })) {
    const real = AudioNode.prototype[name];
    AudioNode.prototype[name] = function (...args) {
      window.audioNodes += change;
      return real.apply(this, args);
    };
  }
}

/** Runs in the page, and stops on an ending, so that like is compared with like. */
async function playRounds(count) {
  const isOver = () => document.querySelector('[data-game]').dataset.status !== 'playing';
  for (let left = count, wasOver = isOver(); left > 0; wasOver = isOver()) {
    window.nextControl()?.click();
    await scheduler.postTask(() => undefined);
    if (isOver() && !wasOver) left--;
  }
}

async function measure(page, devtools) {
  // Sounds and animations finish in their own time.
  await pause(3000);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  return { heap: usedSize / 1e6, nodes, audio: await page.evaluate(() => window.audioNodes) };
}

export function run() {
  return withPhone(async (openProfile) => {
    for (const game of GAMES) {
      const profile = await openProfile({ serviceWorkers: 'block' });
      const page = await profile.newPage();
      const devtools = await profile.newCDPSession(page);
      await page.addInitScript(hurryTimers, 50);
      await page.addInitScript(countAudioNodes);
      await page.addInitScript(`window.nextControl = ${String(nextControl)}`);
      await page.goto(`/${game}/`, { waitUntil: 'networkidle' });
      // A real tap, since scripted clicks do not wake the audio.
      await page.locator('footer span').tap();
      await page.evaluate(playRounds, WARM_UP);
      const half = await measure(page, devtools);
      await page.evaluate(playRounds, ROUNDS - WARM_UP);
      const end = await measure(page, devtools);
      await profile.close();

      report(
        `${game}: after ${WARM_UP} and ${ROUNDS} rounds`,
        `heap ${half.heap.toFixed(1)} → ${end.heap.toFixed(1)} MB, DOM nodes ${half.nodes} → ${end.nodes}, audio nodes ${half.audio} → ${end.audio}`,
        'level',
        end.heap < half.heap * 1.1 && end.nodes < half.nodes * 1.25 && end.audio <= half.audio,
      );
    }
  });
}
