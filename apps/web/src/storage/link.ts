import { fieldsOf } from '@parlour/games/kit';
import { useSyncExternalStore } from 'react';
import { readText, tellOwnTab, watchStorage, writeText } from '../platform/storage.ts';
import { LINK_KEY, usesKey } from './keys.ts';
import { storedRecord } from './record.ts';

/** This device's part among linked devices. */
export interface Link {
  readonly key: string;
  /** After a change of key, until its log has been deleted. */
  readonly oldKey?: string;
  /** After a change of key, until classes and tables have new tokens. */
  readonly hasOldTokens?: boolean;
  /** The date on which the player was last told that the server no longer has the log. */
  readonly toldOn?: string;
}

const parse = (data: unknown): Link | undefined =>
  typeof fieldsOf(data).key === 'string' ? (data as Link) : undefined;

export const readLink = (): Link | undefined => storedRecord(LINK_KEY, parse).read();

/** `undefined` unlinks. False if it could not be stored. */
export function writeLink(link: Link | undefined): boolean {
  const record = storedRecord(LINK_KEY, parse);
  record.read();
  if (link) record.write(link);
  else writeText(LINK_KEY, null);
  const isStored = readLink()?.key === link?.key && writeText(usesKey('sync'), link ? '1' : null);
  tellOwnTab();
  return isStored;
}

export function useIsLinked(): boolean {
  return useSyncExternalStore(
    watchStorage,
    () => readText(LINK_KEY) !== null,
    () => false,
  );
}
