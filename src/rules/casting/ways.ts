/** The ways in which a card may be played: which face, from where, and for what. */

import type { StaticOf } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import { Type, type Characteristics } from '../../state/characteristics.ts';
import { makePlacement, type Command } from '../../state/command.ts';
import { appended, NONE } from '../../state/lists.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { NO_COST, rulesOnPlayer, type Rule } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { faceInGuise, flagsOfFace } from '../faces.ts';
import { endEffects } from '../layers/lasting.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import type { Check } from '../references/conditions.ts';
import type { Matcher } from '../references/filters.ts';
import { withCandidate } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { countUses, noteUse } from '../uses.ts';

export interface Way {
  /** Tells it from the card's other ways. Its first word is what the spell remembers as paid. */
  readonly name: string;
  /** CR 118.9. It is paid in place of the mana cost, unless `keepsCost`. */
  readonly alternative: LoadedCost | null;
  readonly keepsCost: boolean;
  /** The effect that allows it, for a card that could not otherwise be played (CR 601.3). */
  readonly permit: Active<Rule> | null;
  /** The face that is played, if that is not the one that the card shows. */
  readonly face: Characteristics | null;
  /** What the spell must be, once X is known (CR 601.2e). */
  readonly limit: Active<Matcher> | null;
  readonly flash: boolean;
  /** What must hold for this way to be open. */
  readonly onlyIf: Check | null;
  /**
   * Being asked about splice would show a card in hand. So outside of a quick game, a player with
   * priority says by the way itself that they splice `some`, and an effect lets them splice `any`.
   */
  readonly splices: 'unasked' | 'some' | 'any';
  /** The effect that offers the alternative cost, if that is not the card's own. */
  readonly offer?: Active<Rule>;
  /** CR 609.4b, for a spell that an effect has cast at once. */
  readonly anyMana?: true | 'color';
}

export function makeWay(name: string, alternative: Way['alternative'], permit: Way['permit']): Way {
  const limit = permit?.rule.by ? { rule: permit.rule.by, frame: permit.frame } : null;
  const flash = permit !== null && termsOf(permit).flash === true;
  return {
    name,
    alternative,
    keepsCost: alternative === null,
    permit,
    face: null,
    limit,
    flash,
    onlyIf: null,
    splices: 'unasked',
  };
}

export const NORMAL: Way = makeWay('normal', null, null);

const UNNAMED: Way = makeWay('', null, null);

/** CR 702.170d. */
export function plottedWay(): Way {
  return makeWay('plot', loadCost(NO_COST), null);
}

export function termsOf(permit: Active<Rule>): StaticOf<'permit'> {
  return permit.rule.definition as StaticOf<'permit'>;
}

/** Whether the card can be played as anything but what it shows. */
export function hasOtherFaces(card: GameObject): boolean {
  const { layout } = card.printing;
  return (
    (layout !== 'normal' && layout !== 'transform' && layout !== 'prepare') ||
    hasFlag(card, Flag.FaceDown)
  );
}

/** The way, for each face that can be played (CR 709.3, 712.11b, 712.12, 715.3, 720.3). */
export function forEachFace(card: GameObject, way: Way): Way[] {
  if (!hasOtherFaces(card)) return [way];
  const { layout, front, back, parts } = card.printing;
  const as = (face: Characteristics, part: string): Way => ({
    ...way,
    face,
    name: `${way.name}, ${part}`,
  });
  if (layout === 'split' || layout === 'room')
    return [as(parts[0]!, 'left'), as(parts[1]!, 'right')];
  const first = { ...way, face: front };
  if (way.permit !== null && termsOf(way.permit).front) return [first];
  if (layout === 'modal') return [first, as(back!, 'back')];
  return layout === 'adventure' ? [first, as(parts[0]!, 'inset')] : [first];
}

/** The card's own alternative costs that work from its zone, or else under the permit. */
export function alternativeWays(
  game: Rules,
  card: GameObject,
  permit: Active<Rule> | null,
): readonly Way[] {
  const plain = permit === null ? UNNAMED : makeWay('', null, permit);
  if (!hasOtherFaces(card)) return alternativesTo(game, card, plain);
  let ways: readonly Way[] = NONE;
  for (const way of forEachFace(card, plain)) ways = ways.concat(alternativesTo(game, card, way));
  return ways;
}

function alternativesTo(game: Rules, card: GameObject, way: Way): readonly Way[] {
  const { face, name, limit, flash, permit } = way;
  const allowed = permit !== null || card.zone === Zone.Hand;
  const { alternatives } = abilitiesOf(game.traits(shownAs(card, way)));
  let ways: readonly Way[] = NONE;
  for (const { label, cost, zone, check, definition } of alternatives) {
    if (zone === null ? !allowed : zone !== card.zone || permit !== null) continue;

    // An effect may grant a card an ability that it has already.
    const twins = ways.filter((other) => labelsOf(other)[0] === label).length;
    const { guise } = definition;
    ways = appended(ways, {
      name: label + name + (twins === 0 ? '' : `, granted${twins === 1 ? '' : ` ${twins}`}`),
      alternative: cost,
      keepsCost: definition.plusManaCost === true,
      permit,
      face: guise === undefined ? face : faceInGuise(card.printing, guise),
      limit,
      flash: flash || definition.flash === true,
      onlyIf: check,
      splices: way.splices,
    });
  }
  // What a detached card offers is kept for all games, so nothing in this one may add to it.
  return allowed && !hasFlag(card, Flag.Detached) && game.board.named.includes('otherSpellCost')
    ? ways.concat(offeredWays(game, card, way))
    : ways;
}

/** CR 118.9: the alternative costs that effects offer for a spell that could be cast that way. */
function offeredWays(game: Rules, card: GameObject, way: Way): Way[] {
  if ((way.face ?? card.base).types & Type.Land) return [];
  const { limit, permit } = way;
  const casters = game
    .apnap()
    .filter((player) =>
      permit === null
        ? player === card.owner
        : permit.rule.player.player(game, permit.frame, player),
    );
  return casters
    .flatMap((player) => rulesOnPlayer(game, 'otherSpellCost', player))
    .filter(
      ({ rule, frame }) =>
        !('oncePerTurn' in rule.definition) || countUses(game, frame.source, rule.key) === 0,
    )
    .map((offer, index) => {
      const { rule, frame } = offer;
      const object: Matcher['object'] = (judged, _, spell) =>
        rule.by!.object(judged, frame, spell) &&
        (limit === null || limit.rule.object(judged, limit.frame, spell));
      const isFree = rule.instead!.mana === null && rule.instead!.actions.length === 0;
      const label = (rule.definition as StaticOf<'rule'>).label ?? (isFree ? 'free' : 'other cost');
      return {
        ...way,
        name: `${label}${way.name}, offer ${index + 1}`,
        alternative: rule.instead,
        keepsCost: false,
        limit: { rule: { object, player: rule.by!.player }, frame },
        offer,
      };
    });
}

/** CR 118.9a: a permit's own alternative cost, such as none at all, excludes any other. */
export function permittedWays(game: Rules, card: GameObject, permit: Active<Rule>): Way[] {
  const { free, anyMana, oncePerTurn, label, rider, discount } = termsOf(permit);
  const { rule, frame } = permit;
  if (oncePerTurn && countUses(game, frame.source, rule.key) > 0) return [];
  if (rule.onlyIf !== null && !rule.onlyIf(withCandidate(game, card), frame)) return [];
  const ways = forEachFace(
    card,
    makeWay(label ?? (free ? 'free' : 'normal'), rule.instead, permit),
  );
  if (rule.instead === null && (label === undefined || oncePerTurn)) {
    for (const way of alternativeWays(game, card, permit))
      ways.push(label === undefined ? way : { ...way, name: `${way.name}, ${label}` });
  } else if (free) {
    // CR 601.3c: what is paid on top of the mana cost can be paid on top of nothing.
    for (const way of alternativeWays(game, card, permit))
      if (way.keepsCost) ways.push({ ...way, keepsCost: false, name: `${way.name}, free` });
  }
  if (!rule.cost && !anyMana && !oncePerTurn && !rider && !discount) return ways;
  // Permits on different terms are different options.
  const terms = [
    rule.cost?.verb,
    anyMana && 'any mana',
    oncePerTurn && 'once',
    rider && 'on terms',
    discount && 'for less',
  ].filter(Boolean);
  return ways.map((way) => ({ ...way, name: [way.name, ...terms].join(', ') }));
}

export function usePermit(game: Rules, { permit, offer }: Way): void {
  if (offer) noteUse(game, offer.frame.source, offer.rule.key);
  if (permit === null) return;
  const { oncePerTurn, single } = termsOf(permit);
  if (oncePerTurn) noteUse(game, permit.frame.source, permit.rule.key);
  if (single) endEffects(game, ({ timestamp }) => timestamp === permit.frame.since);
}

/** What a spell that is cast this way remembers as paid. */
export function labelsOf({ name }: Way): readonly string[] {
  if (name === 'normal') return NONE;
  const comma = name.indexOf(', ');
  const label = comma < 0 ? name : name.slice(0, comma);
  return label === 'normal' ? NONE : [label];
}

/** The card as the face that is played. */
export function shownAs(card: GameObject, { face }: Way): GameObject {
  if (face === null) return card;
  const shown = copyObject(card);
  shown.base = face;
  shown.flags = (card.flags & (Flag.NotCard | Flag.Detached)) | flagsOfFace(card.printing, face);
  return shown;
}

/** Makes a move turn the card to the face that is played. */
export function turnTo({ face }: Way, card: GameObject, command: Command): Command {
  if (face === null) return command;
  const placement = (command.placement ??= makePlacement(command.player));
  placement.face = face;
  placement.flags = flagsOfFace(card.printing, face);
  return command;
}

/** CR 903.8: the ruleset's additional cost applies however a commander is cast from the command zone. */
export function withCommanderTax(game: Rules, player: PlayerId, card: GameObject, way: Way): Way {
  if (card.zone !== Zone.Command) return way;
  const [usual] = game.ruleset.extension?.castsOf(game, player, card.id) ?? NONE;
  return usual === undefined ? way : { ...way, permit: (usual.payload as Way).permit };
}
