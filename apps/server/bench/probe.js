// Loaded into a server that is being measured, to report on it from inside.
process.on('message', (wanted) => {
  if (wanted === 'collected') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external } = process.memoryUsage();
  const peakMB = process.resourceUsage().maxRSS / 1000;
  process.send({ cpuMs: (user + system) / 1000, heldMB: (heapUsed + external) / 1e6, peakMB });
});
// A benchmark that is interrupted leaves no server behind.
process.on('disconnect', () => process.exit());
