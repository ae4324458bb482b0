import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(() => {
  cleanup();
  // With nothing mounted, a click ends the watch for double taps, so none carries into the next test.
  globalThis.document?.body.click();
});
