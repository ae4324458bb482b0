#!/usr/bin/env node
// The command's source is in apps/server. Building the portal compiles it into ../server.
import { existsSync } from 'node:fs';

const command = new URL('../server/main.js', import.meta.url);

if (existsSync(command)) {
  const { main } = await import(command.href);
  await main(process.argv.slice(2), new URL('..', import.meta.url));
} else {
  console.error('parlour: The command is not built. In a checkout, "npm start" builds it.');
  process.exitCode = 1;
}
