import { expect } from '@playwright/test';
import { packageStories as stories } from './entries.js';
import { test } from './preview.js';

/** Controls whose effect is on motion or on clicks, which the markup of a resting story cannot show. */
const UNSEEN = [
  'Button.repeatable',
  'Celebration.contained',
  'FlipCell.delay',
  'FlipBoard.ripple',
  'SimonWheel.beat',
];

/**
 * In the page: puts each control of some stories through the values that it passes on the way to
 * a finished one. Gives the controls that broke a story, and those that changed nothing in any.
 */
async function tryControls(ids) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const preview = window.__STORYBOOK_PREVIEW__;
  const root = document.querySelector('#storybook-root');
  const after = (answer, event, payload) =>
    new Promise((resolve) => {
      channel.once(answer, resolve);
      channel.emit(event, payload);
    });
  const valuesFor = ({ control, options }, first) =>
    options ??
    {
      boolean: [true, false],
      text: [
        '',
        '2026-0',
        '2026-03-11',
        ...(typeof first === 'string' ? [first.slice(0, -1)] : []),
      ],
      number: [undefined, -1, 0.5, 3],
      range: [control.min, control.max],
      object: [{}, [], [{}], null],
    }[control.type];

  const [broken, seen, effective] = [[], new Set(), new Set()];
  for (const storyId of ids) {
    const { argTypes, initialArgs } = await preview.loadStory({ storyId });
    const fresh = Object.values(argTypes).filter(
      ({ name, control }) => control && !control.disable && !effective.has(name),
    );
    if (fresh.length === 0) continue;
    await after('storyFinished', 'setCurrentStory', { storyId, viewMode: 'story' });
    for (const argType of fresh) {
      const { name } = argType;
      const looks = new Set([root.innerHTML]);
      seen.add(name);
      for (const value of [...valuesFor(argType, initialArgs[name]), initialArgs[name]]) {
        await after('storyFinished', 'updateStoryArgs', {
          storyId,
          updatedArgs: { [name]: value },
        });
        looks.add(root.innerHTML);
        if (document.body.matches('.sb-show-errordisplay'))
          broken.push(`${name}: ${JSON.stringify(value)}`);
      }
      if (root.querySelector('.unfinished')) broken.push(`${name} does not recover`);
      // An object control is a JSON editor, and no one sample suits every shape.
      if (looks.size > 1 || argType.control.type === 'object') effective.add(name);
    }
  }
  return { broken, idle: [...seen].filter((name) => !effective.has(name)) };
}

for (const title of new Set(stories.map((story) => story.title))) {
  test(`${title}: every control does something, and survives half-typed input`, async ({
    previewPage,
  }) => {
    const ids = stories.filter((story) => story.title === title).map(({ id }) => id);
    const { broken, idle } = await previewPage.evaluate(tryControls, ids);
    expect(broken).toEqual([]);
    expect(idle.filter((name) => !UNSEEN.includes(`${title.split('/')[1]}.${name}`))).toEqual([]);
  });
}

test('the playground’s CSS is what themes its pieces, and a violet pad lights violet', async ({
  page,
  storiesUrl,
}) => {
  await page.goto(`${storiesUrl}iframe.html?id=theme-playground--docs&viewMode=docs`);
  await page.getByRole('button', { name: 'Seaside' }).click({ timeout: 30_000 });
  await page.getByLabel('Yellow, the accent').fill('#8000ff');
  const css = page.locator('.docblock-source');
  await expect(css).toContainText('data-parlour-theme="light"');
  await expect(css).toContainText('--pl-yellow: #8000ff;');
  await expect(css.getByRole('button', { name: 'Copy' })).toBeVisible();

  const violet = 'rgb(128, 0, 255)';
  await expect(page.getByRole('button', { name: 'Roll Dice' })).toHaveCSS(
    'background-color',
    violet,
  );
  const bulb = page.locator('.pl-wheel-pad[data-state=lit] > .pl-wheel-bulb');
  await expect(bulb).toHaveCSS('background-color', violet);
});
