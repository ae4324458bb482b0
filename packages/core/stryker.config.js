export default {
  testRunner: 'vitest',
  plugins: [import.meta.resolve('@stryker-mutator/vitest-runner')],
  vitest: { configFile: 'vitest.mutants.config.js' },
  coverageAnalysis: 'perTest',
  mutate: [
    'src/**/*.ts',
    '!src/**/*.test.ts',
    // Lists of words and proverbs are data.
    '!src/*/packs/**',
    '!src/proverb/standard.ts',
    '!src/daily/lists/**',
  ],
  ignorePatterns: ['dist'],
  // Stryker would rewrite the file through a compiler API that TypeScript 7 does not have. The
  // sandbox is as deep as this package, so the file's relative paths hold as they are.
  tsconfigFile: 'none',
  tempDirName: '../../.stryker-tmp',
  disableTypeChecks: false,
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 30_000,
  timeoutFactor: 3,
  dryRunTimeoutMinutes: 20,
  incremental: true,
  incrementalFile: '../../reports/mutants/incremental.json',
  reporters: ['progress', 'clear-text', 'html'],
  htmlReporter: { fileName: '../../reports/mutants/index.html' },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
