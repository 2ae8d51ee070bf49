/** A spell that is being proposed (CR 601.2a to 601.2f), whether in earnest or to see if it can be. */
import type { Cost, EffectOf } from '../../model/definition/index.ts';
import { slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { makeFrame, type Frame } from '../../state/frame.ts';
import { appended, joined, NONE } from '../../state/lists.ts';
import {
  copyMemory,
  copyObject,
  Flag,
  NO_MEMORY,
  type GameObject,
  type ObjectDraft,
} from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import {
  isInForce,
  objectHas,
  playerHas,
  rulesFor,
  rulesOn,
  UNBOUNDED,
  type Rule,
} from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { copyContext } from '../context.ts';
import type { Purchase } from '../mana/restrictions.ts';
import {
  acceptAnyMana,
  addMana,
  AIDS,
  lifePayment,
  makeBill,
  raiseToLeast,
  reprice,
  type Bill,
  type PriceChange,
} from '../payment/bill.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import type { Rules } from '../rules.ts';
import { spellProgram, type Program } from '../stack/program.ts';
import { playablesIn } from '../turn/playables.ts';
import { labelsOf, shownAs, termsOf, type Way } from './ways.ts';

export interface Proposal {
  readonly player: PlayerId;
  /** The card in the zone that it is cast from, or once it has moved, on the stack. */
  readonly card: GameObject;
  readonly way: Way;
  /** Its costs other than the mana cost, as far as they have been chosen, and their labels. */
  readonly costs: readonly LoadedCost[];
  readonly paid: readonly string[];
  /** The cards in hand that are spliced onto it. */
  readonly spliced: readonly GameObject[];
}

export function propose(player: PlayerId, card: GameObject, way: Way): Proposal {
  let costs: readonly LoadedCost[] = way.alternative === null ? NONE : [way.alternative];
  const extra = way.permit?.rule.cost;
  if (extra) costs = appended(costs, extra);
  return { player, card, way, costs, paid: labelsOf(way), spliced: NONE };
}

/** `option` is `undefined` for an optional cost that is declined. */
export function withCost(proposal: Proposal, cost: Additional, option?: LoadedCost): Proposal {
  if (option === undefined) return proposal;
  const { player, card, way, costs, paid } = proposal;
  const spliced = cost.card ? appended(proposal.spliced, cost.card) : proposal.spliced;
  // Where there are several options, the text may ask which it was: "if a Dragon was beheld".
  const labels = cost.label === 'additional' ? [cost.label, option.verb] : [cost.label];
  // CR 702.33f: each of several kicker costs is a kicker, and is also known by its symbols.
  if (cost.label.startsWith('kicker ')) labels.push('kicker');
  return { player, card, way, costs: appended(costs, option), paid: [...paid, ...labels], spliced };
}

/** A proposal with its X. Most are judged by their characteristics alone, so the object is made only when read. */
export class ProposedSpell implements Purchase {
  readonly spell = true;
  readonly ability = null;
  readonly id: ObjectId;
  readonly proposal: Proposal;
  readonly x: number;
  traits: Characteristics;
  private record: ObjectDraft | null = null;

  constructor(proposal: Proposal, x: number) {
    this.id = proposal.card.id;
    this.proposal = proposal;
    this.x = x;
    this.traits = proposal.way.face ?? proposal.card.base;
  }

  get object(): GameObject {
    return (this.record ??= this.makeObject(Flag.Detached));
  }

  /** `game` is one in which this spell is proposed. */
  applyEffects(game: Rules): void {
    const spell = (this.record = this.makeObject(0));
    this.traits = spell.base = game.traits(spell);
    spell.flags |= Flag.Detached;
  }

  private makeObject(flags: number): ObjectDraft {
    const { player, card, way, paid } = this.proposal;
    const spell = copyObject(shownAs(card, way));
    const from = card.zone === Zone.Stack ? card.cameFrom : card.zone;
    const memory = copyMemory(NO_MEMORY);
    memory.cast = { spell: card.id, by: player, from, paid, spent: NONE, taken: NONE, x: this.x };
    spell.memory = memory;
    spell.zone = Zone.Stack;
    spell.controller = player;
    spell.counters = NONE;
    spell.flags |= flags;
    return spell;
  }

  makeFrame(): Frame {
    const frame = makeFrame(this.id, this.proposal.player);
    frame.x = this.x;
    return frame;
  }

  get program(): Program {
    return spellProgram(this.traits, this.proposal.paid);
  }
}

/** The game in which "this spell" means the spell as proposed. `spellOf` gives that spell. */
export function consider(outer: Rules, proposal: Proposal, x: number): Rules {
  const spell = new ProposedSpell(proposal, x);
  const context = copyContext(outer.context);
  context.proposed = spell;
  const game = outer.inContext(context);
  if (game.isChangedElsewhere(spell.traits)) spell.applyEffects(game);
  return game;
}

export function spellOf({ context }: Rules): ProposedSpell {
  return context.proposed!;
}

/** The rules of one kind that apply to a spell, its own among them (CR 113.6d, 113.6e). */
export function rulesForSpell(
  game: Rules,
  kind: RuleKind,
  spell: ProposedSpell,
): readonly Active<Rule>[] {
  let rules = game.board.ruleKinds & kind ? rulesFor(game, kind, spell.object) : NONE;
  for (const rule of abilitiesOf(spell.traits).ownRules) {
    if (rule.kind !== kind) continue;
    const frame = spell.makeFrame();
    if (isInForce(game, rule, frame)) rules = appended(rules, { rule, frame });
  }
  return rules;
}

/** CR 702.47a: the cards in hand that could still be spliced onto the spell. */
export function spliceCosts(game: Rules, { player, spliced }: Proposal): readonly Additional[] {
  const spell = spellOf(game);
  let costs: readonly Additional[] = NONE;
  for (const id of playablesIn(game, Zone.Hand, player).splicers) {
    const card = game.object(id);
    const { onto, cost } = abilitiesOf(card.base).splice!;
    const isTaken = id === spell.id || spliced.some((other) => other.id === id);
    if (isTaken || !onto.object(game, game.frameOf(card), spell.object)) continue;
    costs = appended(costs, {
      label: 'splice',
      options: [cost],
      optional: true,
      repeats: false,
      card,
    });
  }
  return costs;
}

/** Whether what the spell costs depends on its modes or targets. */
export function isPricedByChoices(game: Rules, spell: ProposedSpell): boolean {
  const { board } = game;
  const { spell: program, ownRules } = abilitiesOf(spell.traits);
  if ((program.modal?.costs ?? program.modal?.escalate) !== undefined) return true;
  if (ownRules.length > 0 && ownRules.some(({ readsTargets }) => readsTargets)) return true;
  if (
    spell.proposal.costs.length > 0 &&
    spell.proposal.costs.some(({ readsTargets }) => readsTargets)
  )
    return true;
  return (
    (board.ruleKinds & RuleKind.Cost) !== 0 && board.rules.some(({ rule }) => rule.readsTargets)
  );
}

/** Whether no choice of modes or targets could make the spell cheaper than it is with these. */
export function isLeastPrice(outer: Rules, choices: Frame): boolean {
  const spell = spellOf(outer);
  if (spell.proposal.costs.some(({ readsTargets }) => readsTargets)) return false;
  const rules = [
    ...abilitiesOf(spell.traits).ownRules,
    ...outer.board.rules.map(({ rule }) => rule),
  ];
  if (rules.some(({ readsTargets, mostOff }) => readsTargets && mostOff > 0)) return false;
  const applying = rulesForSpell(withChoices(outer, spell, choices), RuleKind.Cost, spell);
  return !applying.some(({ rule }) => rule.readsTargets);
}

/** CR 601.2f. */
export function totalCost(game: Rules, proposal: Proposal, frame: Frame): Bill {
  const { player, way } = proposal;
  const spell = spellOf(game);
  const { spell: program, colorDemands, ownRules } = abilitiesOf(spell.traits);
  const costs =
    program.modal === null
      ? proposal.costs
      : joined(proposal.costs, costsOfModes(program.modal, frame.modes));
  const life = game.board.ruleKinds & RuleKind.Cost ? addedLife(game, spell, frame) : 0;
  const taxes = ownRules.some(isTaxedInLife) ? commanderTaxes(game, spell) : NONE;
  const bill = makeBill(
    player,
    frame,
    way.keepsCost ? spell.traits.cost : null,
    joined(life > 0 ? appended(costs, lifePayment(life)) : costs, taxes),
    spell,
  );
  for (const { definition } of costs)
    if (definition.manaCostAgain) addOwnCost(bill, spell, definition);
  const terms = way.permit === null ? undefined : termsOf(way.permit);
  const discount =
    (way.permit?.rule.amount(game, way.permit.frame) ?? 0) + COMMANDER_TAX * taxes.length;
  bill.generic -= discount;
  const mayBeRepriced = game.board.ruleKinds & RuleKind.Cost || ownRules.length > 0 || discount > 0;
  if (mayBeRepriced) reprice(bill, priceChanges(game, spell, frame));

  const anyMana = way.anyMana ?? terms?.anyMana;
  if (anyMana) acceptAnyMana(bill, anyMana === 'color');
  if (game.board.named.length > 0) applyNamedRules(game, bill, spell);
  bill.barsMana = ownRules.some(barsMana);
  bill.aids |= spell.traits.keywords & AIDS;
  bill.colorDemands = colorDemands;
  return bill;
}

/** CR 118.6: without a mana cost, a cost that is based on it cannot be paid. */
function addOwnCost(bill: Bill, { traits }: ProposedSpell, { reducedBy = 0 }: Cost): void {
  const before = bill.generic;
  addMana(bill, traits.cost);
  bill.generic = traits.cost === null ? UNBOUNDED : Math.max(before, bill.generic - reducedBy);
}

/** CR 903.8. */
const COMMANDER_TAX = 2;

function isTaxedInLife({ name }: Rule): boolean {
  return name === 'taxedInLife';
}

/** A payment of life for each earlier casting from the command zone. */
function commanderTaxes(game: Rules, { id, object }: ProposedSpell): readonly LoadedCost[] {
  if (object.memory.cast!.from !== Zone.Command) return NONE;
  const earlier = game.player(object.owner).commanderCasts.filter((slot) => slot === slotOf(id));
  return earlier.map(() => lifePayment(COMMANDER_TAX));
}

function barsMana({ name }: Rule): boolean {
  return name === 'noMana';
}

/** CR 700.2h, 702.120a. */
function costsOfModes(
  { costs, escalate }: EffectOf<'modes'>,
  modes: readonly number[],
): readonly LoadedCost[] {
  if (costs !== undefined) return modes.map((mode) => loadCost(costs[mode]!));
  return escalate === undefined ? NONE : modes.slice(1).map(() => loadCost(escalate));
}

function applyNamedRules(game: Rules, bill: Bill, spell: ProposedSpell): void {
  const { named } = game.board;
  if (named.includes('anyMana') && objectHas(game, 'anyMana', spell.object))
    acceptAnyMana(bill, false);
  if (
    named.includes('anyColor') &&
    (playerHas(game, 'anyColor', bill.player) || objectHas(game, 'anyColor', spell.object))
  )
    acceptAnyMana(bill, true);
  if (!named.includes('leastCost')) return;
  for (const { rule, frame } of rulesOn(game, 'leastCost', spell.object))
    bill.least = Math.max(bill.least, rule.amount(game, frame));
  raiseToLeast(bill);
}

/** The game in which effects can read what has been chosen for the spell. */
function withChoices(game: Rules, spell: ProposedSpell, choices: Frame): Rules {
  const context = copyContext(game.context);
  context.proposedFrame = choices;
  context.candidate = spell.object;
  return game.inContext(context);
}

function addedLife(game: Rules, spell: ProposedSpell, choices: Frame): number {
  if (!game.board.rules.some(({ rule }) => rule.life > 0)) return 0;
  return rulesForSpell(withChoices(game, spell, choices), RuleKind.Cost, spell).reduce(
    (life, { rule }) => life + rule.life,
    0,
  );
}

function priceChanges(outer: Rules, spell: ProposedSpell, choices: Frame): PriceChange[] {
  const game = withChoices(outer, spell, choices);
  return rulesForSpell(game, RuleKind.Cost, spell).map(({ rule, frame }) => ({
    symbols: rule.symbols,
    onlyColored: rule.symbols !== null && 'onlyColored' in rule.definition,
    times: rule.amount(game, frame),
  }));
}

/** Names the effects that change the proposed spell's cost, given these choices. */
export function termsOfPrice(outer: Rules, choices: Frame): string {
  const spell = spellOf(outer);
  // A cost that reads the targets may tell any two apart.
  if (spell.proposal.costs.some(({ readsTargets }) => readsTargets))
    return choices.values.join(';');
  const game = withChoices(outer, spell, choices);
  return rulesForSpell(game, RuleKind.Cost, spell)
    .map(({ rule, frame }) => `${frame.source} ${rule.key} ${rule.amount(game, frame)}`)
    .join();
}

/** CR 107.3b: an X that is only in a mana cost that goes unpaid is 0. */
export function hasX({ way, costs }: Proposal, spell: ProposedSpell): boolean {
  const paysManaCost = way.keepsCost || way.alternative?.definition.manaCostAgain === true;
  const inManaCost = paysManaCost && (spell.traits.cost?.xs ?? 0) > 0;
  return inManaCost || (costs.length > 0 && costs.some(({ usesX }) => usesX));
}
