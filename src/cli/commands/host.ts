import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';
import { InputError } from '../../model/errors.ts';
import type { HostCards } from '../../online/desk/jobs.ts';
import { Gate } from '../../online/gate.ts';
import { serveGames } from '../../online/server.ts';
import { openDatabase } from '../../online/store/open.ts';
import { Store } from '../../online/store/store.ts';
import { Exit } from '../exit.ts';
import { readListings } from '../inputs.ts';
import { catchingSignals } from '../interruption.ts';
import { tuneHeapForServer } from '../optimiser.ts';
import type { CardOptions, RulesOptions } from '../options.ts';
import { print, printError } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { importedCards, importedImages, replacingCards } from '../site-cards.ts';
import { LOOPBACK, serveSite, SITE, type MakeData, type SiteData } from '../site-server.ts';

export interface HostOptions extends CardOptions, RulesOptions {
  readonly port: number;
  readonly data?: string;
  readonly listen?: string;
  readonly origin?: readonly string[];
  readonly behindProxy?: boolean;
}

const CLOSED = `Only this computer can reach it. To let friends in, see --listen and --origin.`;
const OPEN =
  'Anyone who can reach this server can make tables, use its processor and disk, and read the ' +
  "cards that it was given. Anyone with a table's link can watch, chat and take an empty seat.";
const UNENCRYPTED =
  'Plain HTTP is not encrypted: whoever is on the network in between can read hands and take ' +
  'over seats. Beyond a network that you trust, listen on 127.0.0.1 behind a TLS proxy.';

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InputError(
    `--origin takes a URL without a path, such as https://cards.example.org, and not "${text}".`,
  );
}

/** They are read once, so no request makes the server open a file of cards. */
async function readCards(options: HostOptions): Promise<{ cards: HostCards; data: SiteData }> {
  const withoutPath = <Listing extends { place?: string }>(one: Listing): Listing => ({
    ...one,
    place: undefined,
  });
  const given = {
    cards: (await readListings(options)).map(withoutPath),
    replacements: await replacingCards(),
    standIns: options.standIns,
    ruleset: (await readRuleset(options)) ?? null,
  };
  const texts = {
    given: JSON.stringify(given),
    imported: importedCards(),
    images: importedImages(),
  };
  const imported = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(texts.imported)));
  imported.write(texts.imported);
  const data = Object.entries(texts).map(([name, text]) => {
    const packed = gzipSync(text);
    return [`/data/${name}.json`, () => packed] as const;
  });
  // The page must know at once that it has tables for friends.
  const page = readFileSync(join(SITE, 'index.html'), 'utf8').replace('<html', '<html data-online');
  return {
    cards: { given, imported },
    data: new Map<string, MakeData>([...data, ['/', () => page]]),
  };
}

/** For a server that listens on every address: those that others may reach it by. */
function otherUrls(address: string, { port }: URL): string[] {
  if (ipaddr.parse(address).range() !== 'unspecified') return [];
  return Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((one) => `http://${one.address}:${port}/`);
}

/** Serves until the process is stopped. */
export async function host(options: HostOptions): Promise<void> {
  const { listen: address = LOOPBACK, behindProxy: isBehindProxy = false } = options;
  if (isIP(address) === 0) {
    throw new InputError(`--listen takes an IP address, such as 0.0.0.0, and not "${address}".`);
  }
  const origins = (options.origin ?? []).map(originOf);
  const isListening = ipaddr.process(address).range() !== 'loopback';
  const folder = resolve(options.data ?? join(envPaths('apnap', { suffix: '' }).data, 'host'));
  const { cards, data } = await readCards(options);
  tuneHeapForServer();
  const store = new Store(await openDatabase(folder), ({ message }) => {
    printError(`The tables cannot be stored in ${folder} (${message}), so the server ends.`);
    printError('No acknowledged move is lost. Make room there, and start it again.');
    process.exit(Exit.BadInput);
  });
  const gate = new Gate({ origins, isBehindProxy });
  const access = { address, refusalOf: gate.refusalOf.bind(gate) };
  const site = await serveSite(SITE, data, options.port, new Map(), access);
  const games = await serveGames(site.server, gate, store, cards);

  const isPlain = isListening || origins.some((origin) => origin.startsWith('http:'));
  if (isListening || origins.length > 0) printError(OPEN);
  if (isPlain) printError(UNENCRYPTED);
  const urls = [...origins.map((origin) => `${origin}/`), ...otherUrls(address, new URL(site.url))];
  const lines = [
    `The table is at ${site.url}`,
    urls.length > 0 && `Make your tables where your friends can reach it: ${urls.join(' or ')}`,
    !isListening && origins.length === 0 && CLOSED,
    `Games are kept in ${folder}. Press Ctrl+C to stop; they go on after a restart.`,
  ];
  await catchingSignals(async (signal) => {
    print(
      options.json
        ? JSON.stringify({ url: site.url, data: folder })
        : lines.filter(Boolean).join('\n'),
    );
    await once(signal, 'abort');
    site.close();
    await games.stop();
    await store.close();
  });
}
