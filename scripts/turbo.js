// Turbo with its telemetry off. Only a variable can say so, and shells differ in how to set one.
process.env.TURBO_TELEMETRY_DISABLED = '1';
await import('turbo');
