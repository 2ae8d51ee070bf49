/** What the page asks about a draft or a sealed pod. The page stores the pod, and hands it in. */
import { botNamed, DEFAULT_BOT } from '../../bots/index.ts';
import { buildDecks } from '../../bots/limited/build.ts';
import { findProblems } from '../../cards/resolve.ts';
import { countCards } from '../../decks/count.ts';
import { makeArenaDeck } from '../../decks/index.ts';
import type { DeckEntry } from '../../model/deck.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { basicLands } from '../../sim/limited/sets.ts';
import { gameSeed } from '../../sim/match.ts';
import { gamesOfTrial } from '../../sim/outcome.ts';
import {
  cubeOf,
  Dealer,
  findSet,
  KNOWN_SETS,
  matchOf,
  setByRarity,
  type LimitedSet,
} from '../../sim/portable.ts';
import { cardsNamed, poolCard, poolCards, type PoolCard } from '../decks/entries.ts';
import { describeUnplayable, someOf } from '../decks/issues.ts';
import type { SeatRequest } from '../play/arrangement.ts';
import type { DeckText, Shelf } from '../shelf.ts';
import { afterPicks, openPod, tasteAt, type PodOpening } from './draft.ts';
import { POD_NAMES, POD_ROUNDS, type LimitedEvent, type Pod, type PodResult } from './pod.ts';
import { nextPairings, standingsOf, type PodStanding } from './swiss.ts';

/** Smaller sets are promotions and decks, which were never in boosters. */
const SMALLEST_SET = 60;
const GIVEN_SET = { code: '--cards', name: 'The cards of --cards' };
/** Of each kind. A limited deck may have any number (CR 100.2b). */
const SPARE_BASICS = 10;
/** CR 100.2b. */
const SMALLEST_DECK = 40;

export interface DraftTable {
  pack: PoolCard[];
  picks: PoolCard[];
  /** The pod that it shows. */
  pod: Pod;
}

export interface BuildTable {
  /** The cheapest first. */
  cards: PoolCard[];
  basics: PoolCard[];
  /** The bots' build of this pool. */
  suggestion: LimitedEvent['counts'];
  /** The next opponent, until the last round is over. */
  rival: string | null;
  standings: PodStanding[];
}

function entriesOf(cards: readonly { name: string }[]): DeckEntry[] {
  const counts = new Map<string, number>();
  for (const { name } of cards) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ name, count }));
}

export class LimitedDesk {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Those whose boosters are known, and then the imported ones. */
  async sets(): Promise<{ code: string; name: string }[]> {
    await this.#shelf.tryImported();
    const printings = [...this.#shelf.listings.values()].flatMap(({ sets }) => sets);
    const others = entriesOf(printings.sort().map((name) => ({ name })))
      .filter(
        ({ name, count }) => count >= SMALLEST_SET && !KNOWN_SETS.some(({ code }) => code === name),
      )
      .map(({ name: code, count }) => ({ code, name: `${code.toUpperCase()} (${count} cards)` }));
    const own = this.#shelf.given.cards.length >= SMALLEST_SET ? [GIVEN_SET] : [];
    return [...KNOWN_SETS, ...own, ...others];
  }

  /** `source` is a set's code, or a cube's list. */
  async open(
    kind: LimitedEvent['kind'],
    source: string | DeckText,
    seed: number,
    opening?: PodOpening,
  ): Promise<Pod> {
    await this.#shelf.tryImported();
    const set = typeof source === 'string' ? this.#set(source) : await this.#cube(source);
    const names = set.leftOut.map((name) => ({ name }));
    const note =
      names.length > 0 ? `Left out, since they cannot be played: ${someOf(names)}.` : undefined;
    return { ...openPod(kind, set, seed, opening), note };
  }

  async draftTable(pod: Pod): Promise<DraftTable> {
    await this.#fetchCards(pod);
    // A booster is opened from its commons to its rares.
    const pack = pod.packs[0]!.toReversed().map((name) => poolCard(this.#shelf, name));
    return { pod, pack, picks: this.#ownCards(pod) };
  }

  /** `names` are the people's picks, by seat. */
  async pick(pod: Pod, ...names: (string | null)[]): Promise<Pod> {
    await this.#fetchCards(pod);
    return afterPicks(pod, names, this.#shelf.pool);
  }

  async buildTable(pod: Pod): Promise<BuildTable> {
    await this.#fetchCards(pod);
    const basics = basicLands(this.#shelf.pool).map(({ name }) => poolCard(this.#shelf, name));
    const placeOf = ({ faces }: PoolCard): number => 'WUBRG'.indexOf(faces[0]!.makes[0]!);
    const built = entriesOf(this.#botsDeck(pod, 0));
    const isOver = pod.rounds.length === POD_ROUNDS;
    return {
      cards: this.#ownCards(pod).filter(({ name }) => !basics.some((one) => one.name === name)),
      basics: basics.sort((one, other) => placeOf(one) - placeOf(other)),
      suggestion: Object.fromEntries(built.map(({ name, count }) => [name, count])),
      rival: isOver ? null : POD_NAMES[nextPairings(pod.rounds, POD_NAMES)[0]![1]]!,
      standings: standingsOf(pod.rounds, POD_NAMES),
    };
  }

  /** For the person's next match. */
  async seats(pod: Pod, counts: LimitedEvent['counts'], bot: string): Promise<SeatRequest[]> {
    const [, rival] = nextPairings(pod.rounds, POD_NAMES)[0]!;
    const name = POD_NAMES[rival]!;
    const own = { name: 'Your deck', text: await this.listOf(pod, 0, counts) };
    const other = { name: `The deck of ${name}`, text: await this.listOf(pod, rival) };
    return [
      { name: POD_NAMES[0]!, bot: null, deck: own },
      { name, bot, deck: other },
    ];
  }

  /** A seat's deck, which a bot builds unless it is given. The rest is its sideboard (CR 100.4b). */
  async listOf(pod: Pod, seat: number, counts?: LimitedEvent['counts']): Promise<string> {
    await this.#fetchCards(pod);
    const basics = basicLands(this.#shelf.pool).map(({ name }) => name);
    const spells = pod.pools[seat]!.filter((name) => !basics.includes(name));
    const owned = entriesOf(spells.map((name) => ({ name })));
    const chosen = Object.entries(counts ?? {}).map(([name, count = 0]) => ({ name, count }));
    const main = counts
      ? chosen.filter(({ count }) => count > 0)
      : entriesOf(this.#botsDeck(pod, seat));
    const countIn = (entries: DeckEntry[], name: string): number =>
      entries.find((entry) => entry.name === name)?.count ?? 0;
    const excess = main.find(
      ({ name, count }) => !basics.includes(name) && count > countIn(owned, name),
    );
    if (excess) throw new InputError(`Your pool does not have ${excess.count} of ${excess.name}.`);
    if (counts && countCards(main) < SMALLEST_DECK) {
      throw new InputError(`The deck needs at least ${SMALLEST_DECK} cards (CR 100.2b).`);
    }
    const sideboard = [
      ...owned.map(({ name, count }) => ({ name, count: count - countIn(main, name) })),
      ...basics.map((name) => ({ name, count: SPARE_BASICS })),
    ].filter(({ count }) => count > 0);
    return makeArenaDeck({ commanders: [], main, sideboard });
  }

  /** Writes down the person's match, and plays the bots' matches of that round. */
  async finishRound(pod: Pod, round: number, wins: number[], format: string): Promise<Pod> {
    await this.#fetchCards(pod);
    const earlier = pod.rounds.slice(0, round);
    const results = nextPairings(earlier, POD_NAMES).map((seats, table): PodResult => {
      if (table === 0) return { seats, wins };
      return {
        seats,
        wins: this.#playMatch(pod, seats, gameSeed(pod.seed, 4 * round + table), format),
      };
    });
    return { ...pod, rounds: [...earlier, results] };
  }

  #playMatch(pod: Pod, seats: readonly number[], seed: number, format: string): number[] {
    const decks = seats.map((seat) => this.#botsDeck(pod, seat));
    const match = matchOf({ decks, seed, bestOf: 3, ruleset: this.#shelf.ruleset(format) });
    const bots = decks.map(() => ({ name: DEFAULT_BOT, make: botNamed(DEFAULT_BOT) }));
    const [outcome] = new Dealer(match, bots).playBatch({ start: 0, end: 1 }).outcomes;
    // A match in which the engine threw counts for neither.
    const games = outcome ? gamesOfTrial(outcome) : [];
    return [0, 1].map((seat) => games.filter(({ winner }) => winner === seat).length);
  }

  #set(code: string): LimitedSet {
    const shelf = this.#shelf;
    if (code === GIVEN_SET.code) return setByRarity('Your set', shelf.given.cards, shelf.pool);
    return findSet(code, shelf.pool, () => [...shelf.listings.values()]);
  }

  /** Most real cubes have a card that is not supported, so those are left out, and named. */
  async #cube(list: DeckText): Promise<LimitedSet> {
    const { commanders, main, sideboard } = await this.#shelf.read(list);
    const { pool } = this.#shelf;
    const entries = [...commanders, ...main, ...sideboard];
    const { unknown, unsupported } = findProblems(entries, pool);
    if (unknown.length > 0) {
      throw new InputError(describeUnplayable(list.name, { unknown, unsupported: [] }));
    }
    const playable = entries.filter(({ name }) => pool.find(name)!.supported);
    const cube = cubeOf({ name: list.name, commanders: [], main: playable, sideboard: [] }, pool);
    return { ...cube, leftOut: unsupported.map(({ name }) => name) };
  }

  /** Fails if the pod needs the imported cards, and the server cannot send them. */
  async #fetchCards({ packs, pools }: Pod): Promise<void> {
    const shelf = this.#shelf;
    await shelf.tryImported();
    const names = [...packs, ...pools].flat();
    if (names.some((name) => shelf.pool.fullName(name) === undefined)) await shelf.addImported();
  }

  #ownCards({ pools }: Pod): PoolCard[] {
    return poolCards(
      this.#shelf,
      pools[0]!.map((name) => ({ name })),
    );
  }

  #botsDeck(pod: Pod, seat: number): CardDefinition[] {
    const { pool } = this.#shelf;
    const basics = basicLands(pool);
    const cards = cardsNamed(pod.pools[seat]!, pool).filter((card) => !basics.includes(card));
    const taste = seat === 0 ? undefined : tasteAt(pod, seat);
    const { spells, lands } = buildDecks(cards, basics, taste)[0]!;
    return [...spells, ...lands];
  }
}
