/** Decides who may reach the server, and how often. */
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { InputError } from '../model/errors.ts';
import { RATES } from './limits.ts';

export type Rate = keyof typeof RATES;

export interface GateOptions {
  /** Those by which players reach the server, apart from its plain IP addresses. */
  readonly origins: readonly string[];
  readonly isBehindProxy: boolean;
}

/** Any other name that leads here may be some other site's, by DNS rebinding. */
function isDirect(host: string): boolean {
  const name = host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return name === 'localhost' || isIP(name) !== 0;
}

export class Gate {
  readonly #options: GateOptions;
  readonly #limiters = new Map(
    Object.entries(RATES).map(([rate, limit]) => [rate, new RateLimiterMemory(limit)]),
  );

  constructor(options: GateOptions) {
    this.#options = options;
  }

  /** One household has a whole IPv6 network of 64 bits, so that counts as one address. */
  addressOf({ headers, socket }: IncomingMessage): string {
    // A proxy adds the address that it sees after any that the client claims.
    const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)!.trim();
    const isForwarded = this.#options.isBehindProxy && ipaddr.isValid(forwarded);
    const address = ipaddr.process(isForwarded ? forwarded : (socket.remoteAddress ?? '::'));
    return address.toByteArray().slice(0, 8).join('.');
  }

  /** Any site can make a browser connect here, but the browser then names that site. */
  isFromTheTable({ headers: { origin = '', host = '' } }: IncomingMessage): boolean {
    return (
      this.#options.origins.includes(origin) || (isDirect(host) && origin === `http://${host}`)
    );
  }

  /** Counts one more. Throws an `InputError` if that is one too many. */
  async count(rate: Rate, key: string): Promise<void> {
    await this.#limiters
      .get(rate)!
      .consume(key)
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        const { points, duration } = RATES[rate];
        const wait = `Try again in ${Math.ceil(msBeforeNext / 1000)} s.`;
        throw new InputError(`Too many ${rate}: the limit is ${points} in ${duration} s. ${wait}`);
      });
  }

  /** For a request for a file. */
  async refusalOf(request: IncomingMessage): Promise<[number, string] | undefined> {
    const { host = '' } = request.headers;
    if (!isDirect(host) && !this.#options.origins.some((one) => new URL(one).host === host)) {
      return [403, 'This server was not told of that name. Start it with --origin and its URL.'];
    }
    const isLarge = /^\/data\/(imported|images)/.test(request.url ?? '');
    return this.count(isLarge ? 'downloads of all cards' : 'files', this.addressOf(request)).then(
      () => undefined,
      ({ message }: Error) => [429, message],
    );
  }
}
