import { execFile } from 'node:child_process';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const fileOf = (folder: string): string => join(folder, 'rooms.mdb');

/** The store's file in a folder, which is made if need be. It throws if the folder cannot be used. */
export function prepareFile(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  return fileOf(folder);
}

/** Opens the store, walks all of its entries and writes to it. What it prints is the cause of a failure. */
const TRIAL = `
const [library, path] = process.argv.slice(1);
try {
  const root = require(library).open({ path });
  const { size } = require('node:fs').statSync(path);
  const { pageSize, lastPageNumber } = root.getStats();
  // A sound file may lack its last pages too, if they are free.
  const isShort = size < (lastPageNumber + 1) * pageSize;
  if (isShort && size % pageSize !== 0) throw Error('its file is cut off');
  for (const name of ['entries', 'rooms', 'shares', 'trial']) {
    const database = root.openDB({ name, encoding: 'binary', useVersions: name === 'rooms' });
    // Counting is ten times as fast as reading, but passes over the pages of large values.
    if (isShort) for (const entry of database.getRange());
    if (database.getCount() !== database.getStats().entryCount) throw Error('its file is damaged');
  }
  const trial = root.openDB({ name: 'trial', encoding: 'binary' });
  // A full disk is left for the server to find: it can still read, and writes once there is space.
  try { trial.putSync(0, Buffer.alloc(1)); } catch {}
} catch (error) {
  console.log(error.message);
}
process.exit();`;

/**
 * Rejects, with the cause, if an LMDB file is unsafe to open. LMDB maps its files into memory, so one
 * that is cut off or damaged, or a disk too full for its lock file, ends the process with a signal
 * that nothing can catch. Another process therefore tries first.
 */
export function tryElsewhere(path: string): Promise<void> {
  const library = createRequire(import.meta.url).resolve('lmdb');
  const args = ['--input-type=commonjs', '--eval', TRIAL, library, path];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, (crash, printed) => {
      const cause = crash ? 'its file is cut off or damaged, or the disk is full' : printed.trim();
      if (cause) reject(new Error(cause));
      else resolve();
    });
  });
}
