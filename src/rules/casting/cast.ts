/** CR 601: casting spells. Every choice is offered only if the casting can then be completed. */
import type { Instructions } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { collect, NONE } from '../../state/lists.ts';
import { copyMemory, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { Aspect } from '../aspects.ts';
import { preparerOf, removeMark } from '../designations/marks.ts';
import { reveal } from '../knowledge.ts';
import { runRiders } from '../mana/spending.ts';
import { move } from '../pipeline/commands.ts';
import { isHeardByCards, perform, report } from '../pipeline/perform.ts';
import { DONE, makeOption, makeQuestion, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { announce, canAnnounce } from '../stack/modes.ts';
import { programOf } from '../stack/program.ts';
import { type Accept, reportCrime, reportTargets } from '../stack/targets.ts';
import { canPay, pay } from './billing.ts';
import type { LoadedCost } from './costs.ts';
import {
  additionalCosts,
  consider,
  frameFor,
  hasX,
  isPricedByChoices,
  type Proposal,
  propose,
  rulesForSpell,
  spellHas,
  totalCost,
  withCost,
} from './proposal.ts';
import { NORMAL, turnTo, usePermit, type Way } from './ways.ts';
import { chooseX, MOST_X, possibleXs } from './x.ts';

/** The first thing that stands in the way of casting a spell. */
export enum Obstacle {
  None,
  /** It is a land, has no mana cost (CR 118.6), or is not a spell that the permit covers. */
  Uncastable,
  Timing,
  Cost,
  Targets,
}

/** `atInstantSpeed`: the player could not cast a sorcery now, and no effect is having it cast. */
export function obstacleTo(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  way: Way,
  atInstantSpeed: boolean,
): Obstacle {
  const { types, cost } = way.face ?? card.base;
  if (types & Type.Land || (cost === null && way.keepsCost)) return Obstacle.Uncastable;
  const outer = game.proposed;
  const proposal = propose(player, card, way);
  const spell = consider(game, proposal, 0);
  let obstacle: Obstacle;
  if (atInstantSpeed && !way.flash && !hasInstantTiming(game, spell)) obstacle = Obstacle.Timing;
  else if (!isAllowed(game, way, spell)) obstacle = Obstacle.Uncastable;
  else obstacle = obstacleAfter(game, proposal, spell, additionalCosts(game, spell), 0);
  game.proposed = outer;
  return obstacle;
}

/** CR 601.2e, 601.3: a limit or a prohibition judges the spell, with its X. */
function isAllowed(game: Rules, { limit }: Way, spell: GameObject): boolean {
  if (limit !== null && !limit.rule.object(game, limit.frame, spell)) return false;
  return !spellHas(game, 'cantBeCast', spell);
}

/** CR 702.62a: whether the player could begin to cast the card now, whatever it costs. */
export function couldBeginCasting(game: Rules, card: GameObject, atInstantSpeed: boolean): boolean {
  const outer = game.proposed;
  const spell = consider(game, propose(card.owner, card, NORMAL), 0);
  const could =
    (!atInstantSpeed || hasInstantTiming(game, spell)) && isAllowed(game, NORMAL, spell);
  game.proposed = outer;
  return could;
}

export function canCast(game: Rules, player: PlayerId, card: GameObject, way: Way): boolean {
  return obstacleTo(game, player, card, way, false) === Obstacle.None;
}

/** CR 304.1, 702.8a. */
export function isFastByNature({ types, keywords }: Characteristics): boolean {
  return (types & Type.Instant) !== 0 || (keywords & Keyword.Flash) !== 0;
}

function hasInstantTiming(game: Rules, spell: GameObject): boolean {
  return isFastByNature(spell.base) || rulesForSpell(game, RuleKind.Flash, spell).length > 0;
}

function optionsOf(cost: Additional): readonly (LoadedCost | undefined)[] {
  return cost.optional ? [undefined, ...cost.options] : cost.options;
}

/** Looks for a way through the additional costs from `next` on, and then through the rest. */
function obstacleAfter(
  game: Rules,
  proposal: Proposal,
  spell: GameObject,
  additional: readonly Additional[],
  next: number,
): Obstacle {
  const cost = additional[next];
  if (cost === undefined) return finalObstacle(game, proposal, spell);
  let obstacle = Obstacle.Cost;
  for (const option of optionsOf(cost)) {
    const chosen = withCost(proposal, cost, option);
    const found = obstacleAfter(game, chosen, consider(game, chosen, 0), additional, next + 1);
    if (found === Obstacle.None) return found;
    obstacle = Math.max(obstacle, found);
  }
  return obstacle;
}

/** For a spell whose cost depends on its modes or targets: whether those choices can be paid for. */
function affordability(game: Rules, proposal: Proposal, spell: GameObject): Accept | undefined {
  if (!isPricedByChoices(game, spell)) return undefined;
  return (frame) => canPay(game, totalCost(game, proposal, spell, frame));
}

function isAffordable(game: Rules, proposal: Proposal, spell: GameObject, frame: Frame): boolean {
  const accept = affordability(game, proposal, spell);
  if (accept !== undefined) return canAnnounce(game, frame, programOf(spell), accept);
  return canPay(game, totalCost(game, proposal, spell, frame));
}

function finalObstacle(game: Rules, proposal: Proposal, spell: GameObject): Obstacle {
  const frame = frameFor(spell);
  const program = programOf(spell);
  if (!isAffordable(game, proposal, spell, frame)) return Obstacle.Cost;
  // CR 702.47b.
  for (const { base } of proposal.spliced) {
    if (!canAnnounce(game, frame, abilitiesOf(base).spell)) return Obstacle.Targets;
  }
  if (canAnnounce(game, frame, program)) return Obstacle.None;
  const largerXHelps = program.targetsReadX && hasX(proposal, spell);
  return largerXHelps && xValues(game, proposal, 1).length > 0 ? Obstacle.None : Obstacle.Targets;
}

function xValues(game: Rules, proposal: Proposal, most?: number): number[] {
  const payable = (x: number): boolean => {
    const spell = consider(game, proposal, x);
    return isAffordable(game, proposal, spell, frameFor(spell));
  };
  const announceable = (x: number): boolean => {
    const spell = consider(game, proposal, x);
    return (
      isAllowed(game, proposal.way, spell) && canAnnounce(game, frameFor(spell), programOf(spell))
    );
  };
  return possibleXs(payable, announceable, most);
}

/** CR 601.2. The caller has checked that it can be done. Returns the spell. */
export function castSpell(game: Rules, player: PlayerId, card: GameObject, way: Way): ObjectId {
  const preparer = preparerOf(game, card);
  const departure = move(card, Zone.Stack, 'cast');
  departure.player = player;
  perform(game, [turnTo(way, card, departure)]);
  const { id } = departure.after!;
  let proposal = propose(player, departure.after!, way);
  let spell = consider(game, proposal, 0);
  const additional = additionalCosts(game, spell);
  if (additional.length > 0) {
    proposal = chooseCosts(game, proposal, additional);
    spell = consider(game, proposal, 0);
  }
  const program = programOf(spell);
  if (hasX(proposal, spell)) {
    const x = chooseX(game, frameFor(spell), program, xValues(game, proposal));
    spell = consider(game, proposal, x);
  }
  const frame = frameFor(spell);
  announce(game, frame, program, affordability(game, proposal, spell));
  const spliced = proposal.spliced.length === 0 ? NONE : spliceAll(game, spell, proposal.spliced);
  const bill = totalCost(game, proposal, spell, frame);
  game.proposed = null;
  game.edit(id, Aspect.Zones).memory = spell.memory;
  game.riders = NONE;
  const { spent, taken } = pay(game, bill);
  usePermit(game, way);
  // CR 722.3c.
  if (preparer !== undefined && game.find(preparer.id)) removeMark(game, preparer.id, 'prepared');

  const draft = game.edit(id, Aspect.Zones);
  const memory = copyMemory(spell.memory);
  const { from, paid, x } = memory.cast!;
  memory.cast = { spell: id, by: player, from, paid, spent, taken, x };
  draft.memory = memory;
  draft.announced =
    spliced.length === 0 ? { ability: null, frame } : { ability: null, frame, spliced };
  reportCasting(game, draft);
  return id;
}

/** CR 702.47a, 702.47d. */
function spliceAll(
  game: Rules,
  spell: GameObject,
  cards: readonly GameObject[],
): { text: Instructions; frame: Frame }[] {
  return cards.map((card) => {
    reveal(game, [card.id]);
    const program = abilitiesOf(card.base).spell;
    const frame = frameFor(spell);
    announce(game, frame, program);
    return { text: program.definition, frame };
  });
}

/** CR 601.2i. */
function reportCasting(game: Rules, spell: GameObject): void {
  const { id, controller } = spell;
  if (game.riders.length > 0) runRiders(game, spell);
  report(game, [makeCommand(Kind.Cast, id, controller)]);
  reportTargets(game, spell);
  reportCrime(game, spell);
  if (!(game.state.remembers & Kind.Cast) || !isHeardByCards(game, Kind.KeywordAction)) return;
  // CR 700.14.
  const expending = makeCommand(
    Kind.KeywordAction,
    controller,
    controller,
    spell.memory.cast!.spent.length,
    'expend',
  );
  for (const { kind, player, after } of game.state.history) {
    if (kind === Kind.Cast && player === controller)
      expending.position += after!.memory.cast!.spent.length;
  }
  report(game, [expending]);
}

/** CR 601.2b. */
function chooseCosts(game: Rules, start: Proposal, additional: readonly Additional[]): Proposal {
  let proposal = start;
  for (let index = 0; index < additional.length; index++) {
    const cost = additional[index]!;
    const options: Option<LoadedCost | undefined>[] = [];
    optionsOf(cost).forEach((option, position) => {
      const chosen = withCost(proposal, cost, option);
      const spell = consider(game, chosen, 0);
      if (obstacleAfter(game, chosen, spell, additional, index + 1) !== Obstacle.None) return;
      const label = cost.label === 'additional' ? option?.verb : cost.label;
      options.push(
        option ? makeOption('ability', cost.card?.id ?? spell.id, position, option, label) : DONE,
      );
    });
    const question = makeQuestion(proposal.player, 'cost', cost.label, proposal.card.id, options);
    question.effects = collect(cost.options, ({ definition }) => definition.actions ?? NONE);
    const option = game.ask(question);
    proposal = withCost(proposal, cost, option);
    // CR 702.33c: a cost that can be paid any number of times is offered again.
    if (cost.repeats && option !== undefined && proposal.costs.length < MOST_X) index--;
  }
  return proposal;
}
