/** The subtypes of CR 205.3, by the set that each belongs to. */

function list(text: string): readonly string[] {
  return text.split(',').map((name) => name.trim());
}

/** CR 205.3g. */
const ARTIFACT_TYPES = list(`
  Attraction, Blood, Bobblehead, Book, Clue, Contraption, Equipment, Food, Fortification, Gold,
  Incubator, Infinity, Junk, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure,
  Vehicle, Vibranium
`);

/** CR 205.3h. */
const ENCHANTMENT_TYPES = list(`
  Aura, Background, Cartouche, Case, Class, Curse, Plan, Role, Room, Rune, Saga, Shard, Shrine
`);

/** CR 205.3i. */
const LAND_TYPES = list(`
  Cave, Desert, Forest, Gate, Island, Lair, Locus, Mine, Mountain, Plains, Planet, Power-Plant,
  Sphere, Swamp, Tower, Town, Urza's
`);

/** CR 205.3j. */
const PLANESWALKER_TYPES = list(`
  Ajani, Aminatou, Angrath, Arlinn, Ashiok, Bahamut, Basri, Bolas, Calix, Chandra, Comet, Dack,
  Dakkon, Daretti, Davriel, Dellian, Dihada, Domri, Dovin, Ellywick, Elminster, Elspeth, Estrid,
  Freyalise, Garruk, Gideon, Grist, Guff, Huatli, Jace, Jared, Jaya, Jeska, Kaito, Karn,
  Kasmina, Kaya, Kiora, Koth, Liliana, Lolth, Lukka, Minsc, Mordenkainen, Nahiri, Narset, Niko,
  Nissa, Nixilis, Oko, Quintorius, Ral, Rowan, Saheeli, Samut, Sarkhan, Serra, Sivitri, Sorin,
  Szat, Tamiyo, Tasha, Teferi, Teyo, Tezzeret, Tibalt, Tyvar, Ugin, Urza, Venser, Vivien,
  Vraska, Vronos, Will, Windgrace, Wrenn, Xenagos, Yanggu, Yanling, Zariel
`);

/** CR 205.3k. */
const SPELL_TYPES = list(`
  Adventure, Arcane, Lesson, Omen, Trap
`);

/** CR 205.3m. */
export const CREATURE_TYPES = list(`
  Advisor, Aetherborn, Alien, Ally, Angel, Antelope, Ape, Archer, Archon, Armadillo, Army,
  Artificer, Assassin, Assembly-Worker, Astartes, Atog, Aurochs, Avatar, Azra, Badger, Balloon,
  Barbarian, Bard, Basilisk, Bat, Bear, Beast, Beaver, Beeble, Beholder, Berserker, Bird, Bison,
  Blinkmoth, Boar, Bringer, Brushwagg, C'tan, Camarid, Camel, Capybara, Caribou, Carrier, Cat,
  Centaur, Child, Chimera, Citizen, Cleric, Clown, Cockatrice, Construct, Coward, Coyote, Crab,
  Crocodile, Custodes, Cyberman, Cyclops, Dalek, Dauthi, Demigod, Demon, Deserter, Detective,
  Devil, Dinosaur, Djinn, Doctor, Dog, Dragon, Drake, Dreadnought, Drix, Drone, Druid, Dryad,
  Dwarf, Echidna, Efreet, Egg, Elder, Eldrazi, Elemental, Elephant, Elf, Elk, Employee, Eternal,
  Eye, Faerie, Ferret, Fish, Flagbearer, Fox, Fractal, Frog, Fungus, Gamer, Gamma, Gargoyle,
  Germ, Giant, Giraffe, Gith, Glimmer, Gnoll, Gnome, Goat, Goblin, God, Golem, Gorgon,
  Graveborn, Gremlin, Griffin, Guest, Hag, Halfling, Hamster, Harpy, Hedgehog, Hellion, Hero,
  Hippo, Hippogriff, Homarid, Homunculus, Horror, Horse, Human, Hydra, Hyena, Illusion, Imp,
  Incarnation, Inhuman, Inkling, Inquisitor, Insect, Jackal, Jellyfish, Juggernaut, Kangaroo,
  Kavu, Kirin, Kithkin, Knight, Kobold, Kor, Kraken, Kree, Lamia, Lammasu, Leech, Lemur,
  Leviathan, Lhurgoyf, Licid, Lizard, Llama, Lobster, Manticore, Masticore, Mercenary, Merfolk,
  Metathran, Minion, Minotaur, Mite, Mole, Monger, Mongoose, Monk, Monkey, Moogle, Moonfolk,
  Mount, Mouse, Mutant, Myr, Mystic, Nautilus, Necron, Nephilim, Nightmare, Nightstalker, Ninja,
  Noble, Noggle, Nomad, Nymph, Octopus, Ogre, Ooze, Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster,
  Pangolin, Peasant, Pegasus, Pentavite, Performer, Pest, Phelddagrif, Phoenix, Phyrexian,
  Pilot, Pincher, Pirate, Plant, Platypus, Porcupine, Possum, Praetor, Primarch, Prism,
  Processor, Qu, Rabbit, Raccoon, Ranger, Rat, Rebel, Reflection, Rhino, Rigger, Robot, Rogue,
  Sable, Salamander, Samurai, Sand, Saproling, Satyr, Scarecrow, Scientist, Scion, Scorpion,
  Scout, Sculpture, Seal, Serf, Serpent, Servo, Shade, Shaman, Shapeshifter, Shark, Sheep,
  Shi'ar, Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail, Snake, Soldier,
  Soltari, Sorcerer, Spawn, Specter, Spellshaper, Sphinx, Spider, Spike, Spirit, Splinter,
  Sponge, Spy, Squid, Squirrel, Starfish, Surrakar, Survivor, Symbiote, Synth, Tentacle,
  Tetravite, Thalakos, Thopter, Thrull, Tiefling, Time Lord, Toy, Treefolk, Trilobite,
  Triskelavite, Troll, Turtle, Tyranid, Unicorn, Utrom, Vampire, Varmint, Vedalken, Villain,
  Volver, Wall, Walrus, Warlock, Warrior, Weasel, Weird, Werewolf, Whale, Wizard, Wolf,
  Wolverine, Wombat, Worm, Wraith, Wurm, Yeti, Zombie, Zubera
`);

/** CR 305.6, in the order of the colours that they make. */
export const BASIC_LAND_TYPES: readonly string[] = [
  'Plains',
  'Island',
  'Swamp',
  'Mountain',
  'Forest',
];

export type SubtypeSet =
  'battle' | 'artifact' | 'enchantment' | 'land' | 'planeswalker' | 'spell' | 'creature';

function inSet(set: SubtypeSet, names: readonly string[]): [string, SubtypeSet][] {
  return names.map((name) => [name, set]);
}

export const SUBTYPE_SETS: ReadonlyMap<string, SubtypeSet> = new Map([
  ...inSet('battle', ['Siege']),
  ...inSet('artifact', ARTIFACT_TYPES),
  ...inSet('enchantment', ENCHANTMENT_TYPES),
  ...inSet('land', LAND_TYPES),
  ...inSet('planeswalker', PLANESWALKER_TYPES),
  ...inSet('spell', SPELL_TYPES),
  ...inSet('creature', CREATURE_TYPES),
]);

/** A designer's subtype. Unless it is a creature type, it carries its set: `artifact:Gadget`. */
export function ownSubtype(word: string, set: SubtypeSet): string {
  return set === 'creature' ? word : `${set}:${word}`;
}

const SET_OF_OWN = /\b(artifact|enchantment|land|planeswalker|spell):(?=\p{L})/gu;

export function setOfSubtype(subtype: string): SubtypeSet {
  const set = SUBTYPE_SETS.get(subtype);
  if (set !== undefined) return set;
  return subtype.includes(':') ? (subtype.split(':')[0] as SubtypeSet) : 'creature';
}

/** The text, with designers' subtypes as they are printed. */
export function withPlainSubtypes(text: string): string {
  return text.replace(SET_OF_OWN, '');
}
