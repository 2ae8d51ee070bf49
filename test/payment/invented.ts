/** A card for each common shape of mana ability, for a run that needs no card file. */

const LANDS = {
  'Sore Spring': '{T}: Add {C}.\n{T}: Add {W} or {U}. This land deals 1 damage to you.',
  'Deep Crypt': '{T}: Add {C}{C}. This land deals 2 damage to you.',
  'Toll Ford': '{T}, Pay 1 life: Add one mana of any color.',
  'Twin Gate': '{T}: Add {C}.\n{B/R}, {T}: Add {B}{B}, {B}{R}, or {R}{R}.',
  'Spark Hub': '{T}: Add {C}.\n{T}, Pay {E}: Add one mana of any color.',
  'Grim Spire': '{T}: Add {C}.\n{T}, Sacrifice a creature: Add {B}{B}.',
  'Beast Steps': '{T}: Add one mana of any color. Spend this mana only to cast a creature spell.',
  'Mother Grove': '{T}: Add {G} for each creature you control.',
  'Thin Seam':
    '{T}, Remove a mining counter from this land: Add one mana of any color. If there are no mining counters on this land, sacrifice it.',
  'Slow Vault': '{T}, Remove X storage counters from this land: Add X mana of any one color.',
};

const ARTIFACTS = {
  'Guild Seal': '{1}, {T}: Add {W}{U}.',
  'Color Wheel': '{2}: Add one mana of any color.',
  'Charged Lens': 'Remove a charge counter from this artifact: Add one mana of any color.',
  'Dry Blossom': '{T}, Sacrifice this artifact: Add one mana of any color.',
  'Scrap Furnace': 'Sacrifice an artifact: Add {C}{C}.',
  'Dance Drum': '{T}, Tap an untapped creature you control: Add one mana of any color.',
  'Kind Stone': '{T}: Add {G}{G}. You gain 2 life.',
  'Scholar Badge': 'Instant and sorcery spells you cast cost {1} less to cast.',
  'Toll Sphere': 'Spells cost {1} more to cast.',
};

const CREATURES = {
  'Glade Tender': '{T}: Add {G}.',
  'Circle Elder': 'Tap two untapped creatures you control: Add {G}{G}.',
  'Little Spawn': 'Sacrifice this creature: Add {C}.',
  'Ember Ghost': 'Exile this card from your hand: Add {R}.',
  'Page Burner': 'Discard a card: Add {B}.',
  'Daily Mystic': '{1}: Add one mana of any color. Activate only once each turn.',
};

const ENCHANTMENTS = {
  'Rich Soil':
    'Whenever a player taps a land for mana, that player adds one mana of any type that land produced.',
  'Forest Rite': 'Creatures you control have "{T}: Add one mana of any color."',
};

function cardsOf(texts, fields) {
  return Object.entries(texts).map(([name, oracle_text]) => ({ name, oracle_text, ...fields }));
}

export const INVENTED = [
  ...cardsOf(LANDS, { type_line: 'Land' }),
  ...cardsOf(ARTIFACTS, { type_line: 'Artifact', mana_cost: '{2}' }),
  ...cardsOf(CREATURES, {
    type_line: 'Creature — Elf',
    mana_cost: '{G}',
    power: '1',
    toughness: '1',
  }),
  ...cardsOf(ENCHANTMENTS, { type_line: 'Enchantment', mana_cost: '{2}{G}' }),
];
