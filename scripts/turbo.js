import { delimiter, resolve } from 'node:path';

// Turbo looks for pnpm here and runs it elsewhere, so the relative path that pnpm adds would fail.
process.env.PATH = process.env.PATH.split(delimiter)
  .map((folder) => resolve(folder))
  .join(delimiter);
// Turbo with its telemetry off. Only a variable can say so, and shells differ in how to set one.
process.env.TURBO_TELEMETRY_DISABLED = '1';
await import('turbo');
