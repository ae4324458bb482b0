import * as v from 'valibot';
import { HEX, textUpTo } from '../http.ts';
import { MB } from '../limits.ts';
import type { LogKind, Visitor } from './kind.ts';

type Command =
  | { readonly type: 'add'; readonly data: string }
  | { readonly type: 'rewrite'; readonly through: string };

interface Devices {
  /** Every linked device derives the same token from the key. */
  readonly owner: string;
  readonly ids: Set<string>;
}

const isOwner = ({ owner }: Devices, { actor }: Visitor): boolean => actor === owner;

/** What linked devices share. It is ciphertext, so the server checks only its size and alphabet. */
export const devices: LogKind<Devices, Command, Command> = {
  format: 1,
  id: HEX,
  limits: { requestBytes: 2 * MB, logBytes: 16 * MB, entries: 50_000 },
  Command: v.variant('type', [
    v.object({
      type: v.literal('add'),
      data: v.pipe(v.string(), v.maxLength(MB), v.regex(/^[\w+/=-]+$/)),
    }),
    v.object({ type: v.literal('rewrite'), through: textUpTo(80) }),
  ]),
  start: ({ actor }) => ({ owner: actor, ids: new Set() }),
  admits: isOwner,
  mayDelete: isOwner,
  judge({ ids }, command) {
    if (command.type === 'add') return { event: command };
    return ids.has(command.through) ? { event: command, erases: true } : { refusal: 'out-of-date' };
  },
  reduce(state, { id, event }) {
    if (event.type === 'add') state.ids.add(id);
    return state;
  },
  show: (_, { id, event }) => (event.type === 'add' ? { id, data: event.data } : undefined),
  rewrite(_, entries) {
    const ends = new Set(entries.flatMap(({ event }) => ('through' in event ? event.through : [])));
    const end = entries
      .map(({ id, event }) => event.type === 'add' && ends.has(id))
      .lastIndexOf(true);
    return entries.slice(end + 1).filter(({ event }) => event.type === 'add');
  },
};
