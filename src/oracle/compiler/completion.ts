import type {
  Ability,
  DefinedKeyword,
  SpellAbility,
  TriggeredAbility,
} from '../../model/definition/abilities.ts';
import type { Change } from '../../model/definition/continuous.ts';
import type { Effect } from '../../model/definition/effects.ts';
import type { Cost } from '../../model/definition/index.ts';
import type { Amount } from '../../model/definition/references.ts';
import {
  SELF,
  YOU,
  all,
  among,
  bound,
  comparing,
  controlledBy,
  exists,
  gaining,
  inZone,
  is,
  marked,
  modify,
  not,
  ofType,
  plusCounters,
  wasPaid,
  when,
} from '../../model/definition/shorthand.ts';
import { contains, walk } from '../../model/definition/walk.ts';
import { castingMark } from '../grammar/history.ts';
import { ENTERS, onEvent } from '../grammar/keywords/permanents.ts';
import { encoding, paradigm } from '../grammar/keywords/spells.ts';
import { Rejection } from '../parser/scope.ts';
import { firstFreeRef } from './refs.ts';

/** The keywords whose meaning depends on the rest of their card. */

/** Why a keyword cannot go with its card is thrown as a `Rejection`. */
export function completeKeywords(
  abilities: readonly Ability[],
  isSpell: boolean,
  name: string,
): Ability[] {
  const completed = abilities.map((ability, index) => {
    if (isNamed(ability, 'from graveyard')) return fromGraveyard(ability.terms!.words!, abilities);
    return isNamed(ability, 'backup') ? backup(ability, abilities.slice(index + 1)) : ability;
  });
  const printed = completed.find((ability) => ability.ability === 'spell');
  const named = (keyword: string): DefinedKeyword | undefined =>
    completed.find((one) => isNamed(one, keyword));
  if (printed === undefined) {
    const stranded =
      ['overload', 'entwine', 'awaken', 'escalate', 'cipher', 'paradigm'].find(named) ??
      (isSpell && named('gift') ? 'gift' : undefined);
    if (stranded !== undefined) throw new Rejection(`${stranded} needs instructions`);
    return completed;
  }

  let spell = printed;
  const [gift, awaken] = [named('gift'), named('awaken')];
  if (contains(spell, ({ mark }) => mark === castingMark(name, 2)))
    completed.push(countingCastings(name));
  completed.push(...measuringAsCast(spell));
  if (named('entwine')) spell = entwined(spell);
  if (named('escalate')) spell = escalated(spell, named('escalate')!.terms!.cost!);
  if (named('cipher')) spell = followed(spell, encoding(firstFreeRef(spell)));
  if (named('paradigm')) spell = followed(spell, paradigm(firstFreeRef(spell), name));
  if (awaken) spell = awakened(spell, awaken.terms!.amount!);
  // CR 702.174j: the gift comes first.
  if (gift)
    spell = preceded(spell, when(wasPaid('gift'), (gift.means[1] as TriggeredAbility).effects));
  if (completed.some((one) => one.ability === 'keyword' && one.keyword === 'ascend'))
    spell = preceded(spell, ASCEND);
  return completed.flatMap((ability): Ability[] => {
    if (ability === gift) return [{ ...gift, means: gift.means.slice(0, 1) }];
    if (ability !== printed) return [ability];
    return named('overload') ? [spell, overloaded(spell)] : [spell];
  });
}

/** The keyword's own cost, as a way to cast the card from a graveyard. */
function fromGraveyard(keyword: string, abilities: readonly Ability[]): Ability {
  const way = abilities
    .find((one) => isNamed(one, keyword))
    ?.means.find((one) => one.ability === 'alternativeCost');
  if (way === undefined) throw new Rejection(`it has no ${keyword} ability`);
  return { ...way, zone: 'graveyard' };
}

function isNamed(ability: Ability, name: string): ability is DefinedKeyword {
  return 'means' in ability && ability.name === name;
}

function preceded(spell: SpellAbility, first: Effect): SpellAbility {
  return { ...spell, effects: [first, ...spell.effects] };
}

function followed(spell: SpellAbility, later: Effect[]): SpellAbility {
  return { ...spell, effects: [...spell.effects, ...later] };
}

/** CR 702.120a. */
function escalated(spell: SpellAbility, escalate: Cost): SpellAbility {
  const [modal] = spell.effects;
  if (modal?.effect !== 'modes') throw new Rejection('escalate needs modes');
  return { ...spell, effects: spell.effects.with(0, { ...modal, escalate }) };
}

/** CR 702.131a. */
const ASCEND = when(
  comparing({ measure: 'count', of: all([inZone('battlefield'), controlledBy(YOU)]) }, '>=', 10),
  [{ effect: 'mark', what: YOU, mark: "city's blessing" }],
);

/** CR 702.165a. */
function backup(keyword: DefinedKeyword, below: readonly Ability[]): Ability {
  const abilities = below.filter((ability) => !isNamed(ability, 'backup'));
  const targets = [{ ref: 0, filter: [inZone('battlefield'), ofType('creature')], min: 1, max: 1 }];
  const effects = [
    plusCounters(bound(0), keyword.terms!.amount!),
    modify(among(bound(0), [not(is(SELF))]), [{ change: 'gain', abilities }], 'endOfTurn'),
  ];
  return { ...keyword, means: [{ ...onEvent(ENTERS, effects), label: 'backup', targets }] };
}

/** CR 702.42a. */
function entwined(spell: SpellAbility): SpellAbility {
  const [modal] = spell.effects;
  if (modal?.effect !== 'modes' || modal.instead) throw new Rejection('entwine needs modes');
  const count = modal.modes.length;
  return {
    ...spell,
    effects: spell.effects.with(0, {
      ...modal,
      instead: { condition: wasPaid('entwine'), min: count, max: count },
    }),
  };
}

/** CR 702.113a, 702.113b. */
function awakened(spell: SpellAbility, count: Amount): SpellAbility {
  const ref = firstFreeRef(spell);
  const paid = wasPaid('awaken');
  const filter = [inZone('battlefield'), ofType('land'), controlledBy(YOU)];
  const changes: Change[] = [
    { change: 'addTypes', types: ['creature'], subtypes: ['Elemental'] },
    { change: 'base', power: 0, toughness: 0 },
    gaining('haste'),
  ];
  const effects = [plusCounters(bound(ref), count), modify(bound(ref), changes, 'forever')];
  return {
    ...spell,
    targets: [...(spell.targets ?? []), { ref, filter, min: 1, max: 1, if: paid }],
    effects: [...spell.effects, when(paid, effects)],
  };
}

/** CR 702.96a: "target" becomes "each". */
function overloaded({ targets = [], effects }: SpellAbility): SpellAbility {
  const [target] = targets;
  if (
    target === undefined ||
    targets.length > 1 ||
    target.min !== 1 ||
    target.max !== 1 ||
    target.mode !== undefined
  )
    throw new Rejection('overload needs one target');
  const isEachAlone = contains(
    effects,
    (node) =>
      (node.measure === 'stat' || node.select === 'controller' || node.select === 'owner') &&
      contains(node, ({ ref }) => ref === target.ref),
  );
  if (isEachAlone) throw new Rejection('with overload, each would need its own result');
  return {
    ability: 'spell',
    with: 'overload',
    effects: [{ effect: 'pick', what: all(target.filter), as: target.ref }, ...effects],
  };
}

/** A player names an activated ability by its place in the list, so a keyword keeps only its first. */
export function listActivatedApart(ability: Ability): Ability[] {
  if (!('means' in ability)) return [ability];
  const later: Ability[] = ability.means.filter((one) => one.ability === 'activated').slice(1);
  return [{ ...ability, means: ability.means.filter((one) => !later.includes(one)) }, ...later];
}

/** The player keeps a mark for the first and the second time that they cast a spell of this name. */
function countingCastings(name: string): Ability {
  const marking = (times: number): Effect => ({
    effect: 'mark',
    what: YOU,
    mark: castingMark(name, times),
  });
  const effects = [
    when(exists(among(YOU, [marked(castingMark(name, 1))])), [marking(2)]),
    marking(1),
  ];
  return { ...onEvent({ on: 'cast', subject: SELF }, effects), zone: 'stack', atOnce: true };
}

/** What the instructions ask about the time of casting is noted then. */
function measuringAsCast(spell: SpellAbility): Ability[] {
  const effects: Effect[] = [];
  walk(spell, (node) => {
    if (node.measure === 'asCast')
      effects.push({ effect: 'noteNumber', amount: node.of as Amount });
  });
  return effects.length === 0
    ? []
    : [{ ...onEvent({ on: 'cast', subject: SELF }, effects), zone: 'stack', atOnce: true }];
}
