/** How a permanent enters the battlefield. */
import { NO_OBJECT, slotOf, type Entity, type ObjectId } from '../../model/ids.ts';
import { CARD_TYPES } from '../../model/words.ts';
import {
  hasKeyword,
  hasSubtype,
  Keyword,
  Type,
  wordsOf,
  type Characteristics,
} from '../../state/characteristics.ts';
import { Kind, makePlacement, type Command } from '../../state/command.ts';
import { appended, collect, NONE } from '../../state/lists.ts';
import {
  copyObject,
  countCounters,
  Flag,
  hasFlag,
  type CounterPile,
  type GameObject,
} from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { canAttach } from '../attachments.ts';
import { chooseOne } from '../choices.ts';
import { defendersFor } from '../combat/combat.ts';
import { chooseFirstChapter } from '../keywords/read-ahead.ts';
import { deriveLayers } from '../layers/layers.ts';
import { escapesLayers } from '../layers/moves.ts';
import { move, putCounters } from '../pipeline/commands.ts';
import { arrive } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';
import { replace } from './replace.ts';

/** CR 614.12: the permanent as it would exist on the battlefield. It keeps its present id. */
export function foresee(game: Rules, command: Command): GameObject {
  const id = command.subject as ObjectId;
  const permanent = arrive(game, game.object(id), command, id);
  // Its own entering effects read nothing that a layer changes, unless the layer removes them.
  const { board, layers } = game;
  const watched = (board.replaces & (Kind.Enters | Kind.PutCounters)) !== 0;
  const matters = watched || layers.strips || layers.grantsEntry || command.placement?.attacking;
  if (matters && mayBeChanged(game, permanent)) permanent.base = traitsOnArrival(game, permanent);
  permanent.flags |= Flag.Detached;
  return permanent;
}

function mayBeChanged(game: Rules, permanent: GameObject): boolean {
  const { layers } = game;
  if (!layers.hasEffects) return abilitiesOf(permanent.base).modifiers.length > 0;
  const detached = copyObject(permanent);
  detached.flags |= Flag.Detached;
  // An effect on a spell goes on applying to the permanent (CR 400.7a).
  return layers.offBattlefield.length > 0 || !escapesLayers(game, layers, detached);
}

/** A token is looked at again after each replacement effect that changes it. */
const MOST_FORESEEN = 8;

export interface ForeseenToken {
  readonly token: GameObject;
  readonly traits: Characteristics;
}

/** Thousands of tokens can enter at once, and one pass through the layers does for all that are alike. */
export function traitsOnArrival(game: Rules, permanent: GameObject): Characteristics {
  const isMinted = hasFlag(permanent, Flag.Token) && permanent.cameFrom === Zone.Nowhere;
  if (!isMinted || game.battlefield.includes(permanent.id)) return traitsIfThere(game, permanent);
  const { foreseen } = game.indexes;
  const twin = foreseen.find(({ token }) => areTwins(token, permanent));
  if (twin !== undefined) return twin.traits;
  const traits = traitsIfThere(game, permanent);
  game.indexes.foreseen = [
    { token: copyObject(permanent), traits },
    ...foreseen.slice(0, MOST_FORESEEN),
  ];
  return traits;
}

function areTwins(one: GameObject, other: GameObject): boolean {
  const hasPile = ({ counter, count }: CounterPile): boolean =>
    countCounters(other.counters, counter) === count;
  return (
    one.base === other.base &&
    one.owner === other.owner &&
    one.controller === other.controller &&
    one.flags === other.flags &&
    one.attachedTo === other.attachedTo &&
    one.memory === other.memory &&
    one.counters.length === other.counters.length &&
    one.counters.every(hasPile)
  );
}

function traitsIfThere(game: Rules, permanent: GameObject): Characteristics {
  const future = game.fork();
  future.state.objects[slotOf(permanent.id)] = permanent;
  // It is not among the permanents yet, so nothing counts it, not even its own abilities.
  deriveLayers(future, game.battlefield.includes(permanent.id) ? null : permanent);
  return future.traits(permanent);
}

/** CR 702.145b: at night, a card with daybound enters transformed. */
export function turnForNight(game: Rules, { base, printing }: GameObject, command: Command): void {
  if (game.state.daytime !== 'night' || !(base.keywords & Keyword.Daybound)) return;
  if (printing.back === null) return;
  const placement = (command.placement ??= makePlacement(command.player));
  placement.face = printing.back;
  placement.flags |= Flag.Transformed;
}

/** The rules' own part in entering. Says whether the object can enter at all. */
export function finishEntry(game: Rules, command: Command): boolean {
  const placement = (command.placement ??= makePlacement(command.player));
  const card = game.object(command.subject as ObjectId);

  const shown = card.zone === Zone.Exile ? card.printing.front : card.base;
  const base = placement.copy ?? placement.face ?? shown;
  // CR 400.4a, 800.4b.
  if (!(base.types & Type.Permanent) || game.player(placement.controller).lost) return false;
  if (placement.counters.length > 0) dropCountersOfOtherTypes(game, command, card);
  if (base.types & Type.Planeswalker) {
    // CR 306.5b, 702.150a.
    const spared = hasKeyword(base, 'compleated') ? (card.memory.cast?.life ?? 0) : 0;
    placement.counters = appended(placement.counters, {
      counter: 'loyalty',
      count: base.loyalty - spared,
    });
  }
  if (base.types & Type.Battle) enterBattle(game, command, base);
  if (base.types & Type.Enchantment && base.subtypes.includes('Saga')) {
    const saga = arrive(game, card, command, card.id);
    if (mayBeChanged(game, saga)) saga.base = traitsOnArrival(game, saga);
    const count = chooseFirstChapter(game, saga);
    placement.counters = appended(placement.counters, { counter: 'lore', count });
  }
  if (
    placement.counters.length > 0 &&
    (game.board.replaces & Kind.PutCounters || abilitiesOf(base).replacers.length > 0)
  ) {
    replaceCounters(game, command);
  }
  if (placement.attacking) chooseDefender(game, command);
  // CR 303.4i, 301.5e. A resolving Aura's target has been checked, and a position is as it is set up.
  const isHostSettled = command.detail === 'resolve' || command.detail === 'setup';
  if (
    placement.attachTo !== NO_OBJECT &&
    !isHostSettled &&
    !canAttach(game, foresee(game, command), placement.attachTo)
  ) {
    if (abilitiesOf(base).enchant !== null) return false;
    placement.attachTo = NO_OBJECT;
  }
  const needsHost = placement.attachTo === NO_OBJECT && abilitiesOf(base).enchant !== null;
  return !needsHost || chooseHost(game, command);
}

/** CR 614.12. */
function dropCountersOfOtherTypes(game: Rules, command: Command, card: GameObject): void {
  const placement = command.placement!;
  if (placement.counters.every(({ ifType }) => ifType === undefined)) return;
  const traits = traitsOnArrival(game, arrive(game, card, command, card.id));
  const types: readonly string[] = wordsOf(CARD_TYPES, traits.types);
  placement.counters = placement.counters.filter(
    ({ ifType }) => ifType === undefined || types.includes(ifType) || hasSubtype(traits, ifType),
  );
}

/** CR 310.4b, 310.9a, 310.12a. */
function enterBattle(game: Rules, command: Command, { loyalty, subtypes }: Characteristics): void {
  const placement = command.placement!;
  const player = placement.controller;
  placement.counters = appended(placement.counters, { counter: 'defense', count: loyalty });
  const eligible = game.apnap().filter((one) => (one !== player) === subtypes.includes('Siege'));
  const prompt = { player, reason: 'protector', source: command.subject as ObjectId };
  placement.chosenType = String(chooseOne(game, prompt, eligible));
}

/** CR 122.6: counters that a permanent enters with are put on it, and can be replaced. */
function replaceCounters(game: Rules, command: Command): void {
  const placement = command.placement!;
  const permanent = foresee(game, command);
  placement.counters = permanent.counters.map(({ counter, count }) => {
    const putting = putCounters(permanent.id, counter, count, placement.controller);
    putting.after = permanent;
    // CR 614.17d: what the permanent itself forbids counts as it enters.
    const isBarred = abilitiesOf(permanent.base).replacers.some(
      ({ apply, pattern, definition }) =>
        apply === null &&
        definition.event.subject?.select === 'self' &&
        pattern.matches(game, game.frameOf(permanent), putting),
    );
    return { counter, count: !isBarred && replace(game, putting, NONE) ? putting.amount : 0 };
  });
}

/** CR 508.4, 506.3a, 506.3b: only the active player's creature, in combat, enters attacking. */
function chooseDefender(game: Rules, command: Command): void {
  const placement = command.placement!;
  const player = placement.controller;
  const stated = placement.defender;
  placement.defender = NO_OBJECT;
  if (player !== game.state.active || !game.step.isCombat) return;
  if (!(foresee(game, command).base.types & Type.Creature)) return;
  // CR 508.4a.
  if (stated !== NO_OBJECT) {
    if (defendersFor(game, player).includes(stated)) placement.defender = stated;
    return;
  }
  const prompt = { player, reason: 'defender', source: command.subject as ObjectId };
  placement.defender = chooseOne(game, prompt, defendersFor(game, player)) ?? NO_OBJECT;
}

/** CR 303.4f, 303.4g: an Aura that was not cast needs something to enchant. */
function chooseHost(game: Rules, command: Command): boolean {
  const placement = command.placement!;
  const aura = foresee(game, command);
  const buried = collect(game.apnap(), (player) => game.zone(Zone.Graveyard, player));
  const everything: Entity[] = [...game.apnap(), ...game.battlefield, ...buried];
  const hosts = everything.filter((host) => canAttach(game, aura, host));
  const prompt = { player: placement.controller, reason: 'enchant', source: aura.id };
  placement.attachTo = chooseOne(game, prompt, hosts) ?? NO_OBJECT;
  return placement.attachTo !== NO_OBJECT;
}

/** Makes the tokens of a command, and returns the moves that bring them onto the battlefield. */
export function mintTokens(
  game: Rules,
  command: Command,
  replaceMove: (game: Rules, command: Command) => boolean,
): Command[] {
  const model = command.placement!;
  const moves: Command[] = [];
  if (!game.hasRoomFor(command.amount)) return moves;
  for (let made = 0; made < command.amount; made++) {
    const token = game.create(model.printing!, command.player, Zone.Nowhere);
    token.flags = Flag.Token;
    if (model.copy !== null && model.copy === token.printing.back) {
      token.base = model.copy;
      token.flags |= Flag.Transformed;
    }
    const entry = move(token, Zone.Battlefield, 'create');
    entry.placement = makePlacement(command.player);
    entry.placement.tapped = model.tapped;
    entry.placement.attacking = model.attacking;
    entry.placement.counters = model.counters;
    entry.placement.attachTo = model.attachTo;
    entry.placement.defender = model.defender;
    entry.placement.exiledBy = model.exiledBy;
    entry.placement.exileLink = model.exileLink;
    if (replaceMove(game, entry)) moves.push(entry);
    else game.state.objects[slotOf(token.id)] = null;
  }
  return moves;
}
