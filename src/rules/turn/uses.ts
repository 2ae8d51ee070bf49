/**
 * The one enumeration of what a player could try with priority, and the one judgement of each try.
 * The listing, refusals and "why not" all read these.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { appended, collect, distinct, joined, NONE } from '../../state/lists.ts';
import { keyOf } from '../abilities/key.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { isInForce, type Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { obstacleToActivating } from '../casting/activate.ts';
import { obstacleToCasting } from '../casting/legality.ts';
import type { Obstacle } from '../casting/obstacles.ts';
import {
  hasLandPlay,
  hasSpecialActions,
  obstacleToPlotting,
  specialActionsOf,
} from '../casting/special-actions.ts';
import {
  alternativeWays,
  forEachFace,
  labelsOf,
  NORMAL,
  permittedWays,
  plottedWay,
  shownAs,
  termsOf,
  type Way,
} from '../casting/ways.ts';
import { preparerOf } from '../designations/marks.ts';
import { knows } from '../knowledge.ts';
import { makeOption, type Option } from '../question.ts';
import { existing } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { playablesIn } from './playables.ts';

export type PriorityOption = Option<Way | Listed | undefined>;

function playing(card: GameObject, way: Way): PriorityOption {
  return makeOption(
    (way.face ?? card.base).types & Type.Land ? 'play' : 'cast',
    card.id,
    way.name,
    way,
  );
}

function activating({ id }: GameObject, listed: Listed): PriorityOption {
  const { special, label } = listed.ability;
  return special
    ? makeOption('special', id, label!, listed)
    : makeOption('activate', id, listed.index, listed);
}

/** What an object offers by its own abilities and by where it is, whether or not that can be done now. */
export function ownUses(game: Rules, player: PlayerId, object: GameObject): PriorityOption[] {
  const uses: PriorityOption[] = [];
  const { zone, memory } = object;
  const isTheirs = object.controller === player;
  if (zone !== Zone.Battlefield && zone !== Zone.Stack) {
    // CR 722.3c.
    if (preparerOf(game, object)?.controller === player) uses.push(playing(object, NORMAL));
    if (!isTheirs) return uses;
    for (const way of zone === Zone.Hand ? forEachFace(object, NORMAL) : NONE)
      uses.push(playing(object, way));
    for (const way of alternativeWays(game, object, null)) uses.push(playing(object, way));
    for (const way of memory.marks.includes('plotted') ? forEachFace(object, plottedWay()) : NONE)
      uses.push(playing(object, way));
  }
  const { activated, mana, plot } = abilitiesOf(game.traits(object));
  for (const listed of joined(activated, mana)) {
    // CR 602.2.
    if (isTheirs || listed.ability.definition.anyPlayer) uses.push(activating(object, listed));
  }
  if (isTheirs && zone === Zone.Battlefield && hasSpecialActions(object, game.traits(object)))
    for (const listed of specialActionsOf(game, object)) uses.push(activating(object, listed));
  if (zone === Zone.Hand && plot !== null) uses.push(makeOption('plot', object.id, 0, undefined));
  return uses;
}

/** The effects that may let the player play cards from elsewhere, a card's own in a graveyard among them. */
export function permitsFor(game: Rules, player: PlayerId): readonly Active<Rule>[] {
  let { permits } = playablesIn(game, Zone.Graveyard, player);
  if (!(game.board.ruleKinds & RuleKind.Permit)) return permits;
  for (const active of game.board.rules) {
    const { rule, frame } = active;
    const mayBeTheirs = !rule.isYours || frame.controller === player;
    if (rule.kind === RuleKind.Permit && mayBeTheirs) permits = appended(permits, active);
  }
  return permits;
}

/** CR 601.3. */
export function permittedCards(
  game: Rules,
  player: PlayerId,
  { rule, frame }: Active<Rule>,
): readonly GameObject[] {
  if (!isInForce(game, rule, frame) || !rule.player.player(game, frame, player)) return NONE;
  return existing(game, frame, rule.what.select(game, frame)).filter(
    (card) => card.zone !== Zone.Stack && card.zone !== Zone.Battlefield && knows(player, card),
  );
}

/** CR 118.9: where permits with different costs reach one card, each is an option of its own. */
function waysToldApart(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  permit: Active<Rule>,
): Way[] {
  const ways = permittedWays(game, card, permit);
  const { instead } = permit.rule;
  if (instead === null || termsOf(permit).label !== undefined) return ways;
  const costs = permitsFor(game, player)
    .filter((one) => !termsOf(one).free && permittedCards(game, player, one).includes(card))
    .map(({ rule }) => (rule.instead === null ? '' : keyOf(rule.instead.definition)));
  const offers = distinct(costs);
  const position = offers.indexOf(keyOf(instead.definition));
  if (offers.length < 2 || position < 0) return ways;
  return ways.map((way) => ({ ...way, name: `${way.name}, offer ${position + 1}` }));
}

export function permittedUses(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  permit: Active<Rule>,
): PriorityOption[] {
  const { rule, frame } = permit;
  const uses: PriorityOption[] = [];
  for (const way of waysToldApart(game, player, card, permit)) {
    const use = playing(card, way);
    const isLeftOut =
      use.type === 'play' &&
      (termsOf(permit).verb === 'cast' ||
        rule.by?.object(game, frame, shownAs(card, way)) === false);
    if (!isLeftOut) uses.push(use);
  }
  return uses;
}

/** The same casts with a card spliced on, where those are uses of their own. */
export function splicingUses(
  game: Rules,
  player: PlayerId,
  uses: readonly PriorityOption[],
): readonly PriorityOption[] {
  if (game.state.quick || playablesIn(game, Zone.Hand, player).splicers.length === 0) return NONE;
  return uses
    .filter(({ type }) => type === 'cast')
    .map(({ entity, payload }) => {
      const way = payload as Way;
      return playing(game.object(entity as ObjectId), {
        ...way,
        name: `${way.name}, splice`,
        splices: 'some',
      });
    });
}

export function usesOf(game: Rules, player: PlayerId, object: GameObject): PriorityOption[] {
  const permits = permitsFor(game, player).filter((permit) =>
    permittedCards(game, player, permit).includes(object),
  );
  const uses = [
    ...ownUses(game, player, object),
    ...collect(permits, (permit) => permittedUses(game, player, object, permit)),
    ...(game.ruleset.extension?.castsOf(game, player, object.id) ?? NONE),
  ];
  return [...uses, ...splicingUses(game, player, uses)];
}

/** CR 307.1. */
export function hasSorceryTiming(game: Rules, player: PlayerId): boolean {
  return player === game.state.active && game.step.isMain && game.stack.length === 0;
}

/** CR 702.61a. */
export function splitSecondSpell(game: Rules): GameObject | undefined {
  for (const id of game.stack) {
    const spell = game.object(id);
    if (!hasFlag(spell, Flag.Ability) && game.traits(spell).keywords & Keyword.SplitSecond)
      return spell;
  }
  return undefined;
}

export function obstacleTo(
  game: Rules,
  player: PlayerId,
  { type, entity, payload }: PriorityOption,
  object = game.object(entity as ObjectId),
): Obstacle | null {
  const atInstantSpeed = !hasSorceryTiming(game, player);
  if (type === 'plot')
    return atInstantSpeed ? { kind: 'timing' } : obstacleToPlotting(game, object);
  if (type === 'play') {
    // CR 305.1, 305.2.
    if (atInstantSpeed) return { kind: 'timing' };
    return hasLandPlay(game, player) ? null : { kind: 'noLandPlay' };
  }
  if (type === 'cast') {
    const way = payload as Way;
    // CR 702.170d.
    const isPlotted =
      way.permit === null && object.zone === Zone.Exile && labelsOf(way)[0] === 'plot';
    if (isPlotted && (atInstantSpeed || object.memory.exiledOnTurn === game.state.turn))
      return { kind: 'tooSoon' };
    if (splitSecondSpell(game)) return { kind: 'splitSecond' };
    return obstacleToCasting(game, player, object, way, atInstantSpeed);
  }
  const { ability } = payload as Listed;
  if (type === 'activate' && ability.mana === null && splitSecondSpell(game))
    return { kind: 'splitSecond' };
  const obstacle = obstacleToActivating(game, player, object, ability, atInstantSpeed);
  const isAutomatic = ability.mana?.isPlain && !game.player(player).fullControl;
  return obstacle ?? (isAutomatic ? { kind: 'automatic' } : null);
}
