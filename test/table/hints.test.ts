import { expect, test } from 'vitest';
import { setUp } from '../../src/proof/library.ts';
import { findHints } from '../../src/table/puzzles/advice.ts';
import { creature, sorcery } from '../proof/support.ts';
import { sitAt } from './hosting.ts';

async function hintsFor(A, B, cards) {
  const { host } = await sitAt(A, B, cards);
  return host.findHints(host.riddle('here'));
}

test('a hint names a mode as its button does, and X as X', async () => {
  const text = 'Choose one —\n• You gain X life.\n• Flare deals X damage to each opponent.';
  const A = { battlefield: ['3 Mountain'], hand: ['Flare'] };
  const [, play] = await hintsFor(A, { life: 2 }, [sorcery('Flare', text, '{X}{R}')]);
  expect(play).toBe(
    'Cast Flare, and choose 2 for X, and choose "Flare deals X damage to each opponent".',
  );
});

test('a hint tells a permanent from its twin', async () => {
  const A = { battlefield: ['Hill Giant', { card: 'Hill Giant', sick: true }], hand: ['Spur'] };
  const cards = [sorcery('Spur', 'Target creature gains haste until end of turn.')];
  const [, play] = await hintsFor(A, { life: 6 }, cards);
  expect(play).toBe('Cast Spur, and target the summoning-sick Hill Giant.');
});

test('a hint names a face-down card', async () => {
  const A = { battlefield: [{ card: 'Mimic', faceDown: true }] };
  expect(await hintsFor(A, { life: 5 }, [creature('Mimic', 'Morph {0}', 5, 5)])).toEqual([
    'There is a win from here. Think about Mimic.',
    'Turn Mimic face up (morph).',
  ]);
});

test('a hint gives a division as a whole', async () => {
  const text = 'Spray deals 4 damage divided as you choose among any number of targets.';
  const A = { battlefield: ['Hill Giant'], hand: ['Spray'] };
  const B = { life: 6, battlefield: ['Llanowar Elves'] };
  const [, play] = await hintsFor(A, B, [sorcery('Spray', text)]);
  expect(play).toMatch(/, and give 3 to Opponent and 1 to Llanowar Elves\.$/);
});

test('a hint names the attackers together', async () => {
  const [, play] = await hintsFor({ battlefield: ['2 Hill Giant', 'Craw Wurm'] }, { life: 12 });
  expect(play).toBe('Attack Opponent with Hill Giant ×2 and Craw Wurm.');
});

test('in the middle of a spell too, a hint gives a division as a whole', () => {
  const text = 'Spray deals 4 damage divided as you choose among any number of targets.';
  const A = { battlefield: ['Hill Giant'], hand: ['Spray'] };
  const setup = { A, B: { life: 6, battlefield: ['Llanowar Elves'] } };
  const [game] = setUp(JSON.stringify({ name: 'Spray', cards: [sorcery('Spray', text)], setup }));
  const take = (isMeant) => game.apply(0, game.pending.options.find(isMeant));
  take(({ type }) => type === 'cast');
  take(({ player }) => player === 1);
  take(({ name }) => name === 'Llanowar Elves');
  take(({ type }) => type === 'done');
  const [, play] = findHints({ save: game.save(), lastTurn: 1 });
  expect(play).toBe('Give 3 to Opponent and 1 to Llanowar Elves.');
});
