/** Positions that ask much of the layout. */
export const CROWDED = {
  setup: {
    turn: 17,
    A: {
      life: 11,
      hand: ['Lightning Bolt', 'Giant Growth', 'Counterspell', 'Eclipsed Elf', 'Forest', 'Shock'],
      graveyard: ['Murder', 'Wind Drake', 'Llanowar Elves'],
      battlefield: [
        '4 Forest',
        '2 Island',
        { card: 'Mountain', count: 3 },
        { card: 'Steam Vents', tapped: true },
        'Temple Garden',
        'Glorious Anthem',
        'Springleaf Drum',
        { card: 'Ajani, Outland Chaperone', counters: { loyalty: 4 } },
        'Serra Angel',
        { card: 'Holy Strength', attachedTo: 'Serra Angel' },
        { card: 'Bark of Doran', attachedTo: 'Serra Angel' },
        { card: 'Colossal Dreadmaw', counters: { '-1/-1': 2 }, damage: 1 },
        { card: 'Kinscaer Sentry', counters: { '+1/+1': 1 } },
        { card: 'Great Forest Druid', tapped: true },
        { card: 'Savannah Lions', token: true, count: 3 },
        { card: 'Safewright Cavalry', sick: true },
      ],
    },
    B: {
      life: 7,
      hand: ['Murder', 'Unsummon', 'Counterspell'],
      graveyard: ['Divination', 'Shock'],
      exile: ['Craw Wurm'],
      battlefield: [
        { card: 'Swamp', count: 3, tapped: true },
        '3 Swamp',
        '4 Island',
        'Blood Crypt',
        'Boggart Mischief',
        'Air Elemental',
        'Giant Spider',
        'Wall of Stone',
        { card: 'Boggart Brute', tapped: true },
        'Child of Night',
        'Silvergill Mentor',
        { card: 'Hill Giant', counters: { '-1/-1': 1 } },
        { card: 'Spiral into Solitude', attachedTo: 'Hill Giant' },
        'Ornithopter',
      ],
    },
  },
};

const LANDS = ['4 Forest', '3 Mountain', '2 Island', 'Steam Vents', 'Temple Garden'];
const ATTACKERS = [
  'Serra Angel',
  'Colossal Dreadmaw',
  'Craw Wurm',
  'Hill Giant',
  'Air Elemental',
  'Giant Spider',
  'Boggart Brute',
  'Wind Drake',
  'Raging Goblin',
];

/** Nine cards and eight tokens attack, with 31 and 16 power. */
export const SWARM = {
  turns: 2,
  setup: {
    turn: 30,
    active: 'C',
    step: 'declareAttackers',
    A: { life: 40, hand: ['Shock'], battlefield: [...LANDS, 'Wall of Stone', 'Grizzly Bears'] },
    B: { battlefield: [...LANDS, 'Child of Night', 'Ornithopter', 'Silvergill Mentor'] },
    C: {
      battlefield: [
        ...LANDS,
        ...ATTACKERS.map((card) => ({ card, attacking: 'A', tapped: card !== 'Serra Angel' })),
        { card: 'Savannah Lions', token: true, count: 8, attacking: 'A', tapped: true },
      ],
    },
    D: { battlefield: [...LANDS, 'Llanowar Elves', 'Kinscaer Sentry'] },
  },
};
