/** Opens a pod's boosters, and passes them around the table. */
import type { Taste } from '../../bots/limited/build.ts';
import { Drafter, tasteOf } from '../../bots/limited/drafter.ts';
import type { CardPool } from '../../cards/index.ts';
import { InputError } from '../../model/errors.ts';
import { packOpener, type LimitedSet } from '../../sim/portable.ts';
import { Random, seedRandom } from '../../state/random.ts';
import { cardsNamed } from '../decks/entries.ts';
import { POD_SIZE, type LimitedEvent, type Pod } from './pod.ts';

const DRAFT_BOOSTERS = 3;
const SEALED_BOOSTERS = 6;

/** For an online pod: its number of seats, and what its boosters are drawn by in place of the seed. */
export interface PodOpening {
  size: number;
  random: Random;
}

function times<Item>(length: number, make: () => Item): Item[] {
  return Array.from({ length }, make);
}

/** The person's boosters are opened first, as they were for the first release's stored seeds. */
export function openPod(
  kind: LimitedEvent['kind'],
  set: LimitedSet,
  seed: number,
  { size, random }: PodOpening = { size: POD_SIZE, random: new Random(seedRandom(seed)) },
): Pod {
  const nextPack = packOpener(set, random);
  const open = (): string[] => nextPack().map((position) => set.cards[position]!.name);
  const start = { title: set.name, seed, pack: 1, pick: 1, rounds: [] };
  if (kind === 'sealed') {
    const pools = times(size, () => times(SEALED_BOOSTERS, open).flat());
    return { ...start, packs: [], unopened: [], pools };
  }
  const [packs, ...unopened] = times(DRAFT_BOOSTERS, () => times(size, open));
  return { ...start, packs: packs!, unopened, pools: times(size, () => []) };
}

export function tasteAt({ seed }: Pod, seat: number): Taste {
  return tasteOf(new Random(seedRandom(seed, seat)));
}

function botsPick(pod: Pod, seat: number, pool: CardPool): string {
  const names = pod.packs[seat]!;
  const pack = cardsNamed(names, pool);
  // Custom cards may have been deleted since the pack was opened.
  if (pack.length === 0) return names[0]!;
  const drafter = new Drafter(tasteAt(pod, seat));
  for (const earlier of cardsNamed(pod.pools[seat]!, pool)) drafter.pickFrom([earlier]);
  drafter.pickFrom(pack);
  return names.find((name) => cardsNamed([name], pool)[0] === drafter.picks.at(-1))!;
}

/**
 * Everyone takes a card, and a bot picks for each seat that has none in `chosen`. Packs go to the
 * left, in the second round to the right, and left again.
 */
export function afterPicks(pod: Pod, chosen: readonly (string | null)[], pool: CardPool): Pod {
  const missing = chosen.find((name, seat) => name !== null && !pod.packs[seat]?.includes(name));
  if (missing !== undefined) throw new InputError(`${missing} is not in the pack.`);
  const picks = pod.packs.map((_, seat) => chosen[seat] ?? botsPick(pod, seat, pool));
  const pools = pod.pools.map((cards, seat) => [...cards, picks[seat]!]);
  const left = pod.packs.map((pack, seat) => pack.toSpliced(pack.indexOf(picks[seat]!), 1));
  if (left[0]!.length === 0) {
    const [packs = [], ...unopened] = pod.unopened;
    return { ...pod, pools, packs, unopened, pack: pod.pack + 1, pick: 1 };
  }
  const from = pod.pack % 2 === 1 ? -1 : 1;
  const packs = left.map((_, seat) => left.at((seat + from) % left.length)!);
  return { ...pod, pools, packs, pick: pod.pick + 1 };
}
