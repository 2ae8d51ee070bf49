/** `npm run soak:pool -- FILE [SEED]`: plays every supported card of a card file in random games, and with bots. */
import { readListings } from '../src/cards/node/read-card-file.ts';
import { compileCard } from '../src/oracle/index.ts';
import { abilitiesToUse, leaveToBots, workOut } from './support/workout.ts';

const CARDS_A_GAME = 4;
const ROUNDS = 4;

const [file, first = '0'] = process.argv.slice(2);
const printed = new Map();
for (const { card } of await readListings(file)) printed.set(card.name, card);
const lookup = (name) =>
  printed.has(name) ? compileCard(printed.get(name)).definition : undefined;
const supported = [...printed.values()].flatMap(
  (card) => compileCard(card, lookup).definition ?? [],
);

const used = new Set();
const isDone = (card) => used.has(card) && abilitiesToUse(card).every((one) => used.has(one));
let seed = Number(first);
let faults = 0;
for (let round = 0; round < ROUNDS; round++) {
  const due = supported.filter((card) => !isDone(card));
  for (let index = 0; index < due.length; index += CARDS_A_GAME) {
    const cards = due.slice(index, index + CARDS_A_GAME);
    try {
      workOut(cards, ++seed, used, { caches: seed % 7 === 0 });
      if (round === 0) leaveToBots(cards, seed);
    } catch (error) {
      faults++;
      console.error(`Seed ${seed}, ${cards.map(({ name }) => name).join('; ')}:`, error);
    }
  }
}

const share = (all) => `${all.filter((one) => used.has(one)).length} of ${all.length}`;
const abilities = supported.flatMap(abilitiesToUse);
const ofKind = (kind) => abilities.filter(({ ability }) => ability === kind);
console.log(`${seed - Number(first)} games, ${faults} faults.`);
console.log(`Cast or played: ${share(supported)} cards.`);
console.log(
  `Activated: ${share(ofKind('activated'))} abilities. Triggered: ${share(ofKind('triggered'))}.`,
);
console.log(
  'Never cast or played:',
  supported
    .filter((card) => !used.has(card))
    .map(({ name }) => name)
    .join('; '),
);
process.exitCode = faults > 0 ? 1 : 0;
