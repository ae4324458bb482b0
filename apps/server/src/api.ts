import type { IncomingMessage, ServerResponse } from 'node:http';
import { LOG_PROTOCOL, type ServerStatus } from '@parlour/core/log';
import { ROOM_PROTOCOL } from '@parlour/core/room';
import { isLoopback, networkUrls, type Listening } from './addresses.ts';
import { actorOf, addressOf, isFromOwnSite, isSecret, networkOf } from './client-identity.ts';
import { Denied } from './denied.ts';
import { checkProtocol, parseRequest, readJson, refusalOf, sendJson, type Answer } from './http.ts';
import { DAY_MS } from './limits.ts';
import { logRequests, type LogRequests } from './logs/requests.ts';
import type { Options } from './options.ts';
import { note } from './output.ts';
import type { Owner } from './owner.ts';
import { RateLimiter } from './rate-limit.ts';
import { OpenRequest } from './rooms/schemas.ts';
import type { RoomService } from './rooms/service.ts';

interface Context {
  readonly options: Pick<Options, 'rooms' | 'limits' | 'publicUrl' | 'trustProxy' | 'hostKey'>;
  readonly listening: Listening;
  readonly owner?: Owner;
  kept(this: void): RoomService | undefined;
  storeProblem(this: void): Promise<string | undefined>;
}

/** Answers the addresses that are not files, and says whether a request was for one of them. */
export function apiHandler(
  context: Context,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const { options, listening, owner, storeProblem } = context;
  const { limits } = options;
  const openings = new RateLimiter(limits.openings);
  const wrongKeys = new RateLimiter(limits.wrongKeys);
  let answerLog: LogRequests | undefined;

  /** The sender of a request that may change something. */
  function senderOf(request: IncomingMessage): string {
    if (!isFromOwnSite(request, options.publicUrl)) throw new Denied('other-site');
    return networkOf(addressOf(request, options.trustProxy));
  }

  function checkHostKey(given: string | undefined, address: string): void {
    if (!options.hostKey) return;
    // Once an address's tries are spent even the right key must wait, or guessing could go on.
    const isRight = isSecret(given ?? '', options.hostKey);
    if (given && (!isRight || wrongKeys.isSpent(address)))
      wrongKeys.spend(address, 'too-many-tries');
    if (!isRight) throw new Denied('host-key');
  }

  function kept(): RoomService {
    const found = context.kept();
    if (!found || found.rooms.isFinishing) throw new Denied('unavailable');
    return found;
  }

  async function health(): Promise<Answer> {
    if (!options.rooms) return [200, { status: 'ok', rooms: 'off' }];
    if (await storeProblem()) return [503, { status: 'degraded', rooms: 'unavailable' }];
    return [200, { status: 'ok', rooms: 'ok' }];
  }

  async function status(request: IncomingMessage, protocol: number): Promise<Answer> {
    const detail = options.rooms ? await storeProblem() : undefined;
    const isOwnComputer =
      !request.headers['x-forwarded-for'] && isLoopback(addressOf(request, false));
    const body: ServerStatus = {
      protocol,
      problem: options.rooms ? (detail ? 'storage' : null) : 'switched-off',
      detail: (isOwnComputer && detail) || null,
      publicUrl: options.publicUrl ?? null,
      addresses: isOwnComputer ? networkUrls(listening) : [],
      localOnly: isLoopback(listening.address),
      isOwner: owner?.sent(request) ?? false,
      needsHostKey: options.hostKey !== undefined,
      keepDays: limits.keepMs / DAY_MS,
    };
    return [200, body];
  }

  async function openRoom(request: IncomingMessage): Promise<Answer> {
    const address = senderOf(request);
    if (openings.isSpent(address)) throw new Denied('too-many-tries');
    const raw = await readJson(request, limits.planBytes);
    checkProtocol(raw, ROOM_PROTOCOL);
    const { token, plan, hostKey } = parseRequest(OpenRequest, raw);
    checkHostKey(hostKey, address);
    openings.spend(address, 'too-many-tries');
    const code = await kept().rooms.open(actorOf(token), plan);
    note('A room was opened.');
    return [201, { code }];
  }

  async function letPhonesJoin(request: IncomingMessage): Promise<Answer> {
    if (!isFromOwnSite(request, options.publicUrl) || !owner?.sent(request))
      throw new Denied('not-allowed');
    await owner.openToNetwork();
    return status(request, LOG_PROTOCOL);
  }

  async function askLog(request: IncomingMessage, name: string): Promise<Answer> {
    const address = senderOf(request);
    if (!options.rooms) throw new Denied('switched-off');
    const { cache } = kept();
    answerLog ??= logRequests(cache, checkHostKey);
    return answerLog(request, name, address);
  }

  function route(request: IncomingMessage): Promise<Answer> | undefined {
    const [whole = ''] = (request.url ?? '').split('?');
    const path = whole.startsWith(listening.base) ? whole.slice(listening.base.length) : whole;
    const asked = `${request.method === 'HEAD' ? 'GET' : request.method} ${path}`;
    switch (asked) {
      case 'GET healthz':
      case 'GET /healthz':
        return health();
      case 'GET api/rooms':
        return status(request, ROOM_PROTOCOL);
      case 'GET api/logs':
        return status(request, LOG_PROTOCOL);
      case 'POST api/rooms':
        return openRoom(request);
      case 'GET api/owner':
        return owner && Promise.resolve(owner.signIn(request));
      case 'POST api/network':
        return letPhonesJoin(request);
      default: {
        const name = /^(?:POST|DELETE) api\/logs\/(.*)/.exec(asked)?.[1];
        return name === undefined ? undefined : askLog(request, name);
      }
    }
  }

  return (request, response) => {
    const answer = route(request)?.catch(refusalOf);
    void answer?.then((ready) => sendJson(request, response, ready));
    return answer !== undefined;
  };
}
