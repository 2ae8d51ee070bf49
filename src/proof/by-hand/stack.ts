/** Abilities by hand, and what is done to the objects on the stack. */
import type { ActivatedAbility, TriggeredAbility } from '../../model/definition/index.ts';
import { NO_OBJECT } from '../../model/ids.ts';
import { ZONES } from '../../model/words.ts';
import { Aspect } from '../../rules/aspects.ts';
import { counter, putCounters, removeCounters } from '../../rules/pipeline/commands.ts';
import { note } from '../../rules/pipeline/perform.ts';
import { copyOntoStack, putAbilityOnStack } from '../../rules/stack/objects.ts';
import { programOf } from '../../rules/stack/program.ts';
import { resolveTop } from '../../rules/stack/resolve.ts';
import { recheckTargets, reportTargets } from '../../rules/stack/targets.ts';
import { hasSorceryTiming } from '../../rules/turn/uses.ts';
import { countUses, noteUse } from '../../rules/uses.ts';
import { bind, boundEntities, copyFrame } from '../../state/frame.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { parseZone } from '../../state/zones.ts';
import {
  about,
  flag,
  life,
  oneOf,
  optional,
  orElse,
  reference,
  text,
  type Fields,
  type Shape,
} from '../format/values.ts';
import { RefusedStep } from '../problems.ts';
import {
  ANY_ZONE,
  defineMove,
  isUntapped,
  type Hands,
  type Move,
  type MoveShapes,
} from './hands.ts';
import { checkControl, manaCost, payStated, payTap } from './mana.ts';
import { announce, TARGETING } from './spells.ts';
import {
  checkStatedTargets,
  findTarget,
  hasInstructions,
  reportStatedTargets,
  STATED_TARGETS,
} from './targets.ts';

type Targeting = Fields<typeof TARGETING>;

/** They do nothing themselves. Their effects are the moves that the author makes as they resolve. */
const ACTIVATED: ActivatedAbility = { ability: 'activated', cost: {}, effects: [] };
const TRIGGERED: TriggeredAbility = { ability: 'triggered', events: [], effects: [] };

function aimOf({ targets }: Targeting): string {
  return targets.length === 0 ? '' : `, targeting ${targets.join(', ')}`;
}

function stackAbility(
  hands: Hands,
  ability: ActivatedAbility | TriggeredAbility,
  source: GameObject,
  { targets, zone }: Targeting,
): void {
  const { game } = hands;
  const frame = hands.frame(source);
  const stated = targets.map((name) => findTarget(hands, name, parseZone(zone), source));
  bind(frame, STATED_TARGETS, stated);
  const object = putAbilityOnStack(game, ability, frame);
  note(game, ability === ACTIVATED ? 'activate' : 'trigger', object.id, hands.player);
  reportStatedTargets(hands, object, stated);
}

/** CR 606.3, 606.4, 606.6. */
function payLoyalty(hands: Hands, { id, counters }: GameObject, cost: number): void {
  const { game, player } = hands;
  const name = hands.nameOf(id);
  if (!hasSorceryTiming(game, player)) {
    throw new RefusedStep(
      'A loyalty ability needs its player’s main phase and an empty stack',
      '606.3',
    );
  }
  if (countUses(game, id, 'loyalty') > 0) {
    throw new RefusedStep(`A loyalty ability of ${name} was already activated this turn`, '606.3');
  }
  const loyalty = countCounters(counters, 'loyalty');
  if (loyalty + cost < 0) throw new RefusedStep(`${name} has only ${loyalty} loyalty`, '606.6');
  noteUse(game, id, 'loyalty');
  if (cost > 0) hands.perform([putCounters(id, 'loyalty', cost, player)]);
  if (cost < 0) hands.perform([removeCounters(id, 'loyalty', -cost)]);
}

/** CR 707.10, 707.10c. */
function copy(hands: Hands, original: GameObject, terms: Targeting): void {
  const { game } = hands;
  const made = copyOntoStack(game, original, hands.player);

  const frame = copyFrame(made.announced!.frame);
  const isKnown = hasInstructions(made);
  if (terms.targets.length > 0 && isKnown) {
    announce(hands, frame, programOf(made), {
      ...terms,
      modes: frame.modes.map((mode) => mode + 1),
    });
  } else if (terms.targets.length > 0) {
    const [zone, source] = [parseZone(terms.zone), game.recall(frame.source)];
    bind(
      frame,
      STATED_TARGETS,
      terms.targets.map((name) => findTarget(hands, name, zone, source)),
    );
  }
  const draft = game.edit(made.id, Aspect.Zones);
  draft.announced = { ability: made.announced!.ability, frame };
  if (isKnown) reportTargets(game, draft);
  else reportStatedTargets(hands, draft, boundEntities(frame, STATED_TARGETS));
}

/** CR 608.2. The author's moves come first, and then whatever the engine knows of the object. */
function resolve(hands: Hands, name: string, moves: readonly Move[]): void {
  const { game } = hands;
  const object = hands.onStack(name);
  const top = game.stack.at(-1)!;
  if (object.id !== top) throw new RefusedStep(`${hands.nameOf(top)} must resolve first`, '405.5');
  hands.assume(`${hands.nameOf(object)} resolves`);
  if (moves.length > 0) {
    checkStatedTargets(hands, object);
    if (recheckTargets(game, copyFrame(object.announced!.frame), programOf(object)) === 0) {
      throw new RefusedStep(`No target of ${object.base.name} is still legal`, '608.2b');
    }
  }
  const outer = hands.resolving;
  hands.resolving = object;
  hands.player = object.controller;
  hands.hold(moves, hands.pathTo('do'));
  hands.resolving = outer;
  if (game.find(object.id) === undefined) return;
  // What the moves put on the stack stays there, above whatever was below the object.
  const others = game.stack.filter((id) => id !== object.id);
  game.setZone(object.zone, object.owner, [...others, object.id]);
  resolveTop(game);
}

export function stackMoves(moves: Shape<Move[]>): MoveShapes {
  return {
    activate: defineMove(
      'Puts an activated ability on the stack, for the stated cost.',
      {
        activate: text,
        mana: orElse(manaCost, '{0}'),
        tapping: optional(about('Its cost has {T}.', flag)),
        ...TARGETING,
      },
      (hands, given) => {
        const { activate, mana, tapping } = given;
        const source = tapping
          ? hands.permanent(activate, isUntapped)
          : hands.find(activate, ANY_ZONE);
        checkControl(hands, source, '602.2');
        stackAbility(hands, ACTIVATED, source, given);
        if (tapping) payTap(hands, source);
        payStated(hands, mana, { spell: false, id: source.id, object: source, ability: null });
        const cost = tapping ? `${mana}, {T}` : mana;
        return `${hands.seat} activates ${hands.nameOf(source)} for ${cost}${aimOf(given)}`;
      },
    ),
    loyalty: defineMove(
      'Puts a loyalty ability on the stack.',
      { loyalty: text, cost: about('The change in loyalty, such as 1 or -3.', life), ...TARGETING },
      (hands, given) => {
        const { loyalty, cost } = given;
        const source = hands.permanent(loyalty);
        checkControl(hands, source, '606.3');
        payLoyalty(hands, source, cost);
        stackAbility(hands, ACTIVATED, source, given);
        const ability = `${cost > 0 ? '+' : ''}${cost} ability`;
        return `${hands.seat} activates the ${ability} of ${hands.nameOf(source)}${aimOf(given)}`;
      },
    ),
    trigger: defineMove(
      'Puts a triggered ability on the stack.',
      { trigger: text, ...TARGETING },
      (hands, given) => {
        const source = hands.find(given.trigger, ANY_ZONE);
        hands.player = source.controller;
        stackAbility(hands, TRIGGERED, source, given);
        return `An ability of ${hands.nameOf(source)} triggers${aimOf(given)}`;
      },
    ),
    copy: defineMove(
      'Copies a spell or ability on the stack, with new targets if any are given.',
      { copy: reference, ...TARGETING },
      (hands, given) => {
        const original = hands.onStack(given.copy);
        copy(hands, original, given);
        return `${hands.seat} copies ${hands.nameOf(original)}${aimOf(given)}`;
      },
    ),
    counter: defineMove('Counters a spell or ability.', { counter: reference }, (hands, given) => {
      const object = hands.onStack(given.counter);
      hands.perform([counter(object)]);
      const name = object.base.name;
      if (hands.game.find(object.id)) throw new RefusedStep(`${name} cannot be countered`, '101.2');
      return `${hasFlag(object, Flag.Ability) ? `An ability of ${name}` : name} is countered`;
    }),
    resolve: defineMove(
      'Resolves the top object, which must have this name unless that is "top".',
      { resolve: reference, do: orElse(about('Its effects.', moves), []) },
      (hands, given) => {
        resolve(hands, given.resolve, given.do);
        return undefined;
      },
    ),
    target: defineMove(
      'Checks that something can be targeted, and tells the cards that watch for that.',
      { target: text, zone: orElse(oneOf(ZONES), 'battlefield'), source: optional(text) },
      (hands, given) => {
        const source = hands.source(given.source);
        const target = findTarget(hands, given.target, parseZone(given.zone), source);
        const by = hands.resolving ?? hands.game.find(hands.game.stack.at(-1) ?? NO_OBJECT);
        if (by?.controller === hands.player) reportStatedTargets(hands, by, [target]);
        return `${hands.seat} targets ${hands.nameOf(target)}`;
      },
    ),
  };
}
