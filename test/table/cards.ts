/** Invented cards for the questions that no bundled card asks. */
function card(name, mana_cost, type_line, oracle_text, rest = {}) {
  return { name, mana_cost, type_line, oracle_text, ...rest };
}

export function trial(cost, text) {
  return card('Trial', cost, 'Sorcery', text);
}

export const SIGNET = card('Seal Ring', '{2}', 'Artifact', '{1}, {T}: Add {R}{W}.');
export const PRISM = card('Glass Bead', '{1}', 'Artifact', '{1}: Add one mana of any color.');
export const GUIDE = card(
  'Ash Spirit',
  '{5}{B}',
  'Creature — Spirit',
  'Exile this card from your hand: Add {R}.',
  { power: '2', toughness: '2' },
);
export const LEYLINE = card(
  'Old Road',
  '{2}{W}{W}',
  'Enchantment',
  'If this card is in your opening hand, you may begin the game with it on the battlefield.\nYou have hexproof.',
);
export const NAMER = card(
  'Name Tag',
  '{0}',
  'Artifact',
  'As this artifact enters, choose a card name.',
);
export const ARCANE = card(
  'Cinder',
  '{R}',
  'Sorcery — Arcane',
  'Cinder deals 3 damage to target player.',
);
export const SPLICER = card(
  'Mend',
  '{5}{W}',
  'Instant — Arcane',
  'You gain 2 life.\nSplice onto Arcane {R}',
);

export const BURY =
  'Look at the top two cards of your library. Put them on the bottom of your library in a random order.';
