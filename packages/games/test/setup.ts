import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { setMaxListeners } from 'node:events';
import { afterEach } from 'vitest';

afterEach(cleanup);
// Node warns of a leak at 11 listeners, and a playback hangs two timers a pad on one signal.
setMaxListeners(0);
