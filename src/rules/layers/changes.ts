/** What each kind of change does to an object's characteristics. */
import type { Ability, Change } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { NO_PLAYER, type ObjectId } from '../../model/ids.ts';
import { BASIC_LAND_TYPES, setOfSubtype, type SubtypeSet } from '../../model/subtypes.ts';
import { CARD_TYPES, COLORS, FLAG_KEYWORDS, isOneOf, SUPERTYPES } from '../../model/words.ts';
import {
  copyTraits,
  creatureTypesOf,
  intrinsicAbilities,
  Keyword,
  keywordName,
  makeMask,
  makeText,
  NO_TEXT,
  splitAbilities,
  Type,
  type Characteristics,
  type RulesText,
  type Traits,
} from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, NONE } from '../../state/lists.ts';
import { blankFace, makeCharacteristics } from '../../state/printing.ts';
import type { Measured } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { extendText } from '../abilities/ability-set.ts';
import { onceEachTurn } from '../abilities/borrowed.ts';
import { spellOut } from '../keywords/spell-out.ts';
import { memoize } from '../memo.ts';
import { loadAmount, loadCount, loadInspected } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { inspect } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { loadAbout, loadGrantedChoice, specialiser } from './grants.ts';
import { Layer } from './layer.ts';
import { merged } from './merged.ts';

export interface LoadedChange {
  readonly layer: Layer;
  /** Reads what the change needs. It is kept apart so that it can be fixed once (CR 611.2d). */
  readonly measure: (game: Rules, frame: Frame) => Measured;
  /** Whether `measure` depends on the object that is being changed. */
  readonly perObject: boolean;
  readonly apply: (traits: Traits, measured: Measured) => void;
  readonly grants: readonly Ability[];
  /** Whether it can take abilities away. */
  readonly strips: boolean;
  /** CR 113.11: the keywords that it keeps an object from having. */
  readonly bars: readonly string[];
}

type ChangeBehaviour = Pick<LoadedChange, 'layer' | 'apply'> & Partial<LoadedChange>;
type NewSize = readonly [number | null, number | null];

export function loadChange(change: Change, defining = false): LoadedChange {
  const behaviour = behaviourOf(change);
  const sizes = change.change === 'base' || change.change === 'boost';
  return {
    layer: defining && change.change === 'base' ? Layer.Define : behaviour.layer,
    measure: behaviour.measure ?? (() => null),
    perObject: sizes && contains(change, (node) => node.select === 'candidate'),
    apply: behaviour.apply,
    grants: behaviour.grants ?? NONE,
    strips: behaviour.strips ?? false,
    bars: behaviour.bars ?? NONE,
  };
}

/** CR 707.2. */
export function copiableValues(traits: Characteristics): Characteristics {
  return traits.copiable ?? traits;
}

/** CR 202.3b: a back face has its front's mana value, but a copy of it has none. */
function copyOf(original: Characteristics): Traits {
  const copy = copyTraits(original);
  if (copy.cost === null) copy.manaValue = 0;
  return copy;
}

/** CR 707.9: the exceptions become part of the copiable values. */
export function copyWith(
  game: Rules,
  frame: Frame,
  original: Characteristics,
  except: readonly LoadedChange[],
): Characteristics {
  const copy = copyOf(original);
  if (copy.halves !== null)
    copy.halves = copy.halves.map((half) => copyWith(game, frame, half, except));
  for (const change of except) change.apply(copy, change.measure(game, frame));
  if (copy.keywords & ~original.keywords & Keyword.Changeling)
    copy.allCreatureTypes = allows(copy, 'creature');
  // CR 707.9d: an ability that defines what an exception sets is not copied.
  if (!copy.allCreatureTypes) copy.keywords &= ~Keyword.Changeling;
  if (copy.colors !== 0) copy.keywords &= ~Keyword.Devoid;
  if (copy.text.defining && except.some(({ layer }) => layer === Layer.Base)) {
    copy.text = makeText(
      copy.text.abilities.filter((one) => one.ability !== 'static' || !one.defining),
    );
  }
  return copy;
}

const SET_TYPES: Record<SubtypeSet, number> = {
  artifact: Type.Artifact,
  enchantment: Type.Enchantment,
  land: Type.Land,
  planeswalker: Type.Planeswalker,
  battle: Type.Battle,
  spell: Type.Instant | Type.Sorcery,
  creature: Type.Creature | Type.Kindred,
};

/** CR 205.3d: an object has only subtypes that go with its card types. */
function allows(traits: Characteristics, set: SubtypeSet | undefined): boolean {
  return set !== undefined && (traits.types & SET_TYPES[set]) !== 0;
}

function removeSubtypes(traits: Traits, set: SubtypeSet): void {
  traits.subtypes = traits.subtypes.filter((subtype) => setOfSubtype(subtype) !== set);
  if (set === 'creature') traits.allCreatureTypes = false;
}

function subtypeAdder(subtypes: readonly string[]): (traits: Traits) => void {
  const additions = subtypes.map((subtype) => ({
    subtype,
    set: setOfSubtype(subtype),
    abilities: intrinsicAbilities([subtype]),
  }));
  return (traits) => {
    for (const { subtype, set, abilities } of additions) {
      if (traits.subtypes.includes(subtype) || !allows(traits, set)) continue;
      traits.subtypes = appended(traits.subtypes, subtype);
      traits.text = extendText(traits, abilities);
    }
  };
}

function behaviourOf(change: Change): ChangeBehaviour {
  switch (change.change) {
    case 'copy': {
      const { select } = loadSelector(change.of);
      const except = (change.except ?? []).map((one) => loadChange(one));
      return {
        layer: Layer.Copy,
        strips: true,
        measure(game, frame) {
          const [id] = select(game, frame);
          const original = id === undefined ? undefined : inspect(game, frame, id as ObjectId);
          if (original === undefined) return null;
          return copyWith(game, frame, copiableValues(game.traits(original)), except);
        },
        apply(traits, copied) {
          if (copied !== null) Object.assign(traits, copied, { copiable: copied });
        },
      };
    }
    case 'control': {
      const players = loadPlayers(change.player);
      const measure = (game: Rules, frame: Frame): number => players(game, frame)[0] ?? NO_PLAYER;
      // Control is no characteristic, so the pass through the layers applies it itself.
      return { layer: Layer.Control, measure, apply: () => undefined };
    }
    case 'addTypes': {
      const supertypes = makeMask(SUPERTYPES, change.supertypes ?? []);
      const types = makeMask(CARD_TYPES, change.types ?? []);
      const addSubtypes = subtypeAdder(change.subtypes ?? []);
      return {
        layer: Layer.Type,
        apply(traits) {
          traits.supertypes |= supertypes;
          traits.types |= types;
          addSubtypes(traits);
        },
      };
    }
    case 'setTypes': {
      const types = makeMask(CARD_TYPES, change.types);
      return {
        layer: Layer.Type,
        apply(traits) {
          setTypes(traits, types | (traits.types & (Type.Instant | Type.Sorcery)));
        },
      };
    }
    case 'removeTypes': {
      const supertypes = makeMask(SUPERTYPES, change.supertypes ?? []);
      const types = makeMask(CARD_TYPES, change.types ?? []);
      return {
        layer: Layer.Type,
        apply(traits) {
          traits.supertypes &= ~supertypes;
          setTypes(traits, traits.types & ~types);
        },
      };
    }
    case 'chosenSubtype': {
      const changes = new Map<string, ChangeBehaviour>();
      return {
        layer: Layer.Type,
        strips: !change.keeps,
        measure: (_, frame) => frame.chosenType,
        apply(traits, chosen) {
          if (typeof chosen !== 'string' || chosen === '') return;
          if (!changes.has(chosen))
            changes.set(
              chosen,
              behaviourOf({
                change: change.keeps ? 'addTypes' : 'setSubtypes',
                subtypes: [chosen],
              }),
            );
          changes.get(chosen)!.apply(traits, null);
        },
      };
    }
    // CR 612.8. Nothing else in the vocabulary changes text, so it need not have a layer to itself.
    case 'loyalty':
      return {
        layer: Layer.Copy,
        measure: loadCount(change.amount),
        apply: (traits, loyalty) => void (traits.loyalty = loyalty as number),
      };
    case 'name':
      return {
        layer: Layer.Type,
        apply(traits) {
          traits.name = change.name;
        },
      };
    case 'textBox':
      return {
        layer: Layer.Text,
        strips: true,
        apply(traits, box) {
          if (box !== null) takeTextBox(traits, box as Characteristics);
        },
      };
    case 'merge':
      return {
        layer: Layer.Copy,
        apply(traits, component) {
          const [own, other] = [copiableValues(traits), component as Characteristics];
          const whole = change.onTop ? merged(other, own) : merged(own, other);
          Object.assign(traits, whole, { copiable: whole, link: traits.link });
        },
      };
    case 'flip': {
      const {
        name,
        supertypes,
        types,
        subtypes,
        allCreatureTypes,
        power,
        toughness,
        keywords,
        text,
      } = makeCharacteristics(change.face!);
      const half = {
        name,
        supertypes,
        types,
        subtypes,
        allCreatureTypes,
        power,
        toughness,
        keywords,
        text,
      };
      // CR 710.1c, 707.2: its colour and cost stay, and a copy of it is not flipped.
      return { layer: Layer.Copy, apply: (traits) => void Object.assign(traits, half) };
    }
    case 'noManaCost':
      return {
        layer: Layer.Copy,
        apply(traits) {
          traits.cost = null;
          traits.manaValue = 0;
        },
      };
    case 'setSubtypes': {
      const sets = change.subtypes.map((subtype) => setOfSubtype(subtype));
      const strips = change.subtypes.some((subtype) => BASIC_LAND_TYPES.includes(subtype));
      const addSubtypes = subtypeAdder(change.subtypes);
      return {
        layer: Layer.Type,
        strips,
        apply(traits) {
          for (const set of sets) removeSubtypes(traits, set);
          // CR 305.7: a basic land type takes the place of the land's rules text.
          if (strips && allows(traits, 'land')) loseAllAbilities(traits);
          addSubtypes(traits);
        },
      };
    }
    case 'noLandTypes':
      return {
        layer: Layer.Type,
        apply: (traits) => {
          removeSubtypes(traits, 'land');
        },
      };
    case 'creatureTypesOf': {
      const models = loadInspected(change.of);
      return {
        layer: Layer.Type,
        measure: (game, frame) => models(game, frame).map((one) => game.traits(one))[0] ?? null,
        apply(traits, model) {
          if (model === null) return;
          removeSubtypes(traits, 'creature');
          subtypeAdder(creatureTypesOf(model as Characteristics))(traits);
          traits.allCreatureTypes =
            (model as Characteristics).allCreatureTypes && allows(traits, 'creature');
        },
      };
    }
    case 'creatureTypes':
      return {
        layer: Layer.Type,
        apply(traits) {
          if (change.to === 'none') removeSubtypes(traits, 'creature');
          else traits.allCreatureTypes = allows(traits, 'creature');
        },
      };
    case 'setColors': {
      const fixed = change.colors === 'chosen' ? null : makeMask(COLORS, change.colors);
      return {
        layer: Layer.Color,
        measure: (_, frame) => fixed ?? (frame.chosenColor || null),
        apply(traits, colors) {
          if (colors !== null)
            traits.colors = (change.keeps ? traits.colors : 0) | (colors as number);
        },
      };
    }
    case 'gain': {
      const [keywords, grants] = splitAbilities(change.abilities);
      const choiceOf = loadGrantedChoice(grants);
      const specialised = specialiser(grants);
      return {
        layer: Layer.Ability,
        grants,
        measure: change.about ? loadAbout(change.about) : (_, frame) => choiceOf?.(frame) ?? null,
        apply(traits, choice) {
          traits.keywords |= keywords;
          traits.text = extendText(
            traits,
            choice === null ? grants : specialised(choice as string),
          );
        },
      };
    }
    case 'borrow': {
      const lenders = loadInspected(change.from);
      return {
        layer: Layer.Ability,
        apply: gainText,
        measure: (game, frame) =>
          withAbilities(
            lenders(game, frame).flatMap((one, lender) => {
              const { text } = one.zone === Zone.Battlefield ? game.traits(one) : one.base;
              if (change.keyword === undefined)
                return [
                  change.oncePerTurn ? onceEachTurn(activatedOf(text), lender) : activatedOf(text),
                ];
              return text.abilities
                .filter((ability) => keywordName(ability) === change.keyword)
                .map((ability) => alone(ability));
            }),
          ),
      };
    }
    case 'keepAbility':
      return {
        layer: Layer.Ability,
        apply: gainText,
        measure({ context }) {
          const own = context.resolution?.ability;
          const ability = (own?.ability === 'triggered' && own.origin) || own;
          return withAbilities(ability ? [alone(ability)] : NONE);
        },
      };
    case 'lose': {
      if (change.keywords === 'all') {
        return { layer: Layer.Ability, strips: true, apply: loseAllAbilities };
      }
      // CR 702.11e.
      const names = change.keywords.includes('hexproof')
        ? [...change.keywords, 'hexproof from']
        : change.keywords;
      const flags = names.filter((name) => isOneOf(FLAG_KEYWORDS, name));
      const keywords = makeMask(FLAG_KEYWORDS, flags);
      const isKept = (ability: Ability): boolean =>
        !names.includes(
          keywordName(ability)?.replace(/.*walk$/, (walk) =>
            names.includes(walk) ? walk : 'landwalk',
          ) ?? '',
        );
      const reduced = memoize(({ abilities }: RulesText) => makeText(abilities.filter(isKept)));
      return {
        layer: Layer.Ability,
        bars: change.barred ? names : NONE,
        apply(traits) {
          traits.keywords &= ~keywords;
          if (flags.length < names.length) traits.text = reduced(traits.text);
        },
      };
    }
    case 'base':
    case 'boost': {
      const power = change.power === undefined ? () => null : loadAmount(change.power);
      const toughness = change.toughness === undefined ? () => null : loadAmount(change.toughness);
      const measure = (game: Rules, frame: Frame): NewSize => [
        power(game, frame),
        toughness(game, frame),
      ];
      return change.change === 'base'
        ? { layer: Layer.Base, measure, apply: setSize }
        : { layer: Layer.Boost, measure, apply: addSize };
    }
    case 'switch':
      return {
        layer: Layer.Switch,
        apply(traits) {
          [traits.power, traits.toughness] = [traits.toughness, traits.power];
        },
      };
  }
}

const activatedOf = memoize(({ abilities }: RulesText) => abilities.filter(isActivated));
const alone = memoize((ability: Ability) => [ability]);
const BLANK = makeCharacteristics(blankFace(''));

function isActivated(ability: Ability): boolean {
  if (ability.ability !== 'keyword') return ability.ability === 'activated';
  const parts = ability.keyword === 'defined' ? ability.means : spellOut(ability, 0);
  return parts.length > 0 && parts.every((part) => part.ability === 'activated');
}

/** Characteristics that stand for nothing but these abilities. Equal lists share one text. */
function withAbilities(lists: readonly (readonly Ability[])[]): Characteristics {
  const holder = copyTraits(BLANK);
  for (const list of lists) holder.text = extendText(holder, list);
  return holder;
}

function gainText(traits: Traits, holder: Measured): void {
  traits.text = extendText(traits, (holder as Characteristics).text.abilities);
}

/** CR 205.1a: the subtypes go with their card types. */
function setTypes(traits: Traits, types: number): void {
  traits.types = types;
  const lost = intrinsicAbilities(allows(traits, 'land') ? [] : traits.subtypes);
  if (lost.length > 0)
    traits.text = makeText(traits.text.abilities.filter((one) => !lost.includes(one)));
  traits.subtypes = traits.subtypes.filter((one) => allows(traits, setOfSubtype(one)));
  traits.allCreatureTypes &&= allows(traits, 'creature');
}

function loseAllAbilities(traits: Traits): void {
  traits.keywords = 0;
  traits.text = NO_TEXT;
}

function setSize(traits: Traits, size: Measured): void {
  traits.power = (size as NewSize)[0] ?? traits.power;
  traits.toughness = (size as NewSize)[1] ?? traits.toughness;
}

function addSize(traits: Traits, size: Measured): void {
  traits.power += (size as NewSize)[0] ?? 0;
  traits.toughness += (size as NewSize)[1] ?? 0;
}

/** CR 612.5. The abilities of basic land types are not in the text box (CR 305.6). */
export function takeTextBox(traits: Traits, box: Characteristics): void {
  const intrinsic = intrinsicAbilities(box.subtypes);
  traits.keywords = box.keywords;
  traits.text = makeText([
    ...box.text.abilities.filter((one) => !intrinsic.includes(one)),
    ...intrinsicAbilities(traits.subtypes),
  ]);
  traits.allCreatureTypes = (box.keywords & Keyword.Changeling) !== 0;
  if (box.keywords & Keyword.Devoid) traits.colors = 0;
}
