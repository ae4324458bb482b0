import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { ownUrl, type Listening } from './addresses.ts';
import { isSecret } from './client-identity.ts';
import { Denied } from './denied.ts';
import type { Answer } from './http.ts';
import { listenProblem } from './messages.ts';
import { note, reportFailure } from './output.ts';

const EVERY_ADDRESS = '0.0.0.0';

/**
 * The person who started the server on their own computer. They are known by a secret in the link that
 * the command gives them, and not by their address: behind a proxy every visitor seems local.
 */
export class Owner {
  readonly #secret = randomBytes(16).toString('hex');
  readonly #http: Server;
  readonly #listening: Listening;
  /** Browsers share cookies between ports. */
  readonly #cookie: string;
  #opening: Promise<void> | undefined;

  constructor(http: Server, listening: Listening) {
    this.#http = http;
    this.#listening = listening;
    this.#cookie = `parlour-owner-${listening.port}`;
  }

  /** Under `api/`, which the service worker leaves to the server. */
  get url(): string {
    return `${ownUrl(this.#listening)}api/owner?secret=${this.#secret}`;
  }

  /** Moves the link's secret into a cookie, out of the address bar of a screen that others can see. */
  signIn({ url = '' }: IncomingMessage): Answer {
    const { base } = this.#listening;
    const isRight = isSecret(
      new URLSearchParams(url.split('?')[1]).get('secret') ?? '',
      this.#secret,
    );
    const cookie = `${this.#cookie}=${this.#secret}; Path=${base}api; HttpOnly; SameSite=Strict`;
    return [302, {}, { Location: base, ...(isRight && { 'Set-Cookie': cookie }) }];
  }

  sent({ headers }: IncomingMessage): boolean {
    const given = new RegExp(`(?:^|; )${this.#cookie}=(\\w+)`).exec(headers.cookie ?? '')?.[1];
    return isSecret(given ?? '', this.#secret);
  }

  /** Listens on every address from now on. Connections that are in use carry on. */
  openToNetwork(): Promise<void> {
    return (this.#opening ??= this.#listenOn(EVERY_ADDRESS).then(
      () => note('Other devices on the network can now open Parlour.'),
      async (error: NodeJS.ErrnoException) => {
        const { address, port } = this.#listening;
        reportFailure(listenProblem(error, { host: EVERY_ADDRESS, port }));
        await this.#listenOn(address);
        this.#opening = undefined;
        throw new Denied('unavailable');
      },
    ));
  }

  async #listenOn(address: string): Promise<void> {
    // Linux lets no two listeners share the port.
    if (this.#http.listening) this.#http.close();
    await once(this.#http.listen(this.#listening.port, address), 'listening');
    this.#listening.address = address;
  }
}
