import { expect, test } from 'vitest';
import { randomBot } from '../../src/bots/random.ts';
import { playOut } from '../../src/engine/index.ts';
import { compileCard } from '../../src/oracle/index.ts';

test('random bots finish a game in which an ability is free', () => {
  const { definition } = compileCard({
    name: 'Idle Wheel',
    type_line: 'Land',
    oracle_text: '{0}: Untap this land.',
  });
  const deck = Array(12).fill(definition);
  const { result } = playOut({ decks: [deck, deck], seed: 1 }, [randomBot(), randomBot()]);
  expect(result.reason).toBe('library');
});
