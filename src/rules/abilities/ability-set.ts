/** An object's abilities as closures, sorted by when the rules need them. */
import type {
  Ability,
  AlternativeCost,
  Filter,
  Instructions,
} from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import { manaLetter } from '../../model/mana.ts';
import { ZONES } from '../../model/words.ts';
import {
  LOADED,
  makeText,
  type Characteristics,
  type RulesText,
} from '../../state/characteristics.ts';
import { bitsOf, NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { Aspect, aspectsRead } from '../aspects.ts';
import { meaningOf, spellOut } from '../keywords/spell-out.ts';
import type { Modifier } from '../layers/modifiers.ts';
import { loadColorDemands, type ColorDemand } from '../payment/colors.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import { loadCondition, loadOptionalCondition, type Check } from '../references/conditions.ts';
import { loadFilter, type Matcher } from '../references/filters.ts';
import type { Replacer } from '../replacement/replacers.ts';
import { loadProgram, type Program } from '../stack/program.ts';
import { loadTrigger, type Trigger } from '../triggers/load.ts';
import type { Offer } from '../turn/playables.ts';
import { loadActivated, type Activated } from './activated.ts';
import { loadStaticAbility, type LoadedStatic, type Rule } from './statics.ts';

/** An activated ability, and its position in the object's text. */
export interface Listed {
  readonly ability: Activated;
  readonly index: number;
}

export interface Additional {
  /** What the spell remembers when this is paid. */
  readonly label: string;
  readonly options: readonly LoadedCost[];
  readonly optional: boolean;
  readonly repeats: boolean;
  /** The card that is spliced by paying it. */
  readonly card?: GameObject;
}

export interface Alternative {
  readonly label: string;
  readonly cost: LoadedCost;
  readonly zone: Zone | null;
  readonly check: Check | null;
  readonly definition: AlternativeCost;
}

/** The ref of an Aura spell's target (CR 303.4a). */
export const ENCHANT_REF = 0;

export class AbilitySet {
  spell: Program;
  /** The text that it has instead when a cost with that label was paid. */
  variant: { readonly label: string; readonly program: Program } | null = null;
  /** The ways to turn it face up. */
  readonly turnUps: Listed[] = [];
  splice: { readonly onto: Matcher; readonly cost: LoadedCost } | null = null;
  /** Whether it has a way to be cast at instant speed, and an ability that anyone may activate. */
  hasQuickWay = false;
  isOpenToAll = false;
  /** CR 702.164b. */
  toxic = 0;
  /** CR 714.2d. */
  finalChapter = 0;
  readonly activated: Listed[] = [];
  readonly mana: Listed[] = [];
  /** A bit for each zone in which it has a mana ability. */
  manaIn = 0;
  /** Those that only tap it for one mana, always and without restriction, as a single ability. */
  readonly simpleMana: Listed | null;
  readonly otherMana: readonly Listed[];
  /** Whether all of them tap it, and the aspects that their use and their mana depend on. */
  readonly manaNeedsTap: boolean;
  readonly manaReads: number;
  readonly manaReadsHand: boolean;
  /** A bit for each zone in which it has an activated ability other than a plain mana ability. */
  activatesIn = 0;
  /** A bit for each zone from which its owner can cast it for an alternative cost. */
  alternativesIn = 0;
  /** The zones in which it can be activated, or cast by an ability of its own, or else does something. */
  worksIn = 0;

  // These function on the battlefield, or for an emblem in the command zone.
  readonly triggers: Trigger[] = [];
  readonly modifiers: Modifier[] = [];
  readonly replacers: Replacer[] = [];
  readonly rules: Rule[] = [];
  /** It has none of those and offers no action, so the board's indexes are the same without it. */
  readonly passive: boolean;

  // These function elsewhere, and concern only the object itself.
  readonly ownTriggers: Trigger[] = [];
  readonly ownReplacers: Replacer[] = [];
  readonly ownRules: Rule[] = [];
  /** These affect other things from a zone other than the battlefield. `outwardIn` has a bit for each such zone. */
  readonly outward: { readonly zone: Zone; readonly part: LoadedStatic }[] = [];
  outwardIn = 0;

  readonly additional: Additional[] = [];
  readonly alternatives: Alternative[] = [];
  readonly colorDemands: readonly ColorDemand[];
  /** What decides whether it can be cast or plotted, other than its player's own things. */
  readonly castingReads: number;

  plot: LoadedCost | null = null;
  openingHand: Extract<Ability, { ability: 'openingHand' }> | null = null;
  companion: Check | null = null;

  enchant: Matcher | null = null;
  /** The aspects of the game that `enchant` looks at. */
  enchantReads = 0;
  readonly protections: Matcher[] = [];
  readonly hexproofFrom: Matcher[] = [];

  /** By zone: what an object with these abilities offers there, as `turn/playables.ts` has found. */
  readonly offers: ({ readonly base: Characteristics; readonly offer: Offer } | null)[] = ZONES.map(
    () => null,
  );
  /** This text with a granted list of abilities, kept so that it is loaded only once. */
  readonly extensions = new WeakMap<readonly Ability[], RulesText>();

  constructor(abilities: readonly Ability[]) {
    this.spell = loadProgram(NO_INSTRUCTIONS);
    const instances = new Map<string, number>();
    abilities.forEach((ability, index) => {
      if (ability.ability !== 'keyword') {
        this.add(ability, index);
        return;
      }
      const name = ability.keyword === 'defined' ? ability.name : ability.keyword;
      const earlier = instances.get(name) ?? 0;
      instances.set(name, earlier + 1);
      const parts =
        ability.keyword === 'defined' ? meaningOf(ability, earlier) : spellOut(ability, earlier);
      for (const part of parts) this.add(part, index);
    });
    const lists = [this.triggers, this.modifiers, this.replacers, this.rules];
    this.worksIn |= this.activatesIn;
    const offersAction = (this.activatesIn & (1 << Zone.Battlefield)) !== 0;
    this.passive = !offersAction && lists.every((list) => list.length === 0);

    const simple = this.mana.filter(({ ability }) => simpleManaOf(ability) !== 0);
    const types = simple.reduce((mask, { ability }) => mask | simpleManaOf(ability), 0);
    this.simpleMana = types === 0 ? null : { ability: tapFor(types), index: simple[0]!.index };
    this.otherMana = this.mana.filter((listed) => !simple.includes(listed));
    this.manaNeedsTap = this.mana.every(({ ability }) => ability.cost.tap);
    this.manaReads = this.mana.reduce((reads, { ability }) => reads | ability.mana!.reads, 0);
    this.manaReadsHand = this.mana.some(({ ability }) => ability.mana!.readsHand);
    this.colorDemands = loadColorDemands(abilities);
    this.castingReads = this.readsOfCasting();
  }

  private readsOfCasting(): number {
    const costs = [
      ...this.additional.flatMap(({ options }) => options),
      ...this.alternatives,
      this.plot,
    ];
    let reads = aspectsRead(costs.map((cost) => cost?.definition));
    for (const rule of this.ownRules) reads |= rule.reads;
    return reads | this.spell.reads | (this.variant?.program.reads ?? 0);
  }

  private add(ability: Ability, index: number): void {
    switch (ability.ability) {
      case 'spell':
        if (ability.with === undefined) this.spell = loadProgram(ability);
        else this.variant = { label: ability.with, program: loadProgram(ability) };
        break;
      case 'activated': {
        const loaded = loadActivated(ability);
        this.isOpenToAll ||= ability.anyPlayer === true;
        if (ability.special === 'faceDown') {
          this.turnUps.push({ ability: loaded, index });
          break;
        }
        (loaded.mana ? this.mana : this.activated).push({ ability: loaded, index });
        if (loaded.mana) this.manaIn |= 1 << loaded.zone;
        if (!loaded.mana?.isPlain) this.activatesIn |= 1 << loaded.zone;
        break;
      }
      case 'triggered': {
        const trigger = loadTrigger(ability);
        for (const { reaches = 0 } of ability.label === 'chapter' ? ability.events : NONE)
          this.finalChapter = Math.max(this.finalChapter, reaches);
        if (trigger.zone === Zone.Graveyard) this.worksIn |= 1 << Zone.Graveyard;
        (trigger.zone === Zone.Battlefield ? this.triggers : this.ownTriggers).push(trigger);
        break;
      }
      case 'static':
        for (const part of loadStaticAbility(ability)) {
          if (ability.outward) {
            this.outward.push({ zone: parseZone(ability.zone!), part });
            this.outwardIn |= 1 << parseZone(ability.zone!);
            continue;
          }
          const own = ability.zone !== undefined;
          if (ability.zone === 'graveyard') this.worksIn |= 1 << Zone.Graveyard;
          if (part.is === 'modifier') this.modifiers.push(part);
          else if (part.is === 'rule') (own ? this.ownRules : this.rules).push(part);
          else (own || part.ownEntry ? this.ownReplacers : this.replacers).push(part);
        }
        break;
      case 'additionalCost':
        if (ability.splice) {
          this.splice = { onto: loadFilter(ability.splice), cost: loadCost(ability.options[0]!) };
          break;
        }
        this.additional.push({
          repeats: ability.repeats === true,
          label: ability.label ?? 'additional',
          options: ability.options.map(loadCost),
          optional: ability.optional === true,
        });
        break;
      case 'alternativeCost': {
        const cost = loadCost(ability.cost);
        const zone = ability.zone === undefined ? null : parseZone(ability.zone);
        this.hasQuickWay ||= ability.flash === true;
        if (zone !== null) this.worksIn |= 1 << zone;
        this.alternativesIn |= 1 << (zone ?? Zone.Hand);
        const check = loadOptionalCondition(ability.if);
        this.alternatives.push({
          label: ability.label ?? cost.verb,
          cost,
          zone,
          check,
          definition: ability,
        });
        break;
      }
      case 'keyword':
        this.addKeyword(ability);
        break;
      case 'openingHand':
        this.openingHand = ability;
        break;
      case 'atMulligan':
        // Mulligans read it from the card.
        break;
      case 'companion':
        this.companion = loadCondition(ability.if);
        break;
      case 'anyNumberInDeck':
      case 'canBeCommander':
        break;
    }
  }

  /** The keywords that cannot be spelled out as other abilities. */
  private addKeyword(ability: Extract<Ability, { ability: 'keyword' }>): void {
    if (ability.keyword === 'toxic') this.toxic += ability.amount;
    if (ability.keyword === 'plot') this.plot = loadCost(ability.cost);
    if (ability.keyword === 'protection') this.protections.push(loadFilter(ability.filter));
    if (ability.keyword === 'hexproof from') this.hexproofFrom.push(loadFilter(ability.filter));
    if (ability.keyword === 'enchant') {
      this.enchant = loadFilter(ability.filter);
      // Any other change of a permanent is followed by state-based actions anyway.
      this.enchantReads =
        aspectsRead(ability.filter) &
        (Aspect.Tapped |
          Aspect.Combat |
          Aspect.Zones |
          Aspect.Life |
          Aspect.Timing |
          Aspect.History |
          Aspect.Step);
      this.spell = loadProgram(auraInstructions(ability.filter));
    }
  }
}

function simpleManaOf({ mana, sorcery, zone }: Activated): number {
  if (!mana?.isPlain || !mana.isConstant || sorcery || zone !== Zone.Battlefield) return 0;
  const { constant, only } = mana.production!;
  return only === null && constant!.length === 1 && constant![0]!.length === 1
    ? constant![0]![0]!
    : 0;
}

/** By the mask of their types. */
const TAP_ABILITIES: Activated[] = [];

function tapFor(types: number): Activated {
  const options = bitsOf(types).map((type) => [manaLetter(type)]);
  return (TAP_ABILITIES[types] ??= loadActivated({
    ability: 'activated',
    cost: { tap: true },
    effects: [{ effect: 'addMana', player: YOU, mana: { output: 'options', options, times: 1 } }],
  }));
}

const NO_INSTRUCTIONS: Instructions = { effects: [] };

function auraInstructions(filter: Filter): Instructions {
  return { targets: [{ ref: ENCHANT_REF, filter, min: 1, max: 1 }], effects: [] };
}

export function abilitiesOf(traits: Characteristics): AbilitySet {
  return (traits.text[LOADED] as AbilitySet | undefined) ?? load(traits.text);
}

function load(text: RulesText): AbilitySet {
  return (text[LOADED] = new AbilitySet(text.abilities));
}

export function extendText(traits: Characteristics, granted: readonly Ability[]): RulesText {
  if (granted.length === 0) return traits.text;
  const { extensions } = abilitiesOf(traits);
  let text = extensions.get(granted);
  if (text === undefined) {
    text = makeText([...traits.text.abilities, ...granted]);
    extensions.set(granted, text);
  }
  return text;
}

/** CR 714.2d. It is 0 for what is not a Saga. */
export function finalChapterOf(traits: Characteristics): number {
  return traits.subtypes.includes('Saga') ? abilitiesOf(traits).finalChapter : 0;
}

/** CR 113.6b: what a card does to other things from where it is. */
export function outwardParts({ base, zone }: GameObject): LoadedStatic[] {
  return abilitiesOf(base).outward.flatMap((one) => (one.zone === zone ? [one.part] : []));
}

/** Whether it is a permanent or an emblem, whose abilities all function (CR 113.6, 114.4). */
export function isInPlay(object: GameObject): boolean {
  return object.zone === Zone.Battlefield || hasFlag(object, Flag.Emblem);
}
