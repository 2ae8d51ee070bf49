/** CR 601: casting spells. Every choice is offered only if the casting can then be completed. */
import type { Instructions, StaticOf } from '../../model/definition/index.ts';
import { slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { bind, copyFrame, type Frame } from '../../state/frame.ts';
import { appended, collect, NONE } from '../../state/lists.ts';
import { copyMemory, type Announcement, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { rulesOn, type Rule } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { preparerOf, removeMark } from '../designations/marks.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { reveal } from '../knowledge.ts';
import { runRiders } from '../mana/restrictions.ts';
import type { Bill } from '../payment/bill.ts';
import type { LoadedCost } from '../payment/costs.ts';
import { pay } from '../payment/pay.ts';
import { move } from '../pipeline/commands.ts';
import { isHeardByCards, perform, report } from '../pipeline/perform.ts';
import { DONE, makeOption, makeQuestion, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { announce } from '../stack/modes.ts';
import { reportCrime, reportTargets } from '../stack/targets.ts';
import { playablesIn } from '../turn/playables.ts';
import {
  affordability,
  mayRepeat,
  obstacleAfter,
  openSplices,
  optionsOf,
  xValues,
} from './legality.ts';
import {
  consider,
  hasX,
  propose,
  spellOf,
  totalCost,
  withCost,
  type Proposal,
  type ProposedSpell,
} from './proposal.ts';
import { turnTo, usePermit, type Way } from './ways.ts';
import { chooseX, MOST_X, promptForX } from './x.ts';

/** CR 601.2. The caller has checked that it can be done. Returns the spell, unless it was not paid for. */
export function castSpell(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  way: Way,
): ObjectId | null {
  const preparer = preparerOf(game, card);
  const departure = move(card, Zone.Stack, 'cast');
  departure.player = player;
  perform(game, [turnTo(way, card, departure)]);
  const { id } = departure.after!;
  const { spell, frame, spliced, bill } = announceSpell(
    game,
    propose(player, game.object(id), way),
  );
  game.edit(id, Aspect.Stack).memory = spell.memory;
  const receipt = pay(game, bill);
  if (receipt === null) return null;
  const { spent, taken, aids, life } = receipt;
  usePermit(game, way);
  // CR 722.3c.
  if (preparer !== undefined && game.find(preparer.id)) removeMark(game, preparer.id, 'prepared');
  const draft = game.edit(id, Aspect.Stack);
  const memory = copyMemory(spell.memory);
  const { from, paid, x } = memory.cast!;
  memory.cast = { spell: id, by: player, from, paid, spent: spent.types, taken, aids, life, x };
  if (spent.origins.length > 0) memory.cast = { ...memory.cast, origins: spent.origins };
  draft.memory = memory;
  draft.announced =
    spliced.length === 0 ? { ability: null, frame } : { ability: null, frame, spliced };
  countCasting(game, draft);
  runRiders(game, draft, spent.riders);
  if (way.permit !== null) runRider(game, way.permit, id);
  if (way.offer !== undefined) runRider(game, way.offer, id);
  for (const rule of rulesOn(game, 'castWithRider', draft)) runRider(game, rule, id);
  reportCasting(game, draft);
  return id;
}

interface Announced {
  readonly spell: GameObject;
  readonly frame: Frame;
  readonly spliced: NonNullable<Announcement['spliced']>;
  readonly bill: Bill;
}

/** CR 601.2b to 601.2f. */
function announceSpell(outer: Rules, start: Proposal): Announced {
  let game = consider(outer, start, 0);
  const proposal = chooseSplices(
    game,
    chooseCosts(game, start, abilitiesOf(spellOf(game).traits).additional),
  );
  if (proposal !== start) game = consider(outer, proposal, 0);
  const program = spellOf(game).program;
  if (hasX(proposal, spellOf(game))) {
    const prompt = promptForX(spellOf(game).makeFrame(), program);
    game = consider(outer, proposal, chooseX(game, prompt, xValues(game, proposal)));
  }
  const spell = spellOf(game);
  const frame = spell.makeFrame();
  announce(game, frame, program, affordability(game, proposal));
  const spliced = proposal.spliced.length === 0 ? NONE : spliceAll(game, spell, proposal.spliced);
  return { spell: spell.object, frame, spliced, bill: totalCost(game, proposal, frame) };
}

/** CR 702.47a, 702.47d. */
function spliceAll(
  game: Rules,
  spell: ProposedSpell,
  cards: readonly GameObject[],
): { text: Instructions; frame: Frame }[] {
  return cards.map((card) => {
    reveal(game, [card.id]);
    const program = abilitiesOf(card.base).spell;
    const frame = spell.makeFrame();
    announce(game, frame, program);
    return { text: program.definition, frame };
  });
}

function runRider(game: Rules, active: Active<Rule>, spell: ObjectId): void {
  const { rider } = active.rule.definition as StaticOf<'permit' | 'rule'>;
  if (rider === undefined) return;
  const frame = copyFrame(active.frame);
  bind(frame, rider.ref, [spell]);
  runEffects(game, frame, loadEffects(rider.effects));
}

function countCasting(game: Rules, { id, controller, owner, cameFrom }: GameObject): void {
  if (game.state.remembers & Kind.Cast) game.editPlayer(controller, Aspect.History).spellsCast++;
  if (cameFrom !== Zone.Command) return;
  const player = game.editPlayer(owner, Aspect.History);
  player.commanderCasts = appended(player.commanderCasts, slotOf(id));
}

/** CR 601.2i. */
function reportCasting(game: Rules, spell: GameObject): void {
  const { id, controller } = spell;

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
      const next = option !== undefined && mayRepeat(game, chosen, cost) ? index : index + 1;
      if (obstacleAfter(consider(game, chosen, 0), chosen, additional, next) !== null) return;
      const label = cost.label === 'additional' ? option?.verb : cost.label;
      options.push(option ? makeOption('ability', start.card.id, position, option, label) : DONE);
    });
    const question = makeQuestion(proposal.player, 'cost', cost.label, proposal.card.id, options);
    question.effects = collect(cost.options, ({ definition }) => definition.actions ?? NONE);
    question.isPrivate = true;
    const option = game.ask(question);
    proposal = withCost(proposal, cost, option);
    // CR 702.33c: a cost that can be paid any number of times is offered again.
    if (cost.repeats && option !== undefined && proposal.costs.length < MOST_X) index--;
  }
  return proposal;
}

/** CR 702.47a: one card at a time. */
function chooseSplices(game: Rules, start: Proposal): Proposal {
  const { player, card, way } = start;
  if (
    spellOf(game).traits.types & Type.Permanent ||
    (way.splices === 'unasked' && !game.state.quick)
  )
    return start;
  if (game.state.quick && playablesIn(game, Zone.Hand, player).splicers.length === 0) return start;
  let proposal = start;
  for (;;) {
    const open = openSplices(game, proposal);
    if (open.length === 0 && game.state.quick) return proposal;
    const picks = open.map((one) =>
      makeOption('ability', one.spliced.at(-1)!.id, 1, one, 'splice'),
    );
    const isDue = way.splices === 'some' && proposal === start;
    const question = makeQuestion<Proposal | undefined>(
      player,
      'cost',
      'splice',
      card.id,
      isDue ? picks : [DONE, ...picks],
    );
    question.isPrivate = true;
    const next = game.ask(question);
    if (next === undefined) return proposal;
    proposal = next;
  }
}
