/** The work of rooms that needs the cards. It keeps nothing, and runs in threads of its own. */
import { randomInt } from 'node:crypto';
import { standInsAmong } from '../../cards/stand-ins.ts';
import { ruleProblems } from '../../cards/resolve.ts';
import { countCards } from '../../decks/count.ts';
import { makeArenaDeck, parseDeck } from '../../decks/index.ts';
import type { GameResult } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import { makeReplay } from '../../sim/replay/index.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { LimitedDesk } from '../../table/limited/desk.ts';
import type { LimitedEvent, Pod } from '../../table/limited/pod.ts';
import type { GameRequest } from '../../table/play/arrangement.ts';
import { deal, type Deal } from '../../table/play/dealing.ts';
import { BetweenGames, type MatchSoFar } from '../../table/play/series.ts';
import type { Sideboard } from '../../table/scene.ts';
import { Shelf, type DeckText, type Given } from '../../table/shelf.ts';
import { workerData } from 'node:worker_threads';
import type { GameRows } from '../games/messages.ts';
import { reopen } from '../games/reopen.ts';
import { LIMITS } from '../limits.ts';
import { refusalOf, type Attempted } from '../refusals.ts';

/** The cards and the rules of a server. */
export interface HostCards {
  readonly given: Given;
  /** The JSON of the imported cards, in UTF-8. Threads share it. */
  readonly imported: Uint8Array;
}

/** Each number comes from the system's secure source, so there is no seed to search for. */
class SecureRandom extends Random {
  constructor() {
    super(seedRandom(0));
  }

  override below(bound: number): number {
    return randomInt(bound);
  }
}

// Tinypool puts its own data first.
const [, { given, imported }] = workerData as [unknown, HostCards];
const shelf = new Shelf(given, () => Promise.resolve(Buffer.from(imported).toString()));
const limited = new LimitedDesk(shelf);

/** It decides only how bots choose, and no shuffle. */
function seedForBots(): number {
  return randomInt(2 ** 47);
}

function checkSize(cards: number): void {
  if (cards <= LIMITS.deckCards) return;
  throw new InputError(`A deck may have ${LIMITS.deckCards} cards here, and this has ${cards}.`);
}

/** A deck as the server keeps it, and what everyone may know of it. */
async function readDeck(
  list: DeckText,
  format: string,
): Promise<{ deck: DeckText; about: string }> {
  const parsed = parseDeck(list.text, { file: list.name });
  const { commanders, main, sideboard } = parsed;
  checkSize(countCards([...commanders, ...main, ...sideboard]));
  const cards = await shelf.resolve(list, format);
  const ruleset = shelf.ruleset(format);
  const about = [
    ruleset.deck.commander && cards[0]!.name,
    `${cards.length} cards`,
    standInsAmong(cards).length > 0 && 'with stand-ins',
    ruleProblems(parsed, shelf.pool, ruleset).length > 0 && 'against the rules for decks',
  ];
  const text = makeArenaDeck({ ...parsed, name: undefined });
  return { deck: { ...list, name: 'The deck', text }, about: about.filter(Boolean).join(', ') };
}

/** A list may have been read with cards that the server no longer has. Its names are secret. */
async function dealInSecret(
  request: GameRequest,
  later?: Parameters<typeof deal>[2],
): Promise<Deal> {
  for (const [seat, { name, deck }] of request.seats.entries()) {
    const text = later?.series.lists[seat] ?? deck.text;
    await shelf.resolve({ ...deck, text }, request.format).catch(() => {
      throw new InputError(`The server no longer has all the cards in the deck of ${name}.`);
    });
  }
  return deal(shelf, request, later, new SecureRandom());
}

const JOBS = {
  readDeck,

  openPod: (kind: LimitedEvent['kind'], cards: string | DeckText, size: number): Promise<Pod> =>
    limited.open(kind, cards, seedForBots(), { size, random: new SecureRandom() }),

  /** A bot picks for each `null`. */
  pick: (pod: Pod, picks: (string | null)[]): Promise<Pod> => limited.pick(pod, ...picks),

  /** Without `counts`, a bot builds it. */
  build(pod: Pod, seat: number, counts?: Record<string, number>): Promise<string> {
    checkSize(Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0));
    return limited.listOf(pod, seat, counts);
  },

  deal: (request: Omit<GameRequest, 'seed'>): Promise<Deal> =>
    dealInSecret({ ...request, seed: seedForBots() }),

  sideboardOf(match: MatchSoFar, result: GameResult, seat: number): Sideboard {
    const { sideboards } = new BetweenGames(match, result, shelf).describe();
    return sideboards.find((one) => one.seat === seat)!;
  },

  /** Returns the list as the server keeps it. */
  async checkSideboarded(
    match: MatchSoFar,
    result: GameResult,
    seat: number,
    text: string,
  ): Promise<string> {
    const { seats, format } = match.request!;
    const { deck } = await readDeck({ ...seats[seat]!.deck, text }, format);
    new BetweenGames(match, result, shelf).next({ [seat]: deck.text }, true);
    return deck.text;
  },

  dealNext(match: MatchSoFar, result: GameResult, choices: NextGameChoices): Promise<Deal> {
    const between = new BetweenGames(match, result, shelf);
    const lists = choices.map((choice) => choice?.list);
    const later = between.next({ ...lists }, choices[between.chooser]?.playsFirst ?? true);
    return dealInSecret(between.request, later);
  },

  replay(rows: GameRows): string {
    const steps = reopen(rows);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return makeReplay(step.value.course.replay());
  },
};

/** By seat of the game. It is `null` for a player who has not chosen. */
export type NextGameChoices = ({ list?: string; playsFirst: boolean } | null)[];

export type Jobs = typeof JOBS;

export default async function work([job, ...values]: [
  keyof Jobs,
  ...unknown[],
]): Promise<Attempted> {
  try {
    return { value: await (JOBS[job] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return refusalOf(error);
  }
}
