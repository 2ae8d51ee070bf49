/** CR 601: casting spells. Every choice is offered only if the casting can then be completed. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { copyMemory, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { Aspect } from '../aspects.ts';
import { move } from '../pipeline/commands.ts';
import { perform, report } from '../pipeline/perform.ts';
import { DONE, makeOption, makeQuestion, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { canAnnounce, chooseModes } from '../stack/modes.ts';
import { chooseTargets, reportTargets } from '../stack/targets.ts';
import { canPay, pay } from './billing.ts';
import type { LoadedCost } from './costs.ts';
import { consider, frameFor, hasX, propose, rulesForSpell, totalCost } from './proposal.ts';
import { withCost, type Proposal } from './proposal.ts';
import { usePermit, type Way } from './ways.ts';
import { chooseX, possibleXs } from './x.ts';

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
  const { types, cost } = card.base;
  if (types & Type.Land || (cost === null && way.alternative === null)) return Obstacle.Uncastable;
  const outer = game.proposed;
  const proposal = propose(player, card, way);
  const spell = consider(game, proposal, 0);
  const obstacle =
    atInstantSpeed && !hasInstantTiming(game, spell)
      ? Obstacle.Timing
      : obstacleAfter(game, proposal, spell, abilitiesOf(spell.base).additional, 0);
  game.proposed = outer;
  return obstacle;
}

export function canCast(game: Rules, player: PlayerId, card: GameObject, way: Way): boolean {
  return obstacleTo(game, player, card, way, false) === Obstacle.None;
}

/** CR 304.1, 702.8a. */
function hasInstantTiming(game: Rules, spell: GameObject): boolean {
  const { types, keywords } = spell.base;
  if (types & Type.Instant || keywords & Keyword.Flash) return true;
  return rulesForSpell(game, RuleKind.Flash, spell).length > 0;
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

function finalObstacle(game: Rules, proposal: Proposal, spell: GameObject): Obstacle {
  const frame = frameFor(spell);
  const program = abilitiesOf(spell.base).spell;
  if (!canPay(game, totalCost(game, proposal, spell, frame))) return Obstacle.Cost;
  if (canAnnounce(game, frame, program)) return Obstacle.None;
  const largerXHelps = program.targetsReadX && hasX(proposal, spell);
  return largerXHelps && xValues(game, proposal, 1).length > 0 ? Obstacle.None : Obstacle.Targets;
}

function xValues(game: Rules, proposal: Proposal, most?: number): number[] {
  const payable = (x: number): boolean => {
    const spell = consider(game, proposal, x);
    return canPay(game, totalCost(game, proposal, spell, frameFor(spell)));
  };
  const announceable = (x: number): boolean => {
    const spell = consider(game, proposal, x);
    // CR 601.2e: a permit that limits mana value judges the spell, with its X.
    const { permit } = proposal.way;
    if (permit?.rule.by && !permit.rule.by.object(game, permit.frame, spell)) return false;
    return canAnnounce(game, frameFor(spell), abilitiesOf(spell.base).spell);
  };
  return possibleXs(payable, announceable, most);
}

/** CR 601.2. The caller has checked that it can be done. Returns the spell. */
export function castSpell(game: Rules, player: PlayerId, card: GameObject, way: Way): ObjectId {
  usePermit(game, way);
  const departure = move(card, Zone.Stack, 'cast');
  departure.player = player;
  perform(game, [departure]);
  const { id } = departure.after!;

  const proposal = chooseCosts(game, propose(player, departure.after!, way));
  let spell = consider(game, proposal, 0);
  const program = abilitiesOf(spell.base).spell;
  if (hasX(proposal, spell)) {
    const x = chooseX(game, frameFor(spell), program, xValues(game, proposal));
    spell = consider(game, proposal, x);
  }
  const frame = frameFor(spell);
  chooseModes(game, frame, program);
  chooseTargets(game, frame, program);
  const bill = totalCost(game, proposal, spell, frame);
  game.proposed = null;

  game.edit(id, Aspect.Zones).memory = spell.memory;
  const spent = pay(game, bill);
  const draft = game.edit(id, Aspect.Zones);
  const memory = copyMemory(spell.memory);
  const { from, paid, x } = memory.cast!;
  memory.cast = { spell: id, by: player, from, paid, spent, x };
  draft.memory = memory;
  draft.announced = { ability: null, frame };
  // CR 601.2i.
  report(game, [makeCommand(Kind.Cast, id, player)]);
  reportTargets(game, draft);
  return id;
}

/** CR 601.2b. */
function chooseCosts(game: Rules, start: Proposal): Proposal {
  let proposal = start;
  const { additional } = abilitiesOf(consider(game, proposal, 0).base);
  additional.forEach((cost, index) => {
    const options: Option<LoadedCost | undefined>[] = [];
    optionsOf(cost).forEach((option, position) => {
      const chosen = withCost(proposal, cost, option);
      const spell = consider(game, chosen, 0);
      if (obstacleAfter(game, chosen, spell, additional, index + 1) !== Obstacle.None) return;
      const label = cost.label === 'additional' ? option?.verb : cost.label;
      options.push(option ? makeOption('ability', spell.id, position, option, label) : DONE);
    });
    const question = makeQuestion(proposal.player, 'cost', cost.label, proposal.card.id, options);
    question.effects = cost.options.flatMap(({ definition }) => definition.actions ?? []);
    proposal = withCost(proposal, cost, game.ask(question));
  });
  return proposal;
}
