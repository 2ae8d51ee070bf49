/** A pod is eight players who open boosters, build decks and play a few games each. */
import { buildDecks, type Taste } from '../../bots/limited/build.ts';
import { COLOR_PAIRS } from '../../bots/limited/colors.ts';
import { Drafter, tastesOfPod } from '../../bots/limited/drafter.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { BASIC_LAND_TYPES } from '../../model/subtypes.ts';
import { isOneOf } from '../../model/words.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { gameSeed, type DeckList, type LimitedDesign, type Match } from '../match.ts';
import { packOpener } from './booster.ts';

export interface PodDeck {
  readonly deck: DeckList;
  /** Its colour pair's position. */
  readonly entrant: number;
}

const PLAYERS = 8;
const DRAFT_ROUNDS = 3;
const SEALED_BOOSTERS = 6;
/** Few games a deck, so that a card's figures rest on many different decks. */
export const GAMES_A_POD = 16;
const POD_STREAM = -3;

const lastPods = new WeakMap<Match, { pod: number; decks: PodDeck[] }>();

/** Each deck meets four others, twice in each seat and twice on the play. */
export function limitedSeats(
  match: Match,
  design: LimitedDesign,
  game: number,
): (PodDeck & { bot: number })[] {
  const pod = Math.floor(game / GAMES_A_POD);
  let last = lastPods.get(match);
  if (last?.pod !== pod) lastPods.set(match, (last = { pod, decks: makePod(match, design, pod) }));
  const place = game % GAMES_A_POD;
  const one = Math.floor(place / 2);
  const other = (one + 2 + (place % 2)) % PLAYERS;
  return [one, other].map((player, bot) => ({ ...last.decks[player]!, bot }));
}

function makePod({ decks, seed }: Match, design: LimitedDesign, pod: number): PodDeck[] {
  const set = decks[0]!;
  const random = new Random(seedRandom(gameSeed(seed, pod), POD_STREAM));
  const nextPack = packOpener(design, random);
  const open = (): CardDefinition[] => nextPack().map((card) => set[card]!);
  const tastes = tastesOfPod(random, PLAYERS);
  const pools =
    design.format === 'draft'
      ? draft(tastes, open)
      : tastes.map(() => Array.from({ length: SEALED_BOOSTERS }, open).flat());
  const basics = set.filter(({ name }) => isOneOf(BASIC_LAND_TYPES, name));
  return pools.map((pool, player) => {
    const { spells, lands, colors } = buildDecks(pool, basics, tastes[player])[0]!;
    return { deck: [...spells, ...lands], entrant: COLOR_PAIRS.indexOf(colors) };
  });
}

/** Packs go to the left, then to the right, then to the left again. */
function draft(tastes: readonly Taste[], open: () => CardDefinition[]): CardDefinition[][] {
  const drafters = tastes.map((taste) => new Drafter(taste));
  for (let round = 0; round < DRAFT_ROUNDS; round++) {
    const packs = drafters.map(open);
    while (packs[0]!.length > 0) {
      drafters.forEach((drafter, seat) => drafter.pickFrom(packs[seat]!));
      if (round % 2 === 0) packs.unshift(packs.pop()!);
      else packs.push(packs.shift()!);
    }
  }
  return drafters.map(({ picks }) => picks);
}
