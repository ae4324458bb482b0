// jsdom has no workers, so vitest.config.js has the same readers run in place.
export { detectEncoding } from '../src/features/lists/reading/encoding.ts';
export { readWorkbook } from '../src/features/lists/reading/workbook.ts';
