import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withMod } from '../../src/cli/read-mod.ts';
import { readMod, unzipMod } from '../../src/mods/mod.ts';

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
const read = async (files) => readMod('mod', unzipMod('mod', zipOf(files)));

test('a zip of a folder holds the same mod, whatever else the archiver put in', async () => {
  const own = readdirSync('examples/caravan').map((name) => [
    `caravan/${name}`,
    readFileSync(`examples/caravan/${name}`),
  ]);
  const extra = {
    '__MACOSX/caravan/._caravan.js': '\0',
    'caravan/README.txt': 'Hi',
    'art.png': '',
  };
  const mod = await read({ ...Object.fromEntries(own), ...extra });
  expect(mod.rules.ruleset.name).toBe('caravan');
  expect([mod.cards.length, mod.scripts.length, mod.decks.length]).toEqual([5, 1, 1]);
});

test('--mod gives its scripts to the sandbox, never as modules', async () => {
  const options = await withMod('examples/momir', {});
  expect(options).toEqual({
    rules: expect.stringMatching(/momir\.toml$/),
    cards: [],
    script: [expect.stringMatching(/momir\.js$/)],
  });
  await expect(withMod('examples/momir', { rules: 'magic' })).rejects.toThrow('Leave out --rules');
});

test('its ruleset is the one that no other extends', async () => {
  const base = 'extends = "magic"\nstartingLife = 5';
  const { rules } = await read({ 'a.toml': base, 'b.toml': 'name = "b"\nextends = "a.toml"' });
  expect(rules.ruleset).toMatchObject({ name: 'b', startingLife: 5 });
});

test.each([
  [{ 'a.toml': 'extends = "../secret.toml"' }, 'must name a ruleset'],
  [{ 'a.toml': 'extends = "a.toml"' }, 'must name a ruleset'],
  [{ 'a.toml': 'extends = "magic"', 'b.toml': 'extends = "magic"' }, 'two rulesets'],
  [{ 'one/a.js': '', 'two/a.js': '' }, 'named a.js'],
  [{ 'deck.txt': '4 Shock' }, 'not a mod'],
  [{ 'large.js': ' '.repeat(5e6) }, '4 MB'],
])('a bad mod is refused: %#', async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

test('a zip that was cut off is refused', () => {
  expect(() => unzipMod('mod.zip', zipOf({ 'a.js': 'x' }).slice(0, 30))).toThrow('not a whole zip');
});
