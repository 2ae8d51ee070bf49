/** Serves the built table and its data, and nothing else. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../model/errors.ts';

/** A browser keeps a game under its page's address, so the table keeps to one port if it can. */
const USUAL_PORT = 4747;
export const LOOPBACK = '127.0.0.1';

/** The path starts from dist/, where the built code lies. */
export const SITE = fileURLToPath(new URL('./table', import.meta.url));

/** A `Buffer` is JSON in gzip. */
export type MakeData = () => string | Buffer | Promise<string>;

/** By their paths: JSON texts, or the page for `/`. Each is made when it is asked for. */
export type SiteData = ReadonlyMap<string, MakeData>;

/** Work that the page may start, by its path. What it reports is sent as JSON Lines. */
export type SiteTasks = ReadonlyMap<string, (report: (news: object) => void) => Promise<void>>;

export interface Site {
  readonly url: string;
  readonly server: Server;
  close(): void;
}

/** Who is served. */
export interface SiteAccess {
  /** The address to listen on. */
  readonly address: string;
  /** The status and the message for a request that is not served. */
  refusalOf(request: IncomingMessage): Promise<[status: number, message: string] | undefined>;
}

/** Another name that leads here is some other site's, by DNS rebinding. */
const THIS_MACHINE: SiteAccess = {
  address: LOOPBACK,
  refusalOf({ headers }) {
    const isAddressedHere = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
    return Promise.resolve(isAddressedHere ? undefined : [403, `Open this table at ${LOOPBACK}.`]);
  },
};

/** Any site can make a browser send a POST here, but the browser then names that site. */
function isFromTheTable({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

async function runTask(
  response: ServerResponse,
  task: (report: (news: object) => void) => Promise<void>,
): Promise<void> {
  const report = (news: object): void => void response.write(`${JSON.stringify(news)}\n`);
  response.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
  await task(report).catch((error: Error) => report({ error: error.message }));
  response.end();
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
}

async function sendData(response: ServerResponse, path: string, make: MakeData): Promise<void> {
  try {
    const body = await make();
    if (typeof body !== 'string') response.setHeader('Content-Encoding', 'gzip');
    const type = path === '/' ? 'text/html; charset=utf-8' : 'application/json';
    response.writeHead(200, { 'Content-Type': type }).end(body);
  } catch (error) {
    refuse(response, 500, (error as Error).message);
  }
}

export async function serveSite(
  folder: string,
  data: SiteData,
  port?: number,
  tasks: SiteTasks = new Map(),
  access = THIS_MACHINE,
): Promise<Site> {
  const sendFile = sirv(folder, { etag: true });
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('X-Frame-Options', 'DENY');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    response.setHeader('Cache-Control', 'no-cache');
    // A chat program may add a query to a link.
    const path = request.url!.split('?')[0]!;
    const make = data.get(path);
    const task = request.method === 'POST' ? tasks.get(request.url ?? '') : undefined;
    const refusal = await access.refusalOf(request);
    if (refusal !== undefined) refuse(response, ...refusal);
    else if (task !== undefined) {
      if (isFromTheTable(request)) void runTask(response, task);
      else refuse(response, 403, "Only the table's own page may ask for that.");
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response, 405, 'This server only serves files.');
    } else if (make !== undefined) void sendData(response, path, make);
    else sendFile(request, response, () => refuse(response, 404, 'There is no such file.'));
  };
  const server = createServer((request, response) => void answer(request, response));
  const { address } = access;
  try {
    await once(server.listen(port ?? USUAL_PORT, address), 'listening');
  } catch (error) {
    if (port === undefined) return serveSite(folder, data, 0, tasks, access);
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT') {
      throw new InputError(`${address} is not an address of this machine. Check --listen.`);
    }
    const cause = code === 'EADDRINUSE' ? 'is in use' : 'is barred';
    throw new InputError(`Port ${port} ${cause}. Give another with --port, or 0 for any free one.`);
  }
  const reached = ['0.0.0.0', '::'].includes(address) ? LOOPBACK : address;
  const name = isIPv6(reached) ? `[${reached}]` : reached;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}/`,
    server,
    close: () => server.close().closeAllConnections(),
  };
}
