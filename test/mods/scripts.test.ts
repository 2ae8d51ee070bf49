/** Scripts in the sandbox: that they play as modules do, and each of its guards. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import caravan from '../../examples/caravan/caravan.js';
import { readListings } from '../../src/cards/node/read-card-file.ts';
import { resolveDeck } from '../../src/cards/resolve.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { builtInBot, bundledCards, Game, ModuleError } from '../../src/index.ts';
import { parseDeck, parseRuleset } from '../../src/index.ts';
import { sandboxed } from '../../src/mods/node.ts';
import { loadScript } from '../../src/node.ts';
import { setUp } from '../../src/proof/library.ts';

async function example(name, deck, cards = []) {
  const ruleset = parseRuleset(readFileSync(`examples/${name}/${name}.toml`, 'utf8'));
  const list = parseDeck(readFileSync(`examples/${name}/${deck}`, 'utf8'));
  const resolved = resolveDeck(list, bundledCards().with(cards));
  const script = await loadScript(`examples/${name}/${name}.js`);
  return (seed, bots, module = script) =>
    playOut(
      { decks: [resolved, resolved], seed, ruleset, modules: [module] },
      bots.map(builtInBot),
    );
}

const GOODS = (await readListings('examples/caravan/cards.yaml')).map(({ card }) => card);

test('the caravan game goes the same way as a script and as a module', async () => {
  const play = await example('caravan', 'deck.txt', GOODS);
  for (const seed of [0, 1]) {
    const bots = ['random', 'random'];
    expect(play(seed, bots).course).toBe(play(seed, bots, caravan).course);
  }
});

test("the heuristic wins with a script's actions", async () => {
  const momir = await example('momir', 'lands.txt');
  expect(momir(0, ['heuristic', 'random']).result).toEqual({ winner: 0, reason: 'life' });
  const trade = await example('caravan', 'deck.txt', GOODS);
  expect(trade(0, ['heuristic', 'random']).result).toEqual({ winner: 0, reason: 'rule' });
});

test("a script defines a card's effect, asks a question in it, and makes a card of its own", async () => {
  const script = await sandboxed(
    'hatch.js',
    `import { bundledCards } from 'apnap';
    const kinds = ['Fox', 'Owl'].map((name) => ({ name, type_line: 'Creature — Bird', power: '1', toughness: '1' }));
    export default { name: 'hatch', effects: { *hatch(context, { player, amount }) {
      const name = yield { command: 'ask', player, reason: 'hatch', options: ['Fox', 'Owl'] };
      const card = bundledCards().with(kinds).find(name).definition;
      for (let made = 0; made < amount; made++) yield { command: 'create', card, player };
    } } };`,
  );
  const cards = [{ name: 'Egg', mana_cost: '{0}', type_line: 'Sorcery', oracle_text: '<hatch 2>' }];
  const text = 'name: x\nsetup: { step: main1, A: { hand: [Egg] } }';
  const [start] = setUp(text, { cards, modules: [script] });
  start.apply(0, start.pending.options[1]);
  while (start.pending.kind === 'priority') start.apply(start.pending.player, { type: 'pass' });
  const game = Game.load(start.save(), { modules: [script] });
  game.apply(0, { type: 'option', value: 'Owl' });
  expect(game.view(0).battlefield.map(({ name }) => name)).toEqual(['Owl', 'Owl']);
});

describe('a script that goes wrong gives an error that names it, and leaves the game as it was', async () => {
  const FAULTS = {
    throws: ["throw new Error('no luck')", 'no luck, in line 3 (faulty.js)'],
    spins: ['for (;;) try { for (;;); } catch {}', 'million steps'],
    'spins in one call': ['Array(2 ** 32 - 1).includes(1)', 'million steps'],
    'asks without end': ['for (;;) try { context.turn } catch {}', 'million steps'],
    grows: ['for (;;) kept.push(new ArrayBuffer(1e6))', '64 MB'],
    recurses: ['(function down() { down() })()', /stack/],
    'gives too much': ["yield { command: 'store', data: 'x'.repeat(2e6) }", 'characters'],
    'wants chance': ['Math.random()', 'Use the command "random"'],
    'wants the time': ['Date.now()', "'Date' is not defined"],
    'wants the host': ['process.exit(require, fetch)', "'process' is not defined"],
    'makes up a card': ["yield { command: 'create', player, card: { faces: [] } }", 'not the name'],
  };
  const cases = Object.entries(FAULTS).map(
    ([name, [code]]) => `if (name === '${name}') { ${code} }`,
  );
  const script = await sandboxed(
    'faulty.js',
    `const kept = [];
    export default { name: 'faulty', actions: () => ${JSON.stringify(['works', ...Object.keys(FAULTS)])}.map((name) => ({ name })),
      *onAction(context, player, { name }) { yield { command: 'gainLife', player, amount: 1 + kept.length }; ${cases.join(' ')} } };`,
  );
  const [start] = setUp('name: x\nsetup: { step: main1 }', { modules: [script] });

  test.each(Object.entries(FAULTS))('if it %s', (name, [, message]) => {
    const game = start.fork();
    const take = (way) =>
      game.apply(
        0,
        game.pending.options.find((one) => one.way === way),
      );
    let error;
    try {
      take(name);
    } catch (thrown) {
      error = thrown;
    }
    expect(error).toBeInstanceOf(ModuleError);
    expect(error.message).toMatch(/^The module "faulty" failed: .*\(faulty\.js\)$|not the name/);
    expect(error.message).toMatch(message);
    expect(game.save()).toBe(start.save());
    take('works');
    expect(game.view(0).players[0].life).toBe(21);
  });
});

test.each([
  ["import 'node:fs'; export default { name: 'x' }", "only 'apnap' can be imported"],
  ['export default {\n name: ) }', /bad\.js: the script could not be loaded: .*line 2/],
  ['export const name = 1', 'must be an object with a name'],
  ["export default { name: 'x', hears: ['kast'], onEvent() {} }", '`hears`'],
  ["await new Promise(() => {}); export default { name: 'x' }", 'await'],
])('a script that cannot be loaded is refused: %s', async (source, message) => {
  await expect(sandboxed('bad.js', source)).rejects.toThrow(message);
});
