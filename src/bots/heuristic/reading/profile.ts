/** What a list of abilities amounts to, whatever the state of the game. Worked out once. */
import type {
  Ability,
  AlternativeCost,
  ActivatedAbility,
  AdditionalCost,
  Condition,
  Cost,
  Effect,
  EventPattern,
  Filter,
  Instructions,
  Static,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../../model/definition/walk.ts';
import { ALL_COLORS, manaBit, manaValueOf, parseManaCost } from '../../../model/mana.ts';
import { FLAG_KEYWORDS, isOneOf, type FlagKeyword } from '../../../model/words.ts';
import { yieldOf } from './yield.ts';

/** Where an effect stands, so that what follows from it can be read. */
export interface Place {
  readonly list: readonly Effect[];
  readonly index: number;
}

export interface Standing {
  readonly rule: Static;
  readonly while: Condition | undefined;
}

/** What a spell gives a creature until the end of the turn. */
export interface Pump {
  power: number;
  toughness: number;
  readonly keywords: FlagKeyword[];
}

const MOST_FROM_ONE_ABILITY = 9;
const FOLLOWING_ARRIVALS = ['createTokens', 'gainLife', 'putCounters'];

export class Profile {
  spell: Instructions | undefined;
  /** What the spell does instead when it is cast another way, by that way's label. */
  readonly variants = new Map<string, Instructions>();
  readonly alternatives: Pick<AlternativeCost, 'label' | 'cost' | 'guise' | 'plusManaCost'>[] = [];
  readonly specials: ActivatedAbility[] = [];
  enchant: Filter | undefined;
  ward: Cost | undefined;
  madness: Cost | undefined;
  /** It can be cast, or does something, from the graveyard. */
  likesGraveyard = false;
  /** The +1/+1 counters that it enters with, less the -1/-1 counters. */
  entersWith = 0;
  readonly enters: TriggeredAbility[] = [];
  readonly additional: AdditionalCost[] = [];
  readonly statics: Standing[] = [];
  readonly combatRules: Standing[] = [];
  /** The worth of the abilities that go on working on the battlefield. */
  lasting = 0;
  /** The types of mana that it can make, as a mask. */
  produces = 0;
  entersTapped = false;
  fetchesLand = false;
  /** Something triggers when it attacks or becomes tapped. */
  likesTapping = false;
  /** What those triggers yield. */
  tapYield = 0;
  /** What its death yields. */
  deathYield = 0;
  /** What it yields whenever it gets +1/+1 counters. */
  counterYield = 0;
  /** The damage that it can deal to a player for each of its +1/+1 counters, at no other cost. */
  burnForCounter = 0;
  /** It has an ability that takes mana alone, any number of times. */
  sinksMana = false;
  /** What it multiplies its controller's tokens by. */
  tokenFactor = 1;
  /** How many of its triggers a new token may set off, directly or through another's. */
  arrivalTriggers = 0;
  /** It takes counters off itself, in time or as a cost. */
  readonly sheds: boolean;
  /** It, or a copy of it, is of use after it dies. */
  likesDying = false;
  /** As an Aura, it keeps its bearer from fighting. */
  locks = false;
  readonly removes: boolean;
  readonly pumps: boolean;
  readonly pump: Pump | undefined;
  /** It can act on a spell that is on the stack. */
  readonly counters: boolean;
  /** The damage that the spell is sure to be able to deal to a player. */
  readonly burn: number;
  /** By effect, and by the list of effects that a `may` offers. */
  readonly places = new Map<unknown, Place>();
  readonly instructions = new Map<unknown, Instructions>();

  constructor(abilities: readonly Ability[]) {
    for (const ability of abilities) this.add(ability);
    walk(abilities, (node) => {
      this.index(node);
    });
    const { spell } = this;
    this.removes = contains([spell, this.enters], isRemoval);
    this.counters = contains(abilities, (node) => node.test === 'zone' && node.zone === 'stack');
    this.pumps = !this.removes && contains(spell, isPumping);
    this.pump = this.pumps ? pumpOf(spell) : undefined;
    this.sheds = contains(abilities, isShedding);
    this.burn = spell ? burnOf(spell) : 0;
  }

  private index(node: DefinitionNode): void {
    if (Array.isArray(node.targets)) {
      this.instructions.set(node.effects, node as unknown as Instructions);
    }
    const lists = [node.effects, node.then, node.otherwise];
    if (node.effect === 'modes') lists.push(...(node.modes as unknown[]));
    for (const list of lists as (Effect[] | undefined)[]) {
      list?.forEach((effect, index) => {
        this.places.set(effect, { list, index });
        if (effect.effect === 'may') this.places.set(effect.effects, { list, index });
      });
    }
  }

  private add(ability: Ability): void {
    this.likesGraveyard ||= 'zone' in ability && ability.zone === 'graveyard';
    switch (ability.ability) {
      case 'spell':
        if (ability.with === undefined) this.spell = ability;
        else this.variants.set(ability.with, ability);
        break;
      case 'alternativeCost':
        this.alternatives.push(ability);
        break;
      case 'additionalCost':
        this.additional.push(ability);
        break;
      case 'triggered':
        this.addTrigger(ability);
        break;
      case 'activated': {
        if (ability.special) this.specials.push(ability);
        if (ability.zone !== undefined || ability.special) break;
        const produces = manaMadeBy(ability.effects);
        this.produces |= produces;
        this.fetchesLand ||= ability.effects[0]?.effect === 'search';
        this.lasting += activationWorth(ability);
        if (isUnlimited(ability)) this.addUnlimited(ability);
        break;
      }
      case 'static':
        for (const rule of ability.statics) this.addStatic({ rule, while: ability.while });
        break;
      case 'keyword':
        if (ability.keyword === 'defined') for (const part of ability.means) this.add(part);
        if ('cost' in ability)
          this.alternatives.push({ label: ability.keyword, cost: ability.cost });
        if (ability.keyword === 'enchant') this.enchant = ability.filter;
        if (ability.keyword === 'ward') this.ward = ability.cost;
        if (ability.keyword === 'madness') this.madness = ability.cost;
        if (ability.keyword === 'flashback') this.likesGraveyard = true;
        if (ability.keyword === 'persist' || ability.keyword === 'undying') this.likesDying = true;
        break;
      default:
        break;
    }
  }

  private addUnlimited(ability: ActivatedAbility): void {
    const { mana, tap, actions = [] } = ability.cost;
    const [action] = actions;
    if (tap || actions.length > 1) return;
    this.sinksMana ||= mana !== undefined && action === undefined;
    if (mana !== undefined || action?.effect !== 'removeCounters') return;
    if (action.from.select === 'self' && action.counter === '+1/+1' && action.count === 1)
      this.burnForCounter = Math.max(this.burnForCounter, burnOf(ability));
  }

  private addTrigger(trigger: TriggeredAbility): void {
    if (trigger.zone !== undefined && trigger.zone !== 'battlefield') return;
    const each = Math.max(0, yieldOf(trigger.effects));
    let uses = 0;
    for (const event of trigger.events) {
      const { on, to, from, subject } = event;
      const isOwn = subject?.select === 'self';
      if (isOwn && on === 'move' && to === 'battlefield') {
        this.enters.push(trigger);
      } else if (isOwn && from === 'battlefield') {
        this.likesDying ||= to === 'graveyard';
        this.deathYield += each;
      } else {
        uses += usesOf(event, trigger);
        if (to === 'battlefield' || FOLLOWING_ARRIVALS.includes(on)) this.arrivalTriggers++;
      }
      if (isOwn && on === 'putCounters' && event.counter === '+1/+1' && !trigger.oncePerTurn)
        this.counterYield += each;
      if (isOwn && (on === 'attack' || on === 'tap')) {
        this.likesTapping = true;
        this.tapYield += Math.max(0.8, each);
      }
    }
    this.lasting += Math.min(MOST_FROM_ONE_ABILITY, uses * each);
  }

  private addEntering(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.effect !== 'enter') continue;
      this.entersTapped ||= effect.tapped === true;
      for (const { counter, count } of effect.counters ?? []) {
        if (typeof count !== 'number') continue;
        if (counter === '+1/+1') this.entersWith += count;
        if (counter === '-1/-1') this.entersWith -= count;
      }
    }
  }

  private addStatic(standing: Standing): void {
    const { rule } = standing;
    this.statics.push(standing);
    if (rule.static === 'replace' && rule.event.on === 'createTokens')
      this.tokenFactor *= rule.with.replace === 'amount' ? rule.with.times : 1;
    if (rule.static === 'rule' && rule.rule === 'leastBlockers') this.combatRules.push(standing);
    if (rule.static === 'combat') {
      this.combatRules.push(standing);
      const bars = rule.rule === 'cantAttack' || rule.rule === 'cantBlock';
      this.locks ||= bars && rule.what.select === 'attached';
      this.lasting += bars ? -0.6 : 0.5;
    } else if (rule.static === 'forbid' && rule.event.on === 'untap') {
      this.locks ||= rule.event.subject?.select === 'attached';
    } else if (rule.static === 'rule' && rule.rule === 'doesNotUntap') {
      this.locks ||= rule.what.select === 'attached';
    } else if (rule.static === 'replace' && rule.with.replace === 'entering') {
      if (rule.event.subject?.select === 'self') this.addEntering(rule.with.effects);
    } else if (rule.static === 'modify') {
      this.lasting += rule.what.select === 'all' ? 2.4 : 0.4;
    } else if (rule.static !== 'cost' || rule.what.select !== 'self') {
      this.lasting += 0.6;
    }
  }
}

/** Only its cost limits how often a permanent's ability can be activated. */
export function isUnlimited(ability: ActivatedAbility): boolean {
  const { cost, zone, once, oncePerTurn, perTurn } = ability;
  return !once && !oncePerTurn && (perTurn ?? zone ?? cost.loyalty) === undefined;
}

function burnOf({ targets, effects }: Instructions): number {
  if (!contains(targets?.[0], (node) => node.test === 'player')) return 0;
  const amount = effects.find((effect) => effect.effect === 'damage')?.parts[0]?.amount;
  return typeof amount === 'number' ? amount : 0;
}

/** How many times over a repeating trigger counts. One that needs no help counts most. */
function usesOf({ on, player }: EventPattern, { bind }: TriggeredAbility): number {
  // What happens to each player in their own turn favours nobody.
  if (on === 'step' && player?.select !== 'you' && bind?.player !== undefined) return 0;
  if (on === 'step') return 1.8;
  return on === 'transform' ? 0.4 : 1;
}

function activationWorth({ cost, effects }: ActivatedAbility): number {
  if (cost.loyalty !== undefined) return 1.5;
  const mana = parseManaCost(cost.mana ?? '');
  const net =
    yieldOf(effects) + yieldOf(cost.actions ?? []) - 0.25 * (mana ? manaValueOf(mana) : 0);
  return Math.min(2, Math.max(0.3, net));
}

function isShedding({ effect, from }: DefinitionNode): boolean {
  return effect === 'removeCounters' && (from as DefinitionNode).select === 'self';
}

function isPumping(node: DefinitionNode): boolean {
  return node.change === 'boost' || node.keyword === 'deathtouch';
}

function pumpOf(spell: Instructions | undefined): Pump {
  const pump: Pump = { power: 0, toughness: 0, keywords: [] };
  walk(spell, ({ change, power, toughness, keyword }) => {
    if (change === 'boost' && typeof power === 'number' && typeof toughness === 'number') {
      pump.power += power;
      pump.toughness += toughness;
    }
    if (typeof keyword === 'string' && isOneOf(FLAG_KEYWORDS, keyword)) pump.keywords.push(keyword);
  });
  return pump;
}

function isLibraryTop({ select }: DefinitionNode): boolean {
  return select === 'top';
}

function isRemoval(node: DefinitionNode): boolean {
  const { effect } = node;
  if (effect === 'damage' || effect === 'destroy' || effect === 'fight') return true;
  if (effect === 'move' && node.to === 'library')
    return (node.what as DefinitionNode).select === 'bound' && node.randomOrder === undefined;
  if (effect === 'move') return node.to === 'exile' && !contains(node.what, isLibraryTop);
  return node.counter === '-1/-1' || (typeof node.toughness === 'number' && node.toughness < 0);
}

export function manaMadeBy(effects: readonly Effect[]): number {
  let mask = 0;
  for (const effect of effects) {
    if (effect.effect !== 'addMana') continue;
    const { mana } = effect;
    if (mana.output !== 'options') mask |= ALL_COLORS;
    else for (const type of mana.options.flat()) mask |= manaBit(type);
  }
  return mask;
}

const PLAIN = new Profile([]);
const profiles = new WeakMap<Ability | readonly Ability[], Profile>();

export function profileOf({ abilities }: { abilities: readonly Ability[] }): Profile {
  if (abilities.length === 0) return PLAIN;
  // An ability on the stack comes in a new list each time.
  const key = abilities.length === 1 ? abilities[0]! : abilities;
  let profile = profiles.get(key);
  if (profile === undefined) profiles.set(key, (profile = new Profile(abilities)));
  return profile;
}
