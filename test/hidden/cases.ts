/** Pairs of cards whose difference a careless game would show. */

export const WATCHER = [
  [15, 'Forest'],
  [15, 'Grizzly Bears'],
];

/**
 * The cards that the hiding seat has in both twins, the two that differ, and a card that it must
 * get to play for the case to prove anything.
 */
export const BUNDLED_CASES = {
  'two creatures that cannot be cast': [['Plains'], ['Craw Wurm', 'Hill Giant']],
  'an instant': [['Mountain'], ['Shock', 'Serra Angel']],
  'a land': [['Forest'], ['Swamp', 'Serra Angel']],
  'a Leyline': [['Forest'], ['Leyline of the Void', 'Serra Angel']],
  'the colours that the hand needs': [
    ['Forest', 'Island', 'Plains', 'Sol Ring'],
    ['Wind Drake', 'Youthful Knight'],
    'Sol Ring',
  ],
};

export const POOL_CASES = {
  'Port Town': [['Port Town'], ['Plains', 'Mountain'], 'Port Town'],
  'Arboreal Grazer': [['Arboreal Grazer', 'Forest'], ['Plains', 'Serra Angel'], 'Arboreal Grazer'],
  'Chrome Mox': [['Chrome Mox', 'Forest'], ['Plains', 'Serra Angel'], 'Chrome Mox'],
  'Aether Vial': [['Aether Vial', 'Forest'], ['Memnite', 'Serra Angel'], 'Aether Vial'],
  'a search': [['Forest', 'Worldly Tutor'], ['Serra Angel', 'Swamp'], 'Worldly Tutor'],
  'a look at the top cards': [
    ['Ancient Stirrings', 'Forest'],
    ['Memnite', 'Serra Angel'],
    'Ancient Stirrings',
  ],
  miracle: [['Plains'], ['Terminus', 'Serra Angel']],
  "a graveyard's order": [
    ['Faithless Looting', 'Mountain'],
    ['Shallow Grave', 'Serra Angel'],
    'Faithless Looting',
  ],
  flash: [['Forest'], ['Ambush Viper', 'Craw Wurm']],
  cycling: [['Forest'], ['Lonely Sandbar', 'Krosan Tusker']],
  ninjutsu: [
    ['Island', 'Ornithopter'],
    ['Ninja of the Deep Hours', 'Mahamoti Djinn'],
    'Ornithopter',
  ],
  splice: [['Lava Spike', 'Mountain'], ['Glacial Ray', 'Craw Wurm'], 'Lava Spike'],
  madness: [['Faithless Looting', 'Mountain'], ['Fiery Temper', 'Hill Giant'], 'Faithless Looting'],
  'a Spirit Guide': [
    ['Mountain', 'Raging Goblin'],
    ['Simian Spirit Guide', 'Serra Angel'],
    'Raging Goblin',
  ],
  'a free spell': [
    ['Air Elemental', 'Island'],
    ['Force of Will', 'Craw Wurm'],
  ],
  'morphs with other costs': [['Island'], ['Willbender', 'Krosan Cloudscraper'], 'Willbender'],
};
