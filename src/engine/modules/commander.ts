/** The rules of Commander (CR 903) that a ruleset cannot state. It uses only what any module can. */
import type { ModuleCommand, ModuleContext, RulesModule } from '../../model/modules.ts';

/** Each list is by the seat of the commander's owner. */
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

function ownerOfCommander(context: CommanderContext, handle: number): number | undefined {
  return context.players.find((player) => context.placeOfCommander(player)?.id === handle);
}

function offerReturn(player: number, object: number): ModuleCommand {
  return { command: 'confirm', player, reason: 'commandZone', object };
}

function* returnInstead(owner: number, handle: number): Commands {
  const returns = yield offerReturn(owner, handle);
  yield returns ? { command: 'proceed', to: 'command' } : { command: 'proceed' };
}

/** CR 704.6c. */
function hasLethalDamage(context: CommanderContext, player: number): boolean {
  for (const dealt of context.data!.damage) if (dealt[player]! >= LETHAL) return true;
  return false;
}

/** CR 903.9a: the choice is made once for each time that it arrives in a graveyard or in exile. */
function fallenCommander(context: CommanderContext, player: number): number | undefined {
  const card = context.placeOfCommander(player);
  const hasFallen = card?.zone === 'graveyard' || card?.zone === 'exile';
  return hasFallen && context.data!.offered[player] !== card.id ? card.id : undefined;
}

function* settle(context: CommanderContext): Commands {
  for (const player of context.players)
    if (hasLethalDamage(context, player)) yield { command: 'lose', player };
  for (const player of context.players) {
    const handle = fallenCommander(context, player);
    if (handle === undefined) continue;
    yield store(context, { offered: context.data!.offered.with(player, handle) });
    if (yield offerReturn(player, handle)) yield { command: 'move', object: handle, to: 'command' };
  }
}

export const commander: RulesModule<Tallies> = {
  name: 'commander',

  onStart(context) {
    const zeros = context.players.map(() => 0);
    return [store(context, { casts: zeros, damage: zeros.map(() => zeros), offered: zeros })];
  },

  /** CR 903.8. */
  actions(context, player) {
    const card = context.placeOfCommander(player);
    return card?.zone === 'command'
      ? [{ cast: card.id, extra: TAX * context.data!.casts[player]! }]
      : [];
  },

  hears: ['move', 'damage'],
  onEvent(context, event) {
    const { casts, damage } = context.data!;
    if (event.type === 'move' && event.from === 'command' && event.cause === 'cast') {
      return [store(context, { casts: casts.with(event.owner, casts[event.owner]! + 1) })];
    }
    if (event.type !== 'damage' || !event.combat || !('player' in event.to)) return undefined;
    const owner = ownerOfCommander(context, event.source.object);
    if (owner === undefined) return undefined;
    const dealt = damage[owner]!;
    const victim = event.to.player;
    return [
      store(context, {
        damage: damage.with(owner, dealt.with(victim, dealt[victim]! + event.amount)),
      }),
    ];
  },

  onSettle(context) {
    const isDue = (player: number): boolean =>
      hasLethalDamage(context, player) || fallenCommander(context, player) !== undefined;
    return context.players.some(isDue) ? settle(context) : undefined;
  },

  /** CR 903.9b. */
  replaces: ['move'],
  onReplace(context, event) {
    if (event.type !== 'move' || (event.to !== 'hand' && event.to !== 'library')) return undefined;
    const owner = ownerOfCommander(context, event.object);
    return owner === undefined ? undefined : returnInstead(owner, event.object);
  },

  notes(context) {
    const { casts = [], damage = [] } = context.data ?? {};
    return context.players.flatMap((owner) => {
      const whose = `Player ${owner + 1}'s commander`;
      const tax = casts[owner] ? [`${whose} costs {${TAX * casts[owner]}} more.`] : [];
      const hits = (damage[owner] ?? []).flatMap((dealt, victim) =>
        dealt > 0 ? [`${whose} has dealt ${dealt} to player ${victim + 1}.`] : [],
      );
      return [...tax, ...hits];
    });
  },
};
