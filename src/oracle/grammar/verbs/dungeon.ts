/** The dungeons (CR 309), in our own words. */

import type { Dungeon, TriggeredAbility } from '../../../model/definition/index.ts';
import type { Scope } from '../../parser/scope.ts';

type Rooms = [name: string, leadsTo: number[], effect: string][];

/** The one that the initiative leads into (CR 726.2). */
const UNDERCITY: Rooms = [
  [
    'Secret Entrance',
    [1, 2],
    'search your library for a basic land card. Reveal it and put it into your hand. Then shuffle',
  ],
  ['Forge', [3, 4], 'put two +1/+1 counters on target creature'],
  ['Lost Well', [4, 5], 'scry 2'],
  ['Trap!', [6], 'target player loses 5 life'],
  ['Arena', [6, 7], 'goad target creature'],
  ['Stash', [7], 'create a Treasure token'],
  ['Archives', [8], 'draw a card'],
  ['Catacombs', [8], 'create a 4/1 black Skeleton creature token with menace'],
  [
    'Throne of the Dead Three',
    [],
    'reveal the top ten cards of your library and put a creature card from among them onto the battlefield with three +1/+1 counters on it. Until your next turn, it has hexproof. Shuffle',
  ],
];

const LOST_MINE: Rooms = [
  ['Cave Entrance', [1, 2], 'scry 1'],
  ['Goblin Lair', [3, 4], 'create a 1/1 red Goblin creature token'],
  ['Mine Tunnels', [4, 5], 'create a Treasure token'],
  ['Storeroom', [6], 'put one +1/+1 counter on target creature'],
  ['Dark Pool', [6], 'each opponent loses 1 life. You gain 1 life'],
  ['Fungi Cavern', [6], 'until your next turn, target creature gets -4/-0'],
  ['Temple of Dumathoin', [], 'draw a card'],
];

export const TOMB_COMPLETED = 'completed Tomb of Annihilation';
const TOMB: Rooms = [
  ['Trapped Entry', [1, 3], 'each player loses 1 life'],
  ['Veils of Fear', [2], "each player may discard a card. Each player who doesn't loses 2 life"],
  [
    'Sandfall Cell',
    [4],
    "each player may sacrifice a creature, artifact, or land. Each player who doesn't loses 2 life",
  ],
  ['Oubliette', [4], 'discard a card. Sacrifice a creature, an artifact, and a land'],
  [
    'Cradle of the Death God',
    [],
    'create The Atropal, a legendary 4/4 black God Horror creature token with deathtouch',
  ],
];

const MAD_MAGE: Rooms = [
  ['Yawning Portal', [1], 'you gain 1 life'],
  ['Dungeon Level', [2, 3], 'scry 1'],
  ['Goblin Bazaar', [4], 'create a Treasure token'],
  ['Twisted Caverns', [4], "until your next turn, target creature can't attack"],
  ['Lost Level', [5, 6], 'scry 2'],
  [
    'Runestone Caverns',
    [7],
    'exile the top two cards of your library. You may play those cards for as long as they remain exiled',
  ],
  ["Muiral's Graveyard", [7], 'create two 1/1 black Skeleton creature tokens'],
  ['Deep Mines', [8], 'scry 3'],
  [
    "Mad Wizard's Lair",
    [],
    'draw three cards. Reveal the cards drawn this way. You may cast a spell from among those cards without paying its mana cost',
  ],
];

function joinedRooms(dungeons: readonly Rooms[], scope: Scope): Dungeon {
  const rooms: Dungeon['rooms'] = [];
  for (const dungeon of dungeons) {
    const first = rooms.length;
    for (const [name, leadsTo, effect] of dungeon) {
      // The rules trigger a room's ability themselves, so any event will do for reading it.
      const [ability] = scope.context.written(`At the beginning of your upkeep, ${effect}.`);
      rooms.push({
        name,
        leadsTo: leadsTo.map((room) => first + room),
        ...(dungeon === TOMB && leadsTo.length === 0 && { mark: TOMB_COMPLETED }),
        abilities: [{ ...(ability as TriggeredAbility), events: [], label: name }],
      });
    }
  }
  return { rooms };
}

export function initiativeDungeon(scope: Scope): Dungeon {
  return joinedRooms([UNDERCITY], scope);
}

export function allDungeons(scope: Scope): Dungeon {
  return joinedRooms([UNDERCITY, LOST_MINE, TOMB, MAD_MAGE], scope);
}
