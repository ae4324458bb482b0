// Runs after Vite, so that it also meets the files that plugins write last.
import { compress } from './compress.js';

await compress('dist');
