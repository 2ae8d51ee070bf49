/** Serves the built table and its data to a browser on this machine, and nothing else. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../model/errors.ts';

/** A browser keeps a game under its page's address, so the table keeps to one port if it can. */
const USUAL_PORT = 4747;
const LOOPBACK = '127.0.0.1';

export type MakeData = () => string | Promise<string>;

/** JSON texts by their paths. Each is made when it is asked for. */
export type SiteData = ReadonlyMap<string, MakeData>;

/** Work that the page may start, by its path. What it reports is sent as JSON Lines. */
export type SiteTasks = ReadonlyMap<string, (report: (news: object) => void) => Promise<void>>;

export interface Site {
  readonly url: string;
  close(): void;
}

/** Another name that leads here is some other site's, by DNS rebinding. */
function isAddressedHere({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
}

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

async function sendData(response: ServerResponse, make: MakeData): Promise<void> {
  try {
    const text = await make();
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(text);
  } catch (error) {
    refuse(response, 500, (error as Error).message);
  }
}

export async function serveSite(
  folder: string,
  data: SiteData,
  port?: number,
  tasks: SiteTasks = new Map(),
): Promise<Site> {
  const sendFile = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    response.setHeader('Cache-Control', 'no-cache');
    const make = data.get(request.url ?? '');
    const task = request.method === 'POST' ? tasks.get(request.url ?? '') : undefined;
    if (!isAddressedHere(request)) refuse(response, 403, `Open this table at ${LOOPBACK}.`);
    else if (task !== undefined) {
      if (isFromTheTable(request)) void runTask(response, task);
      else refuse(response, 403, "Only the table's own page may ask for that.");
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response, 405, 'This server only serves files.');
    } else if (make !== undefined) void sendData(response, make);
    else sendFile(request, response, () => refuse(response, 404, 'There is no such file.'));
  });
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return serveSite(folder, data, 0, tasks);
    const cause =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'is barred';
    throw new InputError(`Port ${port} ${cause}. Give another with --port, or 0 for any free one.`);
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
