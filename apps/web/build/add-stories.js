// Storybook's addresses are all relative, so one build of it serves under any base path.
import { cpSync, rmSync } from 'node:fs';
import { compress } from './compress.js';

const STORIES = 'dist/stories';

rmSync(STORIES, { recursive: true, force: true });
cpSync('../stories/storybook-static', STORIES, { recursive: true });
await compress(STORIES, ['gz']);
