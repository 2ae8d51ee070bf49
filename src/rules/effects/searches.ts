/** CR 701.23h: several searches of a library before it is shuffled are one search. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { LibrarySearch } from '../context.ts';
import type { Rules } from '../rules.ts';
import { Zone } from '../../state/zones.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { topCards } from '../references/subjects.ts';

function searchUnderWay(
  { context }: Rules,
  player: PlayerId,
  owner: PlayerId,
): LibrarySearch | undefined {
  return context.resolution?.searches?.find((one) => one.player === player && one.owner === owner);
}

export function isSearching(game: Rules, player: PlayerId, owner: PlayerId): boolean {
  return searchUnderWay(game, player, owner) !== undefined;
}

/** Begins the search or goes on with it. One that is limited to the top cards gets no new ones. */
export function cardsToSearch(game: Rules, player: PlayerId, owner: PlayerId): readonly ObjectId[] {
  const library = game.zone(Zone.Library, owner);
  const earlier = searchUnderWay(game, player, owner);
  if (earlier !== undefined) return earlier.cards.filter((id) => library.includes(id));
  const depths = rulesOnPlayer(game, 'searchesTop', player).map(({ rule, frame }) =>
    rule.amount(game, frame),
  );
  const cards = depths.length > 0 ? topCards(game, owner, Math.min(...depths)) : library;
  const { resolution } = game.context;
  if (resolution !== null)
    resolution.searches = [...(resolution.searches ?? []), { player, owner, cards }];
  return cards;
}

export function endSearches({ context: { resolution } }: Rules, owner: PlayerId): void {
  if (resolution?.searches)
    resolution.searches = resolution.searches.filter((one) => one.owner !== owner);
}
