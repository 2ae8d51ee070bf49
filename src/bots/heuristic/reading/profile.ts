/** What a list of abilities amounts to, whatever the state of the game. Worked out once. */
import type {
  Ability,
  AlternativeCost,
  ActivatedAbility,
  AdditionalCost,
  CardFace,
  Condition,
  Cost,
  Effect,
  Filter,
  Instructions,
  Static,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../../model/definition/walk.ts';
import { manaBit } from '../../../model/mana.ts';
import type { FlagKeyword, ManaType } from '../../../model/words.ts';
import { rolesIn, yieldOf } from '../effects/table.ts';
import { Rewards } from './rewards.ts';
import {
  activationWorth,
  burnOf,
  isLandSearch,
  isLeaving,
  isOwnGraveyard,
  isPumping,
  isShedding,
  isSweeping,
  isUnlimited,
  isYou,
  manaIn,
  manaMadeBy,
  mostManaOf,
  pumpOf,
  usesOf,
  isArtifactCount,
  isDiscount,
  isNarrowCounter,
  isRecurring,
  removesPermanents,
} from './signs.ts';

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

export class Profile extends Rewards {
  spell: Instructions | undefined = undefined;
  /** What the spell does instead when it is cast another way, by that way's label. */
  readonly variants = new Map<string, Instructions>();
  readonly alternatives: Pick<AlternativeCost, 'label' | 'cost' | 'guise' | 'plusManaCost'>[] = [];
  readonly specials: ActivatedAbility[] = [];
  enchant: Filter | undefined = undefined;
  ward: Cost | undefined = undefined;
  madness: Cost | undefined = undefined;
  plot: Cost | undefined = undefined;
  /** The cost for which it takes the place of an unblocked attacker (CR 702.49a). */
  ninjutsu: Cost | undefined = undefined;
  /** The mana that it takes to get what its death yields. */
  deathToll = 0;
  /** The types of mana that it makes only while a condition holds. */
  readonly manaWhile: { mask: number; condition: Condition }[] = [];
  /** It comes back from the graveyard at no cost. */
  readonly recurs: boolean;
  /** It is cheaper or stronger among artifacts. */
  readonly countsArtifacts: boolean;
  /** It counters only some spells, or can be paid off. */
  readonly isNarrow: boolean;
  readonly hasProtection: boolean;
  readonly hasStorm: boolean;
  /** It enters with X +1/+1 counters. */
  growsWithX = false;

  /** It digs through a library that may be its controller's, until it finds a card that passes. */
  digsUntil: Filter | undefined = undefined;
  /** From the graveyard, it puts another card onto the battlefield. */
  readonly reanimates: boolean;
  /** The most mana that one of its abilities makes. */
  manaAmount = 0;
  /** The mana for which it finds a land by landcycling. */
  landPrice = Infinity;
  /** What the spell, or its triggers on entering, yield. */
  readonly strength: number;
  /** The roles of its effects, as bits: those that happen once, and those that can recur. */
  readonly onceRoles: number;
  readonly lastingRoles: number;
  /** The spell puts cards of the library into the hand. */
  readonly digs: boolean;
  readonly sweeps: boolean;
  readonly mills: boolean;
  readonly readsGraveyard: boolean;
  /** It wins games, or makes an army that can. */
  readonly finishes: boolean;
  /** What it targets is surely gone once it has resolved. */
  readonly isFinal: boolean;
  /** It may cost less than is printed. */
  readonly isDiscounted: boolean;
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
  /** Those that it can make whatever colour is chosen for it. */
  fixedMana = 0;
  choosesType = false;
  /** It enters tapped if one of these holds. */
  readonly tappedWhile: (Condition | undefined)[] = [];
  fetchesLand = false;
  /** The spell searches for a land. */
  seeksLand = false;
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
  /** It leaves the battlefield by itself within a turn. */
  leavesSoon = false;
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
    super();
    for (const ability of abilities) this.add(ability);
    walk(abilities, (node) => {
      this.index(node);
    });
    const { spell } = this;
    this.removes = [spell, ...this.enters].some(removesPermanents);
    this.recurs = abilities.some(isRecurring);
    this.hasStorm = contains(
      abilities,
      ({ keyword, name }) => keyword === 'storm' || name === 'storm',
    );
    this.hasProtection = abilities.some((one) => 'keyword' in one && one.keyword === 'protection');
    this.reanimates = this.likesGraveyard && contains(spell, ({ to }) => to === 'battlefield');
    this.countsArtifacts = contains(abilities, isArtifactCount);
    this.isNarrow = contains(abilities, isNarrowCounter);
    this.counters = contains(abilities, (node) => node.test === 'zone' && node.zone === 'stack');
    this.pumps = !this.removes && contains(spell, isPumping);
    this.pump = this.pumps ? pumpOf(spell) : undefined;
    this.sheds = contains(abilities, isShedding);
    this.burn = spell ? burnOf(spell) : 0;
    const once = [spell, ...this.enters].flatMap((one) => one?.effects ?? []);
    this.strength = yieldOf(once);
    this.onceRoles = rolesIn(once);
    this.lastingRoles = rolesIn(
      abilities.filter((one) => one !== spell && !this.enters.includes(one as TriggeredAbility)),
    );
    this.digs = contains(once, ({ effect, select }) => effect === 'draw' || select === 'top');
    this.sweeps = contains(spell, isSweeping);
    this.mills = contains(abilities, (node) => node.effect === 'mill' && !isYou(node.player));
    this.readsGraveyard = contains(abilities, isOwnGraveyard);
    this.finishes = contains(
      abilities,
      ({ effect, face }) => effect === 'win' || (face as CardFace | undefined)?.power !== undefined,
    );
    this.isFinal =
      contains(abilities, ({ effect }) => effect === 'counter' || effect === 'destroy') &&
      !contains(abilities, ({ effect }) => effect === 'payMana');
    this.isDiscounted = contains(abilities, isDiscount);
  }

  private index(node: DefinitionNode): void {
    this.choosesType ||= node.quality === 'landType';
    if (node.effect === 'dig' && node.found === undefined) this.digsUntil = node.filter as Filter;
    if (node.output === 'chosenColor' && node.or) this.fixedMana |= manaBit(node.or as ManaType);
    if (Array.isArray(node.targets)) {
      this.instructions.set(node.effects, node as unknown as Instructions);
    }
    // An amount has branches too, which are not effects.
    const lists = 'measure' in node ? [] : [node.effects, node.then, node.otherwise];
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
        this.seeksLand ||= isLandSearch(ability.effects[0]);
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
        if (ability.label === 'ninjutsu') this.ninjutsu = ability.cost;
        if (ability.zone !== undefined || ability.special) break;
        const produces = manaMadeBy(ability.effects);
        this.produces |= produces;

        if (produces !== 0 && ability.onlyIf)
          this.manaWhile.push({ mask: produces, condition: ability.onlyIf });
        this.manaAmount = Math.max(
          this.manaAmount,
          mostManaOf(ability.effects) - manaIn(ability.cost),
        );
        this.fetchesLand ||= isLandSearch(ability.effects[0]);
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
        if (ability.keyword === 'plot') this.plot = ability.cost;
        if (ability.keyword === 'cycling' && ability.filter) this.landPrice = manaIn(ability.cost);
        if (ability.keyword === 'prowess') this.addPayoff('prowess', 0.5);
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
    if (trigger.zone === 'stack' && trigger.events[0]?.on === 'cast') this.enters.push(trigger);
    if (trigger.zone !== undefined && trigger.zone !== 'battlefield') return;
    const each = Math.max(0, yieldOf(trigger.effects));
    let uses = 0;
    for (const event of trigger.events) {
      const { on, to, from, subject } = event;
      const isOwn = subject?.select === 'self';
      this.notePayoff(event, trigger, each);
      if (
        isOwn &&
        ((on === 'move' && to === 'battlefield') || event.action?.startsWith('unlock'))
      ) {
        this.enters.push(trigger);
      } else if (isOwn && from === 'battlefield') {
        this.likesDying ||= to === 'graveyard';
        this.deathYield += each;
        walk(trigger.effects, ({ effect, mana }) => {
          if (effect === 'payMana') this.deathToll += manaIn({ mana: mana as string });
        });
      } else if (on === 'step' && trigger.effects.some(isLeaving)) {
        this.leavesSoon ||= trigger.if === undefined;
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

  private addEntering(effects: readonly Effect[], condition: Condition | undefined): void {
    for (const effect of effects) {
      if (effect.effect !== 'enter') continue;
      if (effect.tapped) this.tappedWhile.push(condition);
      for (const { counter, count } of effect.counters ?? []) {
        this.growsWithX ||= typeof count !== 'number' && count.measure === 'x';
        if (typeof count !== 'number') continue;
        if (counter === '+1/+1') this.entersWith += count;
        if (counter === '-1/-1') this.entersWith -= count;
      }
    }
  }

  private addStatic(standing: Standing): void {
    const { rule } = standing;
    this.statics.push(standing);
    // What waits for a level is counted when that is bought.
    const waits = contains(standing.while, ({ mark }) => String(mark).startsWith('level'));
    if (waits && rule.static !== 'combat') return;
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
      if (rule.event.subject?.select === 'self')
        this.addEntering(rule.with.effects, standing.while);
    } else if (rule.static === 'modify') {
      this.lasting += rule.what.select === 'all' ? 2.4 : 0.4;
    } else if (rule.static === 'cost') {
      if (rule.what.select !== 'self') this.lasting += 1.4;
    } else {
      this.lasting += 0.6;
    }
  }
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
