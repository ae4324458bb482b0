// What linked devices write to their log: JSON, deflated, then encrypted.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { randomToken } from '../../platform/device.ts';
import { pause, reportProgress } from '../../platform/long-work.ts';
import { isNewerThan } from '../../storage/record.ts';
import type { Secrets } from './key.ts';

const ENTRY_FORMAT = 1;
/** The most that the server takes in one entry. */
const MAX_ENTRY_LENGTH = 1_000_000;
/** So much JSON compresses well, and is sealed without freezing the page. */
const BATCH_LENGTH = 500_000;

/** An entry as the server holds it. */
export interface Entry {
  readonly id: string;
  readonly data: string;
}

const thingSchema = v.tuple([
  v.picklist(['result', 'list', 'report', 'item', 'record']),
  v.unknown(),
]);

/** A result, list, report or item as a backup has it, or a record as its key and value. */
export type Thing = v.InferOutput<typeof thingSchema>;

const contentSchema = v.object({
  format: v.literal(ENTRY_FORMAT),
  things: v.optional(v.array(thingSchema), []),
  /** `erase`: every device is to erase its data. `resend`: an entry was damaged. */
  request: v.optional(v.picklist(['erase', 'resend'])),
});

export type Content = Omit<v.InferOutput<typeof contentSchema>, 'format'>;

/** The entry's id is authenticated with it. A nonce this long is safe to draw at random. */
const cipherOf = ({ cipherKey }: Secrets, id: string): ReturnType<typeof xchacha20poly1305> =>
  managedNonce(xchacha20poly1305)(cipherKey, strToU8(id));

export function seal(secrets: Secrets, content: Partial<Content>): Entry {
  const id = randomToken();
  const packed = deflateSync(strToU8(JSON.stringify({ format: ENTRY_FORMAT, ...content })));
  return { id, data: btoa(strFromU8(cipherOf(secrets, id).encrypt(packed), true)) };
}

export function unseal(secrets: Secrets, { id, data }: Entry): Content | 'damaged' | 'newer' {
  try {
    const packed = cipherOf(secrets, id).decrypt(strToU8(atob(data), true));
    const raw: unknown = JSON.parse(strFromU8(inflateSync(packed)));
    return isNewerThan(ENTRY_FORMAT, raw) ? 'newer' : v.parse(contentSchema, raw);
  } catch {
    return 'damaged';
  }
}

/** `'too-large'` stands for a thing that no entry can hold. */
export type Sealed = Entry | 'too-large';

function sealBatch(secrets: Secrets, things: Thing[]): Sealed[] {
  const entry = seal(secrets, { things });
  if (entry.data.length <= MAX_ENTRY_LENGTH) return [entry];
  return things.length === 1 ? ['too-large'] : things.flatMap((one) => sealBatch(secrets, [one]));
}

/** Seals things in order, each batch only when the one before has been taken. */
export async function* sealAll(secrets: Secrets, things: readonly Thing[]): AsyncGenerator<Sealed> {
  let batch: Thing[] = [];
  let length = 0;
  for (const [index, thing] of things.entries()) {
    const own = JSON.stringify(thing).length;
    if (batch.length > 0 && length + own > BATCH_LENGTH) {
      yield* sealBatch(secrets, batch);
      [batch, length] = [[], 0];
      reportProgress('sending', index / things.length);
      await pause();
    }
    batch.push(thing);
    length += own;
  }
  if (batch.length > 0) yield* sealBatch(secrets, batch);
}
