import type { IncomingMessage } from 'node:http';
import { LOG_PROTOCOL } from '@parlour/core/log';
import * as v from 'valibot';
import { actorOf, shareOf } from '../client-identity.ts';
import { Denied, isDenied } from '../denied.ts';
import type { Gate } from '../gate.ts';
import type { Hold } from '../holdings.ts';
import {
  checkProtocol,
  listUpTo,
  parseRequest,
  readJson,
  textUpTo,
  Token,
  type Answer,
} from '../http.ts';
import type { LogCache } from '../log-cache.ts';
import { note } from '../output.ts';
import { RateLimiter } from '../rate-limit.ts';
import { KindLog, type Allowance } from './kind-log.ts';
import { KINDS } from './kinds.ts';

const MAX_COMMANDS = 500;
/** Replaying this much of a log counts as one request. */
const REPLAY_BYTES = 50_000;

const Request = v.object({
  token: Token,
  claim: v.optional(textUpTo(80)),
  secret: v.optional(textUpTo(200)),
  create: v.optional(v.boolean()),
  hostKey: v.optional(v.string()),
  commands: v.optional(
    listUpTo(
      v.object({ id: v.pipe(v.string(), v.regex(/^[\w:.-]{1,80}$/)), command: v.unknown() }),
      MAX_COMMANDS,
    ),
    [],
  ),
  cursor: v.nullish(textUpTo(80)),
  query: v.optional(v.unknown()),
});

/** Answers `POST` and `DELETE` for the log of a name, which is `<kind>/<id>`. */
export type LogRequests = (request: IncomingMessage, name: string, hold: Hold) => Promise<Answer>;

export function logRequests(cache: LogCache, gate: Gate): LogRequests {
  const { limits } = cache;
  const requests = new RateLimiter(limits.requests);
  const creations = new RateLimiter(limits.creations);
  const written = new RateLimiter(limits.logBytes);
  const wrongIds = new RateLimiter(limits.wrongCodes);
  const wrongSecrets = new RateLimiter(limits.wrongSecrets);

  return async (request, name, hold) => {
    const address = gate.senderOf(request);
    const [, kindName = '', id = ''] = /^([a-z]+)\/([\w-]{1,80})$/.exec(name) ?? [];
    const kind = Object.hasOwn(KINDS, kindName) ? KINDS[kindName] : undefined;
    if (!kind?.id.test(id)) throw new Denied('no-log');
    requests.spend(address, 'too-fast');
    const raw = await readJson(request, kind.limits.requestBytes, hold);
    checkProtocol(raw, LOG_PROTOCOL);
    const { token, claim, secret, create, hostKey, ...exchange } = parseRequest(Request, raw);
    const isDelete = request.method === 'DELETE';
    const query = kind.Query && !isDelete ? parseRequest(kind.Query, exchange.query) : undefined;
    const visitor = { actor: actorOf(token), at: Date.now(), claim, secret };

    const allowance: Allowance = {
      admit(isAdmitted) {
        // A claim's secret is short enough to be guessed.
        if (claim !== undefined) wrongSecrets.countTry(`${name} ${claim}`, isAdmitted);
        if (!isAdmitted) throw new Denied('not-allowed');
      },
      spend: (bytes) => written.spend(address, 'too-fast', bytes),
    };
    if (create) {
      allowance.create = async (write) => {
        gate.checkHostKey(hostKey, address);
        creations.spend(address, 'too-many-tries');
        const share = shareOf(address);
        if (await cache.storage.withSpaceFor('logs', share, () => write(share)))
          note(`A log of ${kindName} was created.`);
      };
    }

    const log = cache.take(name, limits.keepMs, (place) => new KindLog(place, kind));
    try {
      if (!isDelete) return [200, await log.exchange(visitor, { ...exchange, query }, allowance)];
      await log.delete(visitor, allowance);
      note(`A log of ${kindName} was deleted by its owner.`);
      return [200, { deleted: true }];
    } catch (error) {
      if (isDelete && isDenied(error, 'deleted')) return [200, { deleted: true }];
      // A guesser learns nothing more once its allowance is spent. Those who are admitted go on.
      if (isDenied(error, 'no-log', 'not-allowed', 'taken'))
        wrongIds.spend(address, 'too-many-tries');
      throw error;
    } finally {
      // A write that was denied part way costs a replay, which must not be had for nothing.
      if (!log.isLoaded) requests.charge(address, log.bytes / REPLAY_BYTES);
      cache.release(name);
    }
  };
}
