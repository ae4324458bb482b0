import { vi } from 'vitest';

function fakeParam() {
  const param = { value: 1, ramps: [] };
  param.setValueAtTime = param.exponentialRampToValueAtTime = () => param;
  param.linearRampToValueAtTime = (value) => param.ramps.push(value);
  return param;
}

const fakeNode = (context) => ({ context, connect: (to) => to, disconnect() {} });

/** Stands in for Web Audio, and gives the list of the contexts that are made. */
export function fakeAudio(firstState = 'running') {
  const contexts = [];
  class FakeContext {
    state = firstState;
    currentTime = 0;
    baseLatency = 0;
    oscillators = [];
    gains = [];
    resume = vi.fn(() => new Promise(() => undefined));
    constructor() {
      contexts.push(this);
    }
    become(state) {
      this.state = state;
      this.onstatechange?.();
    }
    close = async () => this.become('closed');
    getOutputTimestamp = () => ({});
    createGain() {
      this.gains.push({ ...fakeNode(this), gain: fakeParam() });
      return this.gains.at(-1);
    }
    createOscillator() {
      const calls = { start: vi.fn(), stop: vi.fn(), addEventListener: vi.fn() };
      this.oscillators.push({ ...fakeNode(this), ...calls, frequency: fakeParam() });
      return this.oscillators.at(-1);
    }
    pitches = () => this.oscillators.map(({ frequency }) => frequency.value);
  }
  vi.stubGlobal('AudioContext', FakeContext);
  return contexts;
}
