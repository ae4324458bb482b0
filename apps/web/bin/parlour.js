#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { values } = parseArgs({ options: { port: { type: 'string', default: '4173' } } });
const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { etag: true });

createServer((request, response) =>
  files(request, response, () => {
    response.writeHead(404, { 'Content-Type': 'text/html' });
    response.end(readFileSync(new URL('../dist/404.html', import.meta.url)));
  }),
).listen(Number(values.port), '127.0.0.1', () => {
  console.log(`Parlour is at http://localhost:${values.port}/`);
});
