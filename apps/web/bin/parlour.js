#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { values } = parseArgs({ options: { port: { type: 'string', default: '4173' } } });
const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { etag: true });

createServer((request, response) =>
  files(request, response, () => {
    response.statusCode = 404;
    request.url = '/404.html';
    files(request, response);
  }),
).listen(Number(values.port), '127.0.0.1', () => {
  console.log(`Parlour is at http://localhost:${values.port}/`);
});
