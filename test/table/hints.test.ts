import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { openHost } from './hosting.ts';

test('a hint names a mode as its button does, and X as X', async () => {
  const text = 'Choose one —\n• You gain X life.\n• Flare deals X damage to each opponent.';
  const cards = [{ name: 'Flare', type_line: 'Sorcery', mana_cost: '{X}{R}', oracle_text: text }];
  const setup = { A: { battlefield: ['3 Mountain'], hand: ['Flare'] }, B: { life: 2 } };
  const host = await openHost();
  await host.startPuzzle(
    { name: 'flare.yaml', text: stringify({ name: 'Flare', cards, setup }) },
    0,
  );
  expect(host.findHints(host.riddle('here'))[1]).toBe(
    'Cast Flare, and choose 2 for X, and choose "Flare deals X damage to each opponent".',
  );
});
