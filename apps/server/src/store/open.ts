import { prepareFile, tryElsewhere } from './lmdb-file.ts';
import type { Store } from './store.ts';

/** Which store to use: Redis if its address is given, else the embedded one in a folder. */
export interface StoreOptions {
  readonly redis?: string;
  readonly data: string;
}

/** The embedded store's compiled part is not installed, which no other folder would mend. */
export class MissingBinary extends Error {}

/** Where things are kept, in words that hold no password. */
export const placeOf = ({ redis, data }: StoreOptions): string =>
  redis ? `Redis at ${new URL(redis).host}` : data;

/** Each store is loaded only when asked for, so that the games still work if it cannot load. */
export async function openStore({ redis, data }: StoreOptions): Promise<Store> {
  if (redis) return (await import('./redis.ts')).openRedisStore(redis);
  const { openLmdbStore } = await import('./lmdb.ts').catch(() => {
    throw new MissingBinary(`LMDB's binary for ${process.platform}-${process.arch} did not load`);
  });
  await tryElsewhere(prepareFile(data));
  return openLmdbStore(data);
}
