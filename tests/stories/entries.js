import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../support/run.js';

const index = readFileSync(join(CHECKOUT, 'apps/web/dist/stories/index.json'), 'utf8');

/** Every story and docs page of the built Storybook. */
export const entries = Object.values(JSON.parse(index).entries);
export const stories = entries.filter(({ type }) => type === 'story');
/** The portal's screens are in no package, so their stories have no controls and no code to copy. */
export const packageStories = stories.filter(({ title }) => !title.startsWith('Portal/'));
