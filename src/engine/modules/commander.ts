/** The rules of Commander (CR 903) that a ruleset cannot state. It uses only what any module can. */
import type {
  ModuleAction,
  ModuleCommand,
  ModuleContext,
  PlacedCommander,
  RulesModule,
} from '../../model/modules.ts';

/** Each list is by the commander's number. */
interface Tallies {
  /** How often it was cast from the command zone. */
  readonly casts: readonly number[];
  /** The combat damage that it has dealt to each player. */
  readonly damage: readonly (readonly number[])[];
  /** The handle that it had when its owner was last offered its return. */
  readonly offered: readonly number[];
}

type CommanderContext = ModuleContext<Tallies>;
type Commands = Generator<ModuleCommand, void, boolean>;

/** CR 903.8, 903.10a. */
const TAX = 2;
const LETHAL = 21;

function store(context: CommanderContext, changes: Partial<Tallies>): ModuleCommand {
  return { command: 'store', data: { ...context.data, ...changes } };
}

function findCommander(context: CommanderContext, handle: number): PlacedCommander | undefined {
  return context.commanders().find(({ id }) => id === handle);
}

function offerReturn(player: number, object: number): ModuleCommand {
  return { command: 'confirm', player, reason: 'commandZone', object };
}

function* returnInstead({ owner, id }: PlacedCommander): Commands {
  const returns = yield offerReturn(owner, id);
  yield returns ? { command: 'proceed', to: 'command' } : { command: 'proceed' };
}

/** CR 704.6c, 702.124d. */
function hasLethalDamage({ damage }: Tallies, player: number): boolean {
  return damage.some((dealt) => dealt[player]! >= LETHAL);
}

/** `stored` is the data of a game's modules, by their names. */
export function hasTakenLethalDamage(stored: Record<string, unknown>, player: number): boolean {
  const data = stored.commander as Tallies | undefined;
  return data !== undefined && hasLethalDamage(data, player);
}

/** CR 903.9a: the choice is made once for each time that it arrives in a graveyard or in exile. */
function hasFallen({ offered }: Tallies, { number, id, zone }: PlacedCommander): boolean {
  return (zone === 'graveyard' || zone === 'exile') && offered[number] !== id;
}

function* settle(context: CommanderContext): Commands {
  for (const player of context.players)
    if (hasLethalDamage(context.data!, player)) yield { command: 'lose', player };
  const fallen = context.commanders().filter((one) => hasFallen(context.data!, one));
  for (const { number, owner, id } of fallen) {
    yield store(context, { offered: context.data!.offered.with(number, id) });
    if (yield offerReturn(owner, id)) yield { command: 'move', object: id, to: 'command' };
  }
}

export const commander: RulesModule<Tallies> = {
  name: 'commander',

  onStart(context) {
    const noDamage = context.players.map(() => 0);
    const zeros = [...noDamage, ...noDamage];
    return [store(context, { casts: zeros, damage: zeros.map(() => noDamage), offered: zeros })];
  },

  /** CR 903.8, 702.124d. */
  actions(context, player) {
    const casts: ModuleAction[] = [];
    for (const { id, number, zone } of context.commanders(player))
      if (zone === 'command') casts.push({ cast: id, extra: TAX * context.data!.casts[number]! });
    return casts;
  },

  hears: ['move', 'damage'],

  onEvent(context, event) {
    const { casts, damage } = context.data!;
    if (event.type === 'move' && event.from === 'command' && event.cause === 'cast') {
      const own = context.commanders(event.owner).filter(({ zone }) => zone === 'stack');
      // It is the newer object, if the other commander is on the stack too.
      const cast = own.sort((one, other) => other.id - one.id)[0];
      return cast && [store(context, { casts: casts.with(cast.number, casts[cast.number]! + 1) })];
    }
    if (event.type !== 'damage' || !event.combat || !('player' in event.to)) return undefined;
    // CR 903.3b, 903.3c.
    const dealers = context
      .commanders()
      .filter(({ id, partOf }) => (partOf ?? id) === event.source.object)
      .map(({ number }) => number);
    if (dealers.length === 0) return undefined;
    const victim = event.to.player;
    const totals = damage.map((dealt, number) =>
      dealers.includes(number) ? dealt.with(victim, dealt[victim]! + event.amount) : dealt,
    );
    return [store(context, { damage: totals })];
  },

  onSettle(context) {
    const tallies = context.data!;
    const isDue =
      context.players.some((player) => hasLethalDamage(tallies, player)) ||
      context.commanders().some((one) => hasFallen(tallies, one));
    return isDue ? settle(context) : undefined;
  },

  /** CR 903.9b. */
  replaces: ['move'],

  onReplace(context, event) {
    if (event.type !== 'move' || (event.to !== 'hand' && event.to !== 'library')) return undefined;
    const moving = findCommander(context, event.object);
    return moving && returnInstead(moving);
  },

  notes(context) {
    if (context.data === undefined) return [];
    const { casts, damage } = context.data;
    return context.commanders().flatMap(({ number, owner }) => {
      const whose = `Player ${owner + 1}'s ${number === owner ? 'commander' : 'second commander'}`;
      const tax = casts[number] ? [`${whose} costs {${TAX * casts[number]}} more.`] : [];
      const hits = damage[number]!.flatMap((dealt, victim) =>
        dealt > 0 ? [`${whose} has dealt ${dealt} to player ${victim + 1}.`] : [],
      );
      return [...tax, ...hits];
    });
  },
};
