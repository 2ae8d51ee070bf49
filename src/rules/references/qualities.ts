/** Tests of an object's state, and of how it stands to other objects. */

import type { Quality, Status, Test } from '../../model/definition/index.ts';
import { NO_OBJECT, NO_PLAYER, serialOf, slotOf } from '../../model/ids.ts';
import { setOfSubtype } from '../../model/subtypes.ts';
import { CARD_TYPES, FLAG_KEYWORDS, isOneOf } from '../../model/words.ts';
import {
  hasSubtype,
  shareColor,
  shareCreatureType,
  Type,
  wordsOf,
  type Characteristics,
} from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { countBits, NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { isHidden, Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { addedZoneOf, SIDEBOARD } from '../added-zones.ts';
import { isSummoningSick } from '../combat/combat.ts';
import { componentsOf } from '../designations/merging.ts';
import { isGoaded } from '../designations/goaded.ts';
import type { Rules } from '../rules.ts';
import { targetsOf } from '../stack/targets.ts';
import { StepKind } from '../turn/ruleset.ts';
import { matches, type ObjectTest } from './filters.ts';
import { loadSelector } from './selectors.ts';

/** CR 709.4a: a split card has the name of each half. */
export function isNamed({ name }: Pick<Characteristics, 'name'>, wanted: string): boolean {
  return (
    wanted !== '' &&
    (name === wanted || (name.includes(' // ') && name.split(' // ').includes(wanted)))
  );
}

export function hasChosen(traits: Characteristics, quality: Quality, frame: Frame): boolean {
  if (quality === 'color') return (traits.colors & frame.chosenColor) !== 0;
  if (quality === 'name')
    return isNamed({ name: traits.name.toLowerCase() }, frame.chosenType.toLowerCase());
  if (quality !== 'cardType') return hasSubtype(traits, frame.chosenType);
  return wordsOf(CARD_TYPES, traits.types).some((type) => type === frame.chosenType);
}

export function share(one: Characteristics, other: Characteristics, quality: Quality): boolean {
  if (quality === 'color') return shareColor([one, other]);
  if (quality === 'landType')
    return one.subtypes.some(
      (type) => setOfSubtype(type) === 'land' && other.subtypes.includes(type),
    );
  if (quality === 'name') return other.name.split(' // ').some((name) => isNamed(one, name));
  return quality === 'cardType' ? (one.types & other.types) !== 0 : shareCreatureType([one, other]);
}

function attachmentsOf(game: Rules, host: GameObject): GameObject[] {
  // What has left the battlefield may have left together with what was on it.
  const departed = hasFlag(host, Flag.Detached) ? game.state.lastKnown : NONE;
  return [...game.battlefield.map((id) => game.object(id)), ...departed].filter(
    (one) => one.attachedTo === host.id && !hasFlag(one, Flag.LeftItsHost),
  );
}

export function loadRelation(
  test: Extract<Test, { test: 'blocks' | 'blockedBy' | 'attachedTo' | 'bears' }>,
): ObjectTest {
  switch (test.test) {
    case 'blocks': {
      const attacker = loadSelector(test.attacker);
      return (game, frame, object) =>
        hasFlag(object, Flag.Blocking) &&
        game.state.blocks.some(
          ({ creature, against }) =>
            creature === object.id && matches(game, frame, attacker, against),
        );
    }
    case 'blockedBy': {
      const blocker = loadSelector(test.blocker);
      return (game, frame, object) =>
        hasFlag(object, Flag.Attacking) &&
        game.state.blocks.some(
          ({ creature, against }) =>
            against === object.id && matches(game, frame, blocker, creature),
        );
    }
    case 'attachedTo': {
      const host = loadSelector(test.host);
      const isNamedHost = test.host.select === 'bound' || test.host.select === 'self';
      return (game, frame, { id, attachedTo }) => {
        if (attachedTo !== NO_OBJECT) return matches(game, frame, host, attachedTo);
        if (!isNamedHost) return false;
        // CR 608.2h: a host that has left is taken as it last was, with what was on it then.
        const hosts = host.select(game, frame);
        return game.state.lastKnown.some((old) => old.id === id && hosts.includes(old.attachedTo));
      };
    }
    case 'bears': {
      const attachment = loadSelector(test.attachment);
      return (game, frame, object) =>
        attachmentsOf(game, object).some((one) => attachment.object(game, frame, one));
    }
  }
}

/** CR 700.9. */
function isModified(game: Rules, _frame: Frame, object: GameObject): boolean {
  const modifies = (attachment: GameObject): boolean =>
    game.traits(attachment).subtypes.includes('Equipment') ||
    attachment.controller === object.controller;
  return object.counters.length > 0 || attachmentsOf(game, object).some(modifies);
}

/** CR 509.1h: an attacker is neither blocked nor unblocked until blockers are declared. */
function isUnblocked(game: Rules, _frame: Frame, object: GameObject): boolean {
  const isDeclared = game.step.kind >= StepKind.DeclareBlockers;
  return isDeclared && hasFlag(object, Flag.Attacking) && !hasFlag(object, Flag.Blocked);
}

/** Whether an object came to its zone this turn. An id's serial number is the time that it came. */
export function isNew(game: Rules, object: GameObject): boolean {
  return serialOf(object.id) > game.player(game.state.active).turnBegan;
}

/** CR 116.1: a special action is no ability. */
function activatedAbilitiesOf(game: Rules, object: GameObject): Activated[] {
  const { activated, mana } = abilitiesOf(game.traits(object));
  return [...activated, ...mana].map(({ ability }) => ability).filter(({ special }) => !special);
}

/** CR 605.1a, 605.1b. */
function hasManaAbility(game: Rules, _frame: Frame, object: GameObject): boolean {
  const { mana, triggers } = abilitiesOf(game.traits(object));
  return mana.length > 0 || triggers.some(({ production }) => production !== null);
}

/** The text may still list a plain keyword that an effect has taken away. */
function hasNoAbilities(game: Rules, _frame: Frame, object: GameObject): boolean {
  const { keywords, text } = game.traits(object);
  return (
    keywords === 0 &&
    text.abilities.every((one) => one.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, one.keyword))
  );
}

export const STATUSES: Record<Status, ObjectTest> = {
  tapped: (_game, _frame, object) => hasFlag(object, Flag.Tapped),
  faceUp: (_game, _frame, object) => !isHidden(object.zone) && !hasFlag(object, Flag.FaceDown),
  attacking: (_game, _frame, object) => hasFlag(object, Flag.Attacking),
  blocking: (_game, _frame, object) => hasFlag(object, Flag.Blocking),
  blocked: (_game, _frame, object) => hasFlag(object, Flag.Blocked),
  unblocked: isUnblocked,
  inAttack: (game, _, { id }) => game.state.attacks.some(({ creature }) => creature === id),
  token: (_game, _frame, object) => hasFlag(object, Flag.Token),
  card: (_game, _frame, object) => !hasFlag(object, Flag.NotCard),
  permanent: (game, _, object) => (game.traits(object).types & Type.Permanent) !== 0,
  spell: (_game, _frame, object) => object.zone === Zone.Stack && !hasFlag(object, Flag.Ability),
  activatedAbility: (_game, _frame, object) => object.announced?.ability?.ability === 'activated',
  triggeredAbility: (_game, _frame, object) => object.announced?.ability?.ability === 'triggered',
  colorless: (game, _, object) => game.traits(object).colors === 0,
  monocolored: (game, _, object) => countBits(game.traits(object).colors) === 1,
  multicolored: (game, _, object) => countBits(game.traits(object).colors) > 1,
  // CR 115.9a: the same object targeted twice counts twice.
  singleTarget: (_game, _frame, object) => targetsOf(object).length === 1,
  new: (game, _, object) => isNew(game, object),
  modified: isModified,
  recent: (game, _, object) =>
    object.controlledSince > game.player(object.controller).previousUpkeepBegan,
  sick: (game, _, object) => isSummoningSick(game, object),
  commander(game, _, object) {
    const { commander, partner } = game.player(object.owner);
    const isOne = ({ id }: GameObject): boolean =>
      commander === slotOf(id) || partner === slotOf(id);
    // CR 903.3b, 903.3c.
    return isOne(object) || componentsOf(game, object).some(isOne);
  },
  outside: (_game, _frame, object) => addedZoneOf(object) === SIDEBOARD,
  goaded: (game, _, object) => isGoaded(game, object),
  doubleFaced: (_game, _frame, object) => object.printing.back !== null,
  hasX: (game, _, object) => (game.traits(object).cost?.xs ?? 0) > 0,
  repeatsSymbol: (game, _, object) => /(\{[^}]*\}).*\1/.test(game.traits(object).cost?.text ?? ''),
  hasNoAbilities,
  loyaltyAbility: (_game, _frame, { announced }) =>
    announced?.ability?.ability === 'activated' && announced.ability.cost.loyalty !== undefined,
  hasActivatedAbility: (game, _, object) => activatedAbilitiesOf(game, object).length > 0,
  hasTapAbility: (game, _, object) =>
    activatedAbilitiesOf(game, object).some(({ cost }) => cost.tap),
  hasManaAbility,
  hasAdventure: (_game, _frame, object) =>
    !hasFlag(object, Flag.FaceDown) &&
    object.printing.parts.some(({ subtypes }) => subtypes.includes('Adventure')),
};

/** CR 400.7g: a spell keeps a granted ability by which it was cast. */
export function wasCastWith({ zone, memory }: GameObject, keyword: string): boolean {
  return (
    zone === Zone.Stack &&
    memory.cast !== null &&
    memory.cast.by !== NO_PLAYER &&
    memory.cast.paid.includes(keyword)
  );
}

/** Whether what exiled the card has exiled another since, which is still there. */
export function hasSuccessor(game: Rules, { id, memory }: GameObject): boolean {
  return game
    .zone(Zone.Exile)
    .some(
      (other) =>
        serialOf(other) > serialOf(id) && game.object(other).memory.exiledBy === memory.exiledBy,
    );
}
