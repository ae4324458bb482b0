/** Runs in the page: notes each pad that lights, and each call that shapes a tone. */
function record() {
  const seen = { contexts: [], tones: [], lights: [], ramps: [], connected: 0 };
  window.seen = seen;
  const wrap = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      note(this, ...args);
      return real.apply(this, args);
    };
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
  };
  const tones = new WeakMap();
  const params = new WeakMap();
  const stepsOf = (param) => params.get(param) ?? params.set(param, []).get(param);
  wrap(AudioNode.prototype, 'connect', (node, to) => {
    seen.connected++;
    if (node instanceof OscillatorNode) tones.set(node, { envelope: stepsOf(to.gain) });
  });
  wrap(AudioNode.prototype, 'disconnect', () => seen.connected--);
  wrap(AudioParam.prototype, 'setValueAtTime', (param, value) => stepsOf(param).push(value));
  wrap(AudioParam.prototype, 'linearRampToValueAtTime', (param, value) => {
    stepsOf(param).push(value);
    seen.ramps.push(value);
  });
  wrap(OscillatorNode.prototype, 'start', (node, start) => {
    seen.tones.push(
      Object.assign(tones.get(node), { hz: node.frequency.value, wave: node.type, start }),
    );
  });
  wrap(OscillatorNode.prototype, 'stop', (node, end) => {
    const tone = tones.get(node);
    tone.cut = 'ms' in tone;
    tone.ms ??= Math.round((end - tone.start) * 1000);
  });

  new MutationObserver((changes) => {
    for (const { target } of changes.filter((change) => change.target.matches('.pl-wheel-pad'))) {
      const { pad, state } = target.dataset;
      const last = seen.lights.findLast((light) => light.pad === pad);
      if (state === 'lit') seen.lights.push({ pad, at: performance.now() });
      else if (last) last.ms = performance.now() - last.at;
    }
  }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
}

export const recordLightsAndTones = (page) => page.addInitScript(record);

/** Gives the 'tones', 'lights' or 'ramps' noted since they were last taken. */
export const take = (page, kind) => page.evaluate((name) => window.seen[name].splice(0), kind);

/** Puts off for an hour the tones that an action asks for, since the audio clock cannot be held. */
export async function withTonesPutOff(page, action) {
  await page.evaluate(() => {
    const [context] = window.seen.contexts;
    const value = context.currentTime + 3600;
    Object.defineProperty(context, 'currentTime', { value, configurable: true });
  });
  await action();
  await page.evaluate(() => delete window.seen.contexts[0].currentTime);
}

/** Touches the page, and waits until its audio is running. */
export async function wake(page) {
  await page.locator('footer').click({ position: { x: 1, y: 1 } });
  await page.evaluate(async () => {
    const [context] = window.seen.contexts;
    if (context.state !== 'running')
      await new Promise((resolve) => context.addEventListener('statechange', resolve));
  });
}
