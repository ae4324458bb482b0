#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { listenProblem, welcome } from './messages.js';
import { HELP, readOptions } from './options.js';
import { basePathOf, portalHandler } from './portal-handler.js';

function fail(message, exitCode) {
  console.error(`parlour: ${message}`);
  process.exitCode = exitCode;
}

function serve({ dir, host, port }) {
  if (!existsSync(join(dir, 'index.html'))) {
    fail(`There is no built portal in ${dir}. In a checkout, "npm start" builds it.`, 1);
    return;
  }
  const server = createServer(portalHandler(dir));
  server.on('error', (error) => fail(listenProblem(error, { host, port }), 1));
  server.listen(port, host, () => {
    console.log(welcome(server.address(), basePathOf(dir), networkInterfaces));
  });
}

function version() {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

const options = readOptions(process.argv.slice(2));
if (options.problem) fail(`${options.problem} Run "parlour --help" to see the options.`, 2);
else if (options.help) console.log(HELP);
else if (options.version) console.log(version());
else serve(options);
