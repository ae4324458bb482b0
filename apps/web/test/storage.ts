import 'fake-indexeddb/auto';
import { readDatabase, eraseDatabase } from '../src/platform/database.ts';
import { setErased } from '../src/platform/storage.ts';
import { storageProblems } from '../src/storage/record.ts';
import { outboxEntries } from './finished-rounds.js';

export async function clearStorage() {
  localStorage.clear();
  setErased(false);
  await eraseDatabase();
  storageProblems.setState([], true);
}

export function putInOutbox(rounds) {
  for (const [key, text] of outboxEntries(rounds)) localStorage.setItem(key, text);
}

export const putRecord = (key, data, format = 1) =>
  localStorage.setItem(`parlour:${key}`, JSON.stringify({ format, data }));

export const recordAt = (key) => JSON.parse(localStorage.getItem(`parlour:${key}`))?.data;

export const stored = (name) =>
  readDatabase((transaction) => transaction.objectStore(name).getAll());

export async function everythingStored() {
  const local = Object.fromEntries(Object.entries(localStorage));
  return [local, await stored('summaries'), await stored('logs'), await stored('lists')];
}

/** Text or bytes as the file that a player would choose. */
export function fileOf(content) {
  const bytes = Buffer.from(content);
  return { size: bytes.length, arrayBuffer: async () => bytes };
}
