/** Games through the table's worker, without a browser. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findDifference, parseReplay } from '../../src/sim/index.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { IllegalActionError } from '../../src/model/errors.ts';
import { randomAnswer } from './answers.ts';
import { openHost } from './hosting.ts';

const COMMANDER = new URL('../../data/decks/commander/', import.meta.url);
const UNWORDED = /undefined|\[object|NaN|[a-z][A-Z][a-z]+\?|[Pp]layer \d/;

/** Only a declaration or a division can be put together in a way that the rules refuse. */
async function answerAtRandom(host, { prompt }, random) {
  for (let tries = 0; ; tries++) {
    const answer = randomAnswer(prompt, random);
    try {
      return await host.table.answer(prompt.id, answer);
    } catch (error) {
      if (answer.type !== 'declare' || !(error instanceof IllegalActionError) || tries > 200)
        throw error;
    }
  }
}

test.each([2, 3, 12])('sealed game %i is worded, resumed and replayed', async (seed) => {
  const store = {};
  const host = await openHost(store);
  const random = new Random(seedRandom(seed));
  const pod = await host.limited.open('sealed', 'ecl', seed);
  const { suggestion } = await host.limited.buildTable(pod);
  const seats = await host.limited.seats(pod, suggestion, null);
  let scene = await host.start({ seats, format: 'magic', seed });
  while (scene.outcome === null) {
    if (scene.prompt === null) scene = await host.table.proceed();
    else {
      const { title, detail, control } = scene.prompt;
      const labels = (control.choices ?? control.plays ?? []).map(({ label }) => label);
      expect([title, detail, ...labels].join('\n')).not.toMatch(UNWORDED);
      scene = await answerAtRandom(host, scene, random);
    }
  }
  expect(scene.log.map(({ text }) => text).join('\n')).not.toMatch(UNWORDED);
  expect(findDifference(parseReplay(await host.table.record(), 'game.json'))).toBeNull();
  const resumed = await (await openHost(store)).table.resume();
  expect(resumed.outcome).toEqual(scene.outcome);
});

function commanderSeats() {
  return readdirSync(COMMANDER).map((file, seat) => {
    const deck = { name: file, text: readFileSync(new URL(file, COMMANDER), 'utf8') };
    return { name: `Bot ${seat + 1}`, bot: 'heuristic', deck };
  });
}

test('a commander is marked, and its tax and damage stand by the players', async () => {
  const host = await openHost();
  let scene = await host.start({ seats: commanderSeats(), format: 'commander', seed: 1 });
  const commanders = scene.board.seats.map(({ command }) => command[0].name);
  const marked = () => scene.board.battlefield.filter(({ isCommander }) => isCommander);
  while (marked().length === 0) scene = await host.table.proceed();
  const [{ name, owner }] = marked();
  expect(name).toBe(commanders[owner]);
  expect(scene.board.seats[owner].tallies).toEqual(['Tax {2}']);
  const isHit = ({ tallies }) => tallies.some((one) => /^\d+ from Bot \d's commander$/.test(one));
  while (scene.outcome === null && !scene.board.seats.some(isHit))
    scene = await host.table.proceed();
  const victim = scene.board.seats.find(isHit);
  expect(scene.log.map(({ text }) => text).join()).toContain(`damage to ${victim.name}.`);
  expect(scene.board.notes.join()).not.toContain('commander');
});

test('a person is told what their commander costs, and that they are out of the game (800.4)', async () => {
  const host = await openHost();
  const [first, ...bots] = commanderSeats();
  const seats = [{ ...first, name: 'You', bot: null }, ...bots];
  let scene = await host.start({ seats, format: 'commander', seed: 1 });
  while (scene.prompt?.kind !== 'priority') {
    const keep = { type: 'act', action: { type: 'keep' } };
    scene = await (scene.prompt ? host.table.answer(scene.prompt.id, keep) : host.table.proceed());
  }
  const [commander] = scene.board.seats[0].command;
  expect((await host.table.reasons(commander.id)).refusals).toEqual([
    expect.stringContaining(`costs ${commander.manaCost} and`),
  ]);
  expect(scene.knockout).toBeNull();
  const { knockout, outcome } = await host.table.concede();
  expect(outcome).toBeNull();
  expect(knockout.detail).toBe('You lose the game: by conceding. The bots play on.');
});
