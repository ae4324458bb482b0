import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { launchDriver } from './launch.js';

const ENTER = '\uE007';

async function send(url, method, body) {
  const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(40_000) };
  const response = await fetch(url, request).catch((cause) => {
    throw new Error(`WebKit's driver did not answer ${method} ${url}.`, { cause });
  });
  const { value } = await response.json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. A control's name is its label, or else its text. */
function findControl(selector, pattern) {
  const nameOf = (control) =>
    (
      control.getAttribute('aria-label') ??
      control.labels?.[0]?.textContent ??
      control.textContent
    ).trim();
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll(selector)].find(
    (control) =>
      new RegExp(pattern, 'i').test(nameOf(control)) &&
      control.getClientRects().length > 0 &&
      !control.matches(':disabled, [aria-disabled=true], [inert] *'),
  );
}

/** Runs in the page, and waits for the animations that will end. */
async function settled() {
  const ending = document
    .getAnimations()
    .filter(({ effect }) => effect.getTiming().iterations < Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
}

/** The few WebDriver commands that the tests need. Each waits for the control that it acts on. */
function tabOf(session, baseURL) {
  const post = (path, body = {}) => send(session + path, 'POST', body);
  const run = (action, ...args) =>
    post('/execute/sync', { script: `return (${String(action)})(...arguments)`, args });
  const onElement = (element, command, body) =>
    post(`/element/${Object.values(element)[0]}/${command}`, body);
  const onControl = (selector, name, command, body) =>
    expect(async () => {
      const control = await run(findControl, selector, name.source ?? `^${name}(,|$)`);
      if (!control) throw new Error(`No control is called ${name}.`);
      await onElement(control, command, body);
    }).toPass({ timeout: 15_000, intervals: [100] });

  const started = () =>
    expect.poll(() => run(() => document.documentElement.dataset.start)).toBe('done');
  const text = () => run(() => document.body.innerText);

  return {
    run,
    click: (name) => onControl('button, a', name, 'click'),
    type: (name, keys) =>
      onControl('input, textarea', name, 'value', { text: keys.replaceAll('\n', ENTER) }),
    expectText: (part) => expect.poll(text).toContain(part),
    expectStatus: (status) =>
      expect
        .poll(() => run(() => document.querySelector('[data-game]')?.dataset.status))
        .toBe(status),
    async open(address) {
      await post('/url', { url: new URL(address, baseURL).href });
      if (!address.endsWith('.svg')) await started();
    },
    async reload() {
      await post('/refresh');
      await started();
    },
    async chooseFile(path) {
      const input = await run(() => document.querySelector('input[type=file]'));
      await onElement(input, 'value', { text: path });
    },
  };
}

/** `test`, with `tab`: a WebKit window with nothing stored. */
export const test = base.extend({
  driver: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, provide) => {
      const driver = await launchDriver();
      await provide(driver);
      driver.stop();
    },
    { scope: 'worker' },
  ],
  async tab({ driver, baseURL }, provide, testInfo) {
    const capabilities = { alwaysMatch: driver.capabilities };
    const { sessionId } = await send(`${driver.url}/session`, 'POST', { capabilities });
    const session = `${driver.url}/session/${sessionId}`;
    const tab = tabOf(session, baseURL);
    try {
      await provide(tab);
      await tab.run(settled);
      const picture = await send(`${session}/screenshot`, 'GET');
      writeFileSync(testInfo.outputPath('last-screen.png'), picture, 'base64');
    } finally {
      await send(session, 'DELETE');
    }
  },
});
