/** Life totals, hands and the battlefield. A frame says what they are, and events move them on. */
import type { GameEvent, ObjectView } from '../../model/view.ts';
import type { ReplayFrame } from '../../sim/index.ts';

interface Permanent {
  readonly name: string;
  readonly controller: number;
}

/** "2 Forest, Swamp". */
export function listed(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${count} ${name}` : name)).join(', ');
}

export class Standing {
  private life: number[] = [];
  private hands: string[][] = [];
  private battlefield = new Map<number, Permanent>();

  reset({ views }: ReplayFrame): void {
    this.life = views[0]!.players.map(({ life }) => life);
    this.hands = views.map((view, seat) => view.players[seat]!.hand.map(({ name }) => name));
    this.battlefield = new Map(views[0]!.battlefield.map((object) => [object.id, object]));
  }

  follow(event: GameEvent): void {
    if (event.type === 'gainLife') this.life[event.player]! += event.amount;
    if (event.type === 'loseLife') this.life[event.player]! -= event.amount;
    if (event.type !== 'move') return;
    const { card, previous, owner, from, to } = event;
    const name = card?.name ?? 'a card';
    const hand = this.hands[owner] ?? [];
    // A card may leave the hand as another of its faces, or face down.
    if (from === 'hand') hand.splice(hand.indexOf(name), 1);
    if (to === 'hand') hand.push(name);
    if (from === 'battlefield' && previous !== null) this.battlefield.delete(previous);
    if (to === 'battlefield' && card)
      this.battlefield.set(card.object, { name, controller: owner });
  }

  /** `next` is the next frame. It knows the permanents' sizes with last turn's effects gone. */
  describe(names: readonly string[], next: ReplayFrame): string[] {
    const { battlefield, players } = next.views[0]!;
    const known = new Map(battlefield.map((object) => [object.id, object]));
    const permanents = [...this.battlefield].map(([id, permanent]) => known.get(id) ?? permanent);
    return names.flatMap((name, seat) => {
      const own = permanents.filter(({ controller }) => controller === seat);
      if (players[seat]!.lost && own.length === 0) return [];
      const lands = own.filter(isLand).map(describePermanent);
      const others = own.filter((permanent) => !isLand(permanent)).map(describePermanent);
      const life = [`${this.life[seat]} life`, ...countersOf(players[seat]!)].join(', ');
      const zones = { Hand: this.hands[seat]!, Lands: lands, Board: others };
      return [
        `${name}: ${life}`,
        ...Object.entries(zones)
          .filter(([, cards]) => cards.length > 0)
          .map(([zone, cards]) => `  ${zone.padEnd(5)}  ${listed(cards.toSorted())}`),
      ];
    });
  }
}

function isLand(permanent: Permanent | ObjectView): boolean {
  return (
    'types' in permanent &&
    permanent.types.includes('land') &&
    !permanent.types.includes('creature')
  );
}

function countersOf({ counters }: Pick<ObjectView, 'counters'>): string[] {
  return Object.entries(counters).map(([kind, count]) => `${count} ${kind}`);
}

function describePermanent(permanent: Permanent | ObjectView): string {
  if (!('types' in permanent)) return permanent.name;
  const { name, types, power, toughness } = permanent;
  const size = types.includes('creature') ? ` ${power}/${toughness}` : '';
  const counters = countersOf(permanent).join(', ');
  return `${name || 'face-down'}${size}${counters && ` (${counters})`}`;
}
