// Neither tsc nor turbo's cache removes old output, which would then be packed.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
