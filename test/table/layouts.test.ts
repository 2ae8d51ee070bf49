import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { InputError } from '../../src/model/errors.ts';
import { Host } from '../../src/table/host.ts';
import { PositionDesk } from '../../src/table/position/desk.ts';
import { makeLinkCode } from '../../src/table/position/links.ts';
import { Shelf } from '../../src/table/shelf.ts';
import { readFrozen } from '../frozen/support.ts';

const custom = { name: 'Glow Elf', type_line: 'Creature — Elf', power: '1', toughness: '1' };
const given = { cards: [{ card: custom, formats: [] }], replacements: [], ruleset: null };
const desk = new PositionDesk(new Shelf(given, () => Promise.resolve('[]')));
const read = (setup) => desk.read(JSON.stringify({ name: 'Test', setup }), 'test.yaml');

test('a scenario is the same after it was opened and shared, and takes its custom cards along', async () => {
  const setup = {
    turn: 4,
    active: 'B',
    step: 'end',
    byHand: [{ gainLife: 1 }],
    stack: [{ card: 'Shock', targets: ['elf'], by: 'B' }],
    A: { life: 3, mana: '{R}', battlefield: ['2 Forest', { card: 'Glow Elf', as: 'elf' }] },
    B: { library: ['Shock', '4 Wastes'], exile: [{ card: 'Murder', faceDown: true }] },
  };
  const layout = await read(setup);
  const { scenario, code } = desk.share(layout);
  expect(parse(scenario).setup).toEqual(setup);
  expect(parse(scenario).cards).toMatchObject([custom]);
  expect((await desk.readLink(code)).cards).toEqual(layout.cards);
});

test('cards that cannot be set up are named and left off the board, and the rest is drawn', async () => {
  const battlefield = ['Shock', 'No Such Card', { card: 'Grizzly Bears', damage: 2 }];
  const { problems, warnings, board } = await desk.draw(await read({ A: { battlefield } }));
  expect(problems.map(({ id }) => id).sort()).toEqual([1, 2]);
  expect(board.battlefield.map(({ id, name }) => [id, name])).toEqual([[3, 'Grizzly Bears']]);
  expect(warnings).toEqual([expect.stringMatching(/^Grizzly Bears .* \(CR 704\.5g\)/)]);
});

test('the links of earlier releases open', async () => {
  const code = readFrozen('2/position-link.txt');
  const { cards, players } = await desk.readLink(code.trim());
  expect(cards.map(({ details }) => details.card)).toEqual(['Shock', 'Mountain']);
  expect(players[1].life).toBe(2);
});

test('a link that is damaged or too large is refused', async () => {
  const whole = desk.share(await read({ A: { hand: ['Shock'] } })).code;
  for (const code of ['', '%%', whole.slice(0, -9), makeLinkCode(' '.repeat(2e6)), 'A'.repeat(2e5)])
    await expect(desk.readLink(code)).rejects.toThrow(InputError);
});

test("any moment of an earlier release's replay is put to the solver, for either player", async () => {
  const download = (name) => Promise.resolve(name === 'given' ? JSON.stringify(given) : '[]');
  const host = new Host({ download, games: {} });
  await host.open({}, []);
  const { turns } = await host.openReplay(readFrozen('1/replay.json'), 'replay.json');
  // The second player is about to deal the last damage.
  const problemFor = async (seat) =>
    (await host.findProof(await host.riddleAt(turns.length - 2, seat))).problem;
  expect(await problemFor(1)).toBeNull();
  expect(await problemFor(0)).toMatch(/no win for First/);
});

test.each([
  ['treasure token', 'Artifact — Treasure'],
  ['2/2 Zombie token', 'Creature — Zombie'],
  ['1/1 white spirit token with flying', 'Creature — Spirit'],
])('"%s" is a token', async (words, typeLine) => {
  const [token] = await desk.search(words, { others: {} });
  expect([token.standIns.length, token.isPlayable, token.faces[0].typeLine]).toEqual([
    1,
    true,
    typeLine,
  ]);
});
