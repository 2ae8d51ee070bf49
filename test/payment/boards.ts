/** Draws boards of mana sources, and subjects to pay for on them. */
import { LETTERS } from './mana.ts';
import { EXTRA_COSTS, HELPERS } from './subject.ts';

const MANA_ABILITY = /^[^":]*: [^"]*\b[Aa]dd\b[^"]*(\{|mana)/;

/** A family is drawn first, then a shape of ability in it, then a card: rare shapes come up. */
const SOURCES = {
  plain: /^\{T\}: Add [^.]*\.$/,
  filter: /^[^:]*\{[^TE][^:]*:/,
  'repeatable filter': /^(\{[^TE}]+\})+:/,
  'sacrifices itself': /^[^:]*Sacrifice (this|~)/,
  'sacrifices another': /^[^:]*Sacrifice (?!this|~)/,
  counters: /^[^:]*counter/,
  energy: /^[^:]*\{E\}/,
  life: /life|damage/,
  'taps another': /^[^:]*Tap /,
  'uses cards': /^[^:]*(Discard|Exile|Return|Forage|Collect)|hand/,
  'variable amount': /: .*(for each|\bX\b|amount of|among|could produce|instead)/,
  restricted: /[Ss]pend this mana|can't be spent/,
  conditional: /Activate (only|no more)|Exhaust/,
  'side effect': /Add [^.]*\. (?!Spend|Activate)/,
  'several mana': /Add (\{.\}\{.\}|two|three|four|five|six)/,
  untaps: /\{Q\}|[Uu]ntap\b|Exert/,
  any: /./,
};

const MODIFIERS = {
  'reacts to mana': /for mana|mana abilit|[Ss]pend mana|produces/,
  'grants mana abilities': /ha(s|ve) "[^"]*\bAdd\b|^\w*\s?[Ll]ands? .*\b(is|are) /,
  'changes costs': /[Ss]pells .*cost \{\d\} (more|less) to cast/,
};

/** What the costs and conditions of sources ask for. */
export const FODDER = [
  { name: 'Spare Shifter', type_line: 'Creature — Shapeshifter', oracle_text: 'Changeling' },
  { name: 'Spare Legend', type_line: 'Legendary Creature — Elf Druid', mana_cost: '{1}{U}{B}' },
  { name: 'Spare Golem', type_line: 'Artifact Creature — Golem', oracle_text: 'Defender' },
]
  .map((card) => ({ mana_cost: '{1}{G}', power: '4', toughness: '2', ...card }))
  .concat({ name: 'Spare Ration', type_line: 'Artifact — Food Clue', mana_cost: '{2}' });

export const SNOW_LAND = { name: 'Frozen Wood', type_line: 'Snow Land — Forest' };

const BASICS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];
const SPARE_CARDS = ['Forest', ...FODDER.map(({ name }) => name)];
const DRAWS = 200;

function shapeOf(line) {
  return line.replace(/\{[WUBRG](\/[WUBRG])?\}/g, '{M}').replace(/this \w+|~/g, 'it');
}

/** Each family as a list of shapes, and each shape as a list of cards. */
function shapesByFamily(families, lines) {
  const all = Object.values(families).map((pattern) => {
    const shapes = new Map();
    for (const { line, card } of lines.filter(({ line }) => pattern.test(line))) {
      const shape = shapeOf(line);
      if (!shapes.has(shape)) shapes.set(shape, []);
      shapes.get(shape).push(card);
    }
    return [...shapes.values()];
  });
  return all.filter((shapes) => shapes.length > 0);
}

export class Boards {
  constructor(catalogue) {
    this.catalogue = catalogue;
    const lines = catalogue.cards
      .filter(({ typeLine }) => /Land|Creature|Artifact|Enchantment/.test(typeLine))
      .flatMap((card) => card.text.split('\n').map((line) => ({ line, card })));
    const abilities = lines.filter(({ line }) => line.includes(':') && MANA_ABILITY.test(line));
    this.sources = shapesByFamily(SOURCES, abilities);
    this.modifiers = shapesByFamily(MODIFIERS, lines);
  }

  #drawCard(dice, families) {
    for (let draws = 0; draws < DRAWS; draws++) {
      const card = dice.pick(dice.pick(dice.pick(families)));
      if (this.catalogue.isSupported(card.name)) return card;
    }
    throw new Error('The catalogue has too few supported cards');
  }

  /** A scenario's `setup`. */
  drawSetup(dice) {
    const floating = dice.chance(30) ? dice.between(1, 3) : 0;
    const A = {
      life: dice.chance(60) ? dice.between(1, 6) : 20,
      counters: { energy: dice.below(4) },
      mana: dice.several(floating, () => `{${dice.pick('WUBRGC')}}`).join(''),
      battlefield: [],
      hand: dice.several(dice.below(3), () => dice.pick(SPARE_CARDS)),
      graveyard: dice.several(dice.below(4), () => dice.pick(SPARE_CARDS)),
    };
    const B = { battlefield: [{ card: dice.pick(BASICS) }] };
    let card;
    for (let sources = dice.between(3, 7); sources > 0; sources--) {
      if (dice.chance(22)) {
        A.battlefield.push({ card: dice.chance(20) ? SNOW_LAND.name : dice.pick(BASICS) });
        continue;
      }
      // Two of a kind compete for the same things.
      const isRepeated = card && !card.typeLine.includes('Legendary') && dice.chance(15);
      if (!isRepeated) card = this.#drawCard(dice, this.sources);
      const zone = /this \w+ from your (hand|graveyard):/.exec(card.text)?.[1];
      if (zone) A[zone].push(card.name);
      else A.battlefield.push(drawPermanent(dice, card));
    }
    for (let count = dice.below(3); count > 0; count--) {
      const { name } = dice.pick(FODDER);
      A.battlefield.push({ card: name, ...(dice.chance(30) && { token: true }) });
    }
    if (dice.chance(40)) this.#addModifier(dice, A, B);
    return { A, B };
  }

  #addModifier(dice, A, B) {
    const card = this.#drawCard(dice, this.modifiers);
    const entry = drawPermanent(dice, card);
    if (!card.typeLine.includes('Aura')) {
      (dice.chance(20) ? B : A).battlefield.push(entry);
      return;
    }
    const host = /Enchant (land|Forest)/.test(card.text) ? 'Forest' : FODDER[0].name;
    A.battlefield.push({ card: host }, { ...entry, attachedTo: host });
  }

  textsOn(setup) {
    const { battlefield = [], hand = [], graveyard = [] } = setup.A;
    const entries = [...battlefield, ...hand, ...graveyard, ...(setup.B?.battlefield ?? [])];
    return entries.map((entry) => this.catalogue.textOf(entry.card ?? entry)).join('\n');
  }

  /** Its `mana` lacks the generic part, which the caller sets to what is just payable. */
  drawSubject(dice, setup) {
    const letters = Object.values(LETTERS);
    const text = this.textsOn(setup);
    const atHand = letters.filter(
      (letter, index) =>
        text.includes(`{${letter}}`) ||
        text.includes('any') ||
        setup.A.battlefield.some(({ card }) => card === BASICS[index]),
    );
    const color = () => dice.pick(atHand.length > 0 && dice.chance(90) ? atHand : letters);
    const symbols = dice.several(dice.below(5), () => `{${drawSymbol(dice, color())}}`);
    const mana = (dice.chance(12) ? '{X}' : '') + symbols.join('');
    const extra = dice.chance(40) ? dice.pick(Object.keys(EXTRA_COSTS)) : undefined;
    if (dice.chance(25)) {
      const typeLine = dice.pick(['Artifact', 'Land', 'Creature — Elf']);
      const ownManaAbility = dice.pick(OWN_MANA_ABILITIES);
      return {
        typeLine,
        mana,
        extra,
        ownManaAbility,
        taps: dice.chance(70),
        sick: dice.chance(10),
      };
    }
    const helper = dice.chance(30) ? dice.pick(Object.keys(HELPERS)) : undefined;
    // Whether delve can take the card that another part of the cost moves is not judged here.
    const movesCard = /^(sacrifice|discard|exile)/.test(extra ?? '');
    const typeLine = dice.pick(SPELL_TYPES);
    return { typeLine, mana, helper, extra: helper === 'Delve' && movesCard ? undefined : extra };
  }
}

const OWN_MANA_ABILITIES = [
  '{T}: Add {C}.',
  '{T}: Add one mana of any color.',
  '{1}, {T}: Add {R}{G}.',
  'Sacrifice this permanent: Add {B}{B}.',
];

const SPELL_TYPES = [
  'Instant',
  'Sorcery',
  'Artifact',
  'Enchantment',
  'Creature — Elf Elemental',
  'Legendary Artifact Creature — Dragon',
];

function drawSymbol(dice, color) {
  if (dice.chance(60)) return color;
  const colors = 'WUBRG';
  const hybrid = `${color}/${colors[(colors.indexOf(color) + dice.between(1, 2)) % colors.length]}`;
  return dice.pick([
    hybrid,
    hybrid,
    `2/${color}`,
    `${color}/P`,
    `${color}/P`,
    `${hybrid}/P`,
    'C',
    'S',
  ]);
}

function drawPermanent(dice, { name, typeLine, text }) {
  const entry = { card: name };
  if (dice.chance(6)) entry.tapped = true;
  if (typeLine.includes('Creature') && dice.chance(20)) entry.sick = true;
  const kinds = [...text.matchAll(/(\S+) counters? (?:from|on) (?:this|~|it)/g)];
  if (kinds.length > 0) entry.counters = { [dice.pick(kinds)[1]]: dice.below(4) };
  return entry;
}
