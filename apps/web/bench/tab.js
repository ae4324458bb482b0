import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../../scripts/find-browser.js';

/** The DevTools protocol over a pipe: JSON messages, each ended by a zero byte. */
function connect([, , , input, output], onEvent) {
  const waiting = new Map();
  let lastId = 0;
  let unread = '';
  output.setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each))) {
      if (message.id) waiting.get(message.id)(message.result);
      else onEvent(message);
    }
  });
  /** Gives `undefined` for a command that fails, as in a page that has just gone. */
  return (method, params, sessionId) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      input.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
}

/**
 * A phone-sized tab in a new Chromium. Playwright attaches to pages, which stops Chromium from
 * prerendering; this attaches to the tab. `setUp` is a list of commands for each page in it.
 */
export async function openTab(setUp = []) {
  const profile = mkdtempSync(join(tmpdir(), 'parlour-tab-'));
  const { executablePath = chromium.executablePath(), args } = chromiumLaunchOptions();
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-pipe', '--no-first-run'];
  const browser = spawn(executablePath, [...args, ...flags, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const commands = [
    ['Page.enable'],
    [
      'Emulation.setDeviceMetricsOverride',
      { width: 390, height: 844, deviceScaleFactor: 1, mobile: true },
    ],
    ['Emulation.setTouchEmulationEnabled', { enabled: true }],
    ...setUp,
    ['Runtime.runIfWaitingForDebugger'],
  ];
  const pages = new Map();
  const send = connect(browser.stdio, ({ method, params }) => {
    const target = params.targetInfo;
    if (method === 'Target.attachedToTarget' && target.type === 'page') {
      pages.set(target.targetId, { session: params.sessionId });
      for (const [command, values] of commands) void send(command, values, params.sessionId);
    }
    if (method === 'Target.detachedFromTarget') pages.delete(params.targetId);
    if (pages.has(target?.targetId)) pages.get(target.targetId).target = target;
  });
  await send('Target.setDiscoverTargets', { discover: true });
  const tab = await send('Target.createTarget', { url: 'about:blank', forTab: true });
  const { sessionId } = await send('Target.attachToTarget', { ...tab, flatten: true });
  const attaching = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
  await send('Target.setAutoAttach', attaching, sessionId);

  const shown = () => [...pages.values()].findLast(({ target }) => !target.subtype)?.session;
  async function evaluate(expression) {
    const answer = await send('Runtime.evaluate', { expression, returnByValue: true }, shown());
    return answer?.result.value;
  }

  return {
    evaluate,
    countUnseen: () => [...pages.values()].filter(({ target }) => target.subtype).length,
    /** Sends a command to each page, seen or not, whose address passes a test. */
    tell: (isMeant, method, params) =>
      Promise.all(
        [...pages.values()]
          .filter(({ target }) => isMeant(target.url))
          .map(({ session }) => send(method, params, session)),
      ),
    goto: (url) => send('Page.navigate', { url }, shown()),
    async tap(selector) {
      const point = await evaluate(`{
        const element = document.querySelector(${JSON.stringify(selector)});
        element.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = element.getBoundingClientRect();
        ({ x: x + width / 2, y: y + height / 2 });
      }`);
      await send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }, shown());
      void send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }, shown());
    },
    async close() {
      void send('Browser.close');
      await once(browser, 'exit');
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
