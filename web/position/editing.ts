/** The position that is being built. The browser keeps it, and each change can be undone. */
import { create } from 'zustand';
import type {
  Details,
  Layout,
  PlacedCard,
  PlacedPlayer,
  PlacedZone,
} from '../../src/table/position/layout.ts';
import { askConsent } from '../app/consent.tsx';
import { ready } from '../app/host.ts';
import { dismissNotice, notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { storedFields } from '../app/store.ts';

const NEW_PLAYER: PlacedPlayer = { blanks: 30 };
const MOST_UNDOS = 200;

const EMPTY: Layout = {
  name: 'My position',
  turn: 3,
  active: 0,
  step: 'main1',
  turns: 1,
  players: [NEW_PLAYER, NEW_PLAYER],
  cards: [],
  others: {},
  otherSetup: {},
};

export const ZONE_NAMES: Record<PlacedZone, string> = {
  battlefield: 'Battlefield',
  hand: 'Hand',
  graveyard: 'Graveyard',
  library: 'Library',
  exile: 'Exile',
  stack: 'Stack',
  command: 'Command zone',
  sideboard: 'Sideboard',
};

export interface Place {
  seat: number;
  zone: PlacedZone;
}

const stored = storedFields('position', { layout: EMPTY });

export const usePast = create<Layout[]>(() => []);

export function useLayout(): Layout {
  return stored.use().layout;
}

function current(): Layout {
  return stored.get().layout;
}

/** A scenario's name for a seat. */
export function letterOf(seat: number): NonNullable<Details['owner']> {
  return String.fromCharCode('A'.charCodeAt(0) + seat) as 'A';
}

export function change(part: Partial<Layout>): void {
  const layout = current();
  usePast.setState((past) => [...past.slice(-MOST_UNDOS), layout], true);
  stored.set({ layout: { ...layout, ...part } });
}

export function undo(): void {
  const past = usePast.getState();
  usePast.setState(past.slice(0, -1), true);
  stored.set({ layout: past.at(-1) ?? current() });
}

export function clear(): void {
  change(EMPTY);
}

/** Opens another position in place of the one that was being built. */
export async function replaceWith(read: () => Promise<Layout>): Promise<void> {
  try {
    await ready;
    const layout = await read();
    const { name, cards } = current();
    const loss = `"${name}" gives way to "${layout.name}". Share it first to keep it.`;
    const isLost = cards.length > 0 && JSON.stringify(layout) !== JSON.stringify(current());
    if (
      isLost &&
      !(await askConsent({ title: 'Replace your position?', loss, deed: 'Replace it' }))
    )
      return;
    dismissNotice();
    change(layout);
    goTo('position');
  } catch (error) {
    notify(error);
  }
}

/** A library and the stack are listed from the top, where a new card goes. */
function withCard(cards: PlacedCard[], card: PlacedCard): PlacedCard[] {
  return card.zone === 'library' || card.zone === 'stack' ? [card, ...cards] : [...cards, card];
}

/** Returns the id of the last. */
export function addCard(
  { seat, zone }: Place,
  details: Details,
  count = 1,
  others = current().others,
): number {
  let { cards } = current();
  let id = Math.max(0, ...cards.map((card) => card.id));
  for (let made = 0; made < count; made++)
    cards = withCard(cards, { id: ++id, seat, zone, details: { ...details, as: undefined } });
  change({ cards, others });
  return id;
}

/** Without the card, and without what the others say of it. */
function without({ id, details: { as: label } }: PlacedCard): PlacedCard[] {
  const others = current().cards.filter((card) => card.id !== id);
  if (label === undefined || others.some(({ details }) => details.as === label)) return others;
  return others.map((card) => {
    const details = { ...card.details };
    for (const key of ['attachedTo', 'exiledWith', 'attacking'] as const)
      if (details[key] === label) delete details[key];
    if (details.targets?.includes(label)) delete details.targets;
    return { ...card, details };
  });
}

export function removeCard(card: PlacedCard): void {
  change({ cards: without(card) });
}

/** A card that changes zones loses its status. */
export function moveCard(card: PlacedCard, { seat, zone }: Place): void {
  if (zone === card.zone) {
    change({ cards: current().cards.map((one) => (one.id === card.id ? { ...one, seat } : one)) });
    return;
  }
  const { card: name, commander } = card.details;
  const details = { card: name, commander: commander || card.zone === 'command' || undefined };
  change({ cards: withCard(without(card), { id: card.id, seat, zone, details }) });
}

/** Gives a card the label by which another can name it. */
function labelled(card: PlacedCard): PlacedCard {
  const as = card.details.as ?? `${card.details.card} ${card.id}`;
  return { ...card, details: { ...card.details, as } };
}

export function labelOf(card: PlacedCard): string {
  return labelled(card).details.as!;
}

/** Any card that the new details name gets its label. */
export function editCard(id: number, part: Partial<Details>): void {
  const named = Object.values(part).flat();
  const cards = current().cards.map((card) => {
    if (card.id === id) return { ...card, details: { ...card.details, ...part } };
    return named.includes(labelOf(card)) ? labelled(card) : card;
  });
  change({ cards });
}

export function editPlayer(seat: number, part: Partial<PlacedPlayer>): void {
  const { players } = current();
  change({ players: players.with(seat, { ...players[seat]!, ...part }) });
}

export function setPlayers(count: number): void {
  const { players, cards, active } = current();
  change({
    players: Array.from({ length: count }, (_, seat) => players[seat] ?? NEW_PLAYER),
    cards: cards.filter(({ seat }) => seat < count),
    active: active < count ? active : 0,
    otherSetup: { ...current().otherSetup, priority: undefined },
  });
}
