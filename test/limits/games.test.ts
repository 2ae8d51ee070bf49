import { expect, test } from 'vitest';
import { buildPackage } from '../cli/package.ts';
import { runCapped } from './capped.ts';

const { folder, write } = await buildPackage({ index: 'src/index.ts' });

/** The first player casts one copy of the card, and from then on both pass. */
const program = write(
  'program.js',
  `import { Game, parseDeck } from './dist/index.js';
  const [type_line, oracle_text, copies] = process.argv.slice(2);
  const cards = [{ name: 'Rite', type_line, mana_cost: '{0}', oracle_text }];
  const deck = parseDeck(copies + ' Rite');
  const game = Game.start({ decks: [deck, deck], cards, first: 0 });
  let hasCast = false;
  while (game.pending) {
    const { player, options } = game.pending;
    const cast = hasCast ? undefined : options.find(({ type }) => type === 'cast');
    hasCast ||= cast !== undefined;
    game.apply(player, cast ?? options[0]);
  }
  console.log(JSON.stringify(game.result));`,
);

function resultOf(type, text, copies = 40) {
  const { status, stdout, stderr } = runCapped([program, type, text, copies], { cwd: folder });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const ELVES = '1/1 green Elf creature';
const TRIPLE = `Create X ${ELVES} tokens, where X is twice the number of creatures you control. `;

test.each([
  ['objects', 'Sorcery', `Create 999 ${ELVES} tokens. ${TRIPLE.repeat(3)}`],
  [
    'resolutions in a turn',
    'Enchantment',
    `When this enchantment enters, create 700 ${ELVES} tokens.` +
      '\nWhenever a creature you control enters, you gain 1 life.'.repeat(8),
  ],
  ['turns', 'Enchantment', "Players can't draw cards."],
])('a game past the limit on %s ends without a winner', (_, type, text) => {
  expect(resultOf(type, text)).toEqual({ winner: null, reason: 'limit' });
});

test.each([40, 1000])('104.4b a mandatory loop is a draw, with decks of %i cards', (copies) => {
  const text =
    "When this enchantment enters, exile it, then return it to the battlefield under its owner's control.";
  expect(resultOf('Enchantment', text, copies)).toEqual({ winner: null, reason: 'loop' });
});

test('104.4b a mandatory loop that grows is a draw', () => {
  const text = `Whenever this enchantment or a creature you control enters, create a ${ELVES} token.`;
  expect(resultOf('Enchantment', text)).toEqual({ winner: null, reason: 'loop' });
});

test('104.4b a long chain that uses something up is no draw', () => {
  const growing = `Whenever this enchantment or a creature you control enters, create a ${ELVES} token`;
  const result = resultOf('Enchantment', `${growing} and draw a card.`, 2000);
  expect(result).toEqual({ winner: 1, reason: 'library' });
});
