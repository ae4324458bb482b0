import type { IncomingMessage, ServerResponse } from 'node:http';
import { LOG_PROTOCOL } from '@parlour/core/log';
import { ROOM_PROTOCOL } from '@parlour/core/room';
import { isFromOwnSite } from './client-identity.ts';
import { Denied } from './denied.ts';
import type { Hold } from './holdings.ts';
import { routeOf, sendAnswer, type Answer } from './http.ts';
import { logRequests, type LogRequests } from './logs/requests.ts';
import type { Options } from './options.ts';
import type { RoomService } from './room-server.ts';
import { statusOf, type Site } from './status.ts';

interface Context {
  readonly options: Options;
  readonly site: Site;
  /** There are none while they are switched off, starting, or without a store. */
  rooms(this: void): RoomService | undefined;
  storeFailure(this: void): Promise<Error | undefined>;
}

/** Answers the command's addresses that are not files, and says whether a request was for one of them. */
export function apiHandler({
  options,
  site,
  rooms,
  storeFailure,
}: Context): (request: IncomingMessage, response: ServerResponse) => boolean {
  const { listening, owner } = site;
  let answerLog: LogRequests | undefined;

  async function health(): Promise<Answer> {
    if (!options.rooms) return [200, { status: 'ok', rooms: 'off' }];
    if (await storeFailure()) return [503, { status: 'degraded', rooms: 'unavailable' }];
    return [200, { status: 'ok', rooms: 'ok' }];
  }

  async function status(request: IncomingMessage, protocol: number): Promise<Answer> {
    return [200, statusOf(request, protocol, options, await storeFailure(), site)];
  }

  async function letPhonesJoin(request: IncomingMessage): Promise<Answer> {
    if (!isFromOwnSite(request, options.publicUrl) || !owner?.sent(request))
      throw new Denied('not-allowed');
    await owner.openToNetwork();
    return status(request, LOG_PROTOCOL);
  }

  async function askLog(request: IncomingMessage, name: string, hold?: Hold): Promise<Answer> {
    if (!options.rooms) throw new Denied('switched-off');
    const service = rooms();
    if (!service || !hold || service.isClosing()) throw new Denied('unavailable');
    answerLog ??= logRequests(service.cache, service.gate);
    return answerLog(request, name, hold);
  }

  function route(request: IncomingMessage, hold?: Hold): Promise<Answer> | undefined {
    const asked = routeOf(request, listening.base);
    switch (asked) {
      case 'GET healthz':
      case 'GET /healthz':
        return health();
      // A room server answers these two first. They come here only while there is none.
      case 'GET api/rooms':
        return status(request, ROOM_PROTOCOL);
      case 'POST api/rooms':
        return Promise.reject(new Denied('unavailable'));
      case 'GET api/logs':
        return status(request, LOG_PROTOCOL);
      case 'GET api/owner':
        return owner && Promise.resolve(owner.signIn(request));
      case 'POST api/network':
        return letPhonesJoin(request);
      default: {
        const name = /^(?:POST|DELETE) api\/logs\/(.*)/.exec(asked)?.[1];
        return name === undefined ? undefined : askLog(request, name, hold);
      }
    }
  }

  return (request, response) => {
    const hold = rooms()?.gate.holdFor(request);
    const answer = route(request, hold);
    if (answer) sendAnswer(request, response, answer, hold);
    return answer !== undefined;
  };
}
