/** The game that the first screen is set up for. */
import { goTo } from '../app/route.ts';
import { storedFields } from '../app/store.ts';

export interface TableKind {
  title: string;
  blurb: string;
  bots: (string | null)[];
  bestOf: 1 | 3;
  isCommander: boolean;
}

const DUEL = { bestOf: 1, isCommander: false } as const;

export const TABLES: TableKind[] = [
  { ...DUEL, title: 'Play a bot', blurb: 'A duel, with undo', bots: [null, 'heuristic'] },
  {
    ...DUEL,
    title: 'Best of three',
    blurb: 'With sideboards',
    bots: [null, 'heuristic'],
    bestOf: 3,
  },
  { ...DUEL, title: 'Play a friend', blurb: 'Share this screen', bots: [null, null] },
  { ...DUEL, title: 'Watch two bots', blurb: 'With open hands', bots: ['heuristic', 'search'] },
  {
    title: 'Commander',
    blurb: 'Four players',
    bots: [null, 'heuristic', 'heuristic', 'heuristic'],
    bestOf: 1,
    isCommander: true,
  },
];

export const BOTS = [
  { bot: 'heuristic', title: 'Bot: quick' },
  { bot: 'search', title: 'Bot: looks ahead' },
  { bot: 'random', title: 'Bot: plays at random' },
];

export interface Player {
  name: string;
  /** `null` for a person. */
  bot: string | null;
}

function playersOf({ bots }: TableKind): Player[] {
  return bots.map((bot) => ({ name: '', bot }));
}

export const plan = storedFields('plan', {
  table: TABLES[0]!.title,
  players: playersOf(TABLES[0]!),
  seed: '',
  /** The id of each seat's deck. Both lists stay when the kind of game changes. */
  duelDecks: [] as string[],
  commanderDecks: [] as string[],
});

export function tableOf(title: string): TableKind {
  return TABLES.find((table) => table.title === title) ?? TABLES[0]!;
}

/** Names that were typed stay. */
export function chooseTable(table: TableKind): void {
  const before = plan.get().players;
  const players = playersOf(table).map((one, seat) => ({ ...one, name: before[seat]?.name ?? '' }));
  plan.set({ table: table.title, players });
}

export function chooseDeck(id: string, seat: number, isCommander: boolean): void {
  const field = isCommander ? 'commanderDecks' : 'duelDecks';
  plan.set({ [field]: Object.assign([...plan.get()[field]], { [seat]: id }) });
}

/** Opens the first screen with the deck on the first seat. */
export function seatDeck(id: string, isCommander: boolean): void {
  if (tableOf(plan.get().table).isCommander !== isCommander) {
    chooseTable(TABLES.find((table) => table.isCommander === isCommander)!);
  }
  chooseDeck(id, 0, isCommander);
  goTo('play');
}
