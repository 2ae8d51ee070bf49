/** Decides which object gets which row. */
import type { Action, Handle } from '../../model/decisions.ts';
import type { EntityView, ObjectView } from '../../model/view.ts';
import type { Place } from './layout.ts';
import type { Sight } from './sight.ts';

export interface RosterEntry {
  readonly handle: Handle;
  readonly object: ObjectView;
  readonly place: Place;
  /** From the top of the stack, a library or a graveyard. */
  readonly depth: number;
}

export class Roster {
  readonly omitted: number;
  readonly rows: RosterEntry[] = [];
  private readonly viewer: number;
  private readonly seats: number;

  /** What the decision and the options of this page name has a row, however few there are. */
  constructor(sight: Sight, page: readonly Action[], mostRows: number) {
    this.viewer = sight.view.viewer;
    this.seats = sight.view.players.length;
    this.listView(sight);
    const named = namedBy(sight, page);
    for (const handle of named) {
      const object = this.rowOf(handle) === 0 ? sight.named(handle) : undefined;
      if (object) this.rows.push({ handle, object, place: 'elsewhere', depth: 0 });
    }
    this.omitted = Math.max(0, this.rows.length - mostRows);
    if (this.omitted > 0) this.rows = withoutLeast(this.rows, this.omitted, new Set(named));
  }

  /** Counted from 1. It is 0 for an object without a row. */
  rowOf(handle: Handle): number {
    const { rows } = this;
    // What is asked about tends to lie near the end.
    for (let index = rows.length - 1; index >= 0; index--) {
      if (rows[index]!.handle === handle) return index + 1;
    }
    return 0;
  }

  /** The viewer is 0, and the others follow in turn order. */
  offsetOf(player: number): number {
    return (player - this.viewer + this.seats) % this.seats;
  }

  /** An object's row, or a player's row with a minus sign. */
  linkTo(entity: EntityView | null | undefined): number {
    if (!entity) return 0;
    return 'player' in entity ? -(this.offsetOf(entity.player) + 1) : this.rowOf(entity.object);
  }

  /** What changes least comes first, so that most objects keep their rows from step to step. */
  private listView({ view }: Sight): void {
    const { players } = view;
    const { viewer, seats } = this;
    this.add(view.command, 'command');
    this.add(view.battlefield, 'battlefield');
    this.add(view.phasedOut, 'phasedOut');
    for (let offset = 0; offset < seats; offset++) {
      this.addPile(players[(viewer + offset) % seats]!.graveyard, 'graveyard');
    }
    this.add(view.exile, 'exile');
    for (let offset = 0; offset < seats; offset++) {
      const { hand, library } = players[(viewer + offset) % seats]!;
      this.add(hand, 'hand');
      for (const { depth, card } of library) {
        this.rows.push({ handle: card.id, object: card, place: 'library', depth });
      }
    }
    this.addPile(view.stack, 'stack');
  }

  private add(objects: readonly ObjectView[], place: Place): void {
    for (const object of objects) this.rows.push({ handle: object.id, object, place, depth: 0 });
  }

  private addPile(bottomFirst: readonly ObjectView[], place: Place): void {
    let depth = bottomFirst.length;
    for (const object of bottomFirst) {
      this.rows.push({ handle: object.id, object, place, depth: --depth });
    }
  }
}

function namedBy({ decision }: Sight, page: readonly Action[]): Handle[] {
  const handles: Handle[] = [];
  if (decision?.source) handles.push(decision.source.object);
  if (decision?.subject) handles.push(decision.subject.object);
  for (const option of page) if ('object' in option) handles.push(option.object);
  return handles;
}

/** The order in which zones give up their rows, each its deepest first. */
const LEAST_FIRST: readonly Place[] = [
  'graveyard',
  'library',
  'phasedOut',
  'exile',
  'command',
  'battlefield',
  'hand',
  'stack',
];

function withoutLeast(
  rows: readonly RosterEntry[],
  count: number,
  kept: Set<Handle>,
): RosterEntry[] {
  const rank = ({ place }: RosterEntry): number => LEAST_FIRST.indexOf(place);
  const spare = rows.filter(({ handle }) => !kept.has(handle));
  spare.sort((one, other) => rank(one) - rank(other) || other.depth - one.depth);
  const dropped = new Set(spare.slice(0, count));
  return rows.filter((row) => !dropped.has(row));
}
