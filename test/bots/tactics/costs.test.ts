import { describe, expect, test } from 'vitest';
import { TESTED_BOTS, turnPlayer } from '../position.ts';

describe.each(TESTED_BOTS)('%s: costs and abilities', (bot) => {
  const playTurn = turnPlayer(bot);

  test('a card with madness is the one discarded, and is cast', () => {
    const { A, B } = playTurn(`
      A: { battlefield: [3 Mountain], hand: [Grab the Prize, Hill Giant, Fiery Temper], library: [30 Hill Giant] }
      B: { battlefield: [Serra Angel] }`);
    expect(A.graveyard).toEqual(['Fiery Temper', 'Grab the Prize']);
    expect(B.life).toBe(15);
  });

  test('Equipment is put on a creature once, and left there', () => {
    const { moves } = playTurn('A: { battlefield: [8 Plains, Bark of Doran, 2 Grizzly Bears] }');
    expect(moves.filter((move) => move === 'activate Bark of Doran')).toHaveLength(1);
  });

  test('a threat is countered', () => {
    const { A } = playTurn(`
      A: { battlefield: [6 Forest], hand: [Craw Wurm] }
      B: { battlefield: [2 Island], hand: [Counterspell] }`);
    expect(A.graveyard).toEqual(['Craw Wurm']);
  });

  test('blight goes on a creature that can bear it', () => {
    const { A, B } = playTurn(`
      A: { battlefield: [2 Swamp, Savannah Lions, Wall of Stone], hand: ["Bogslither's Embrace"] }
      B: { battlefield: [Serra Angel] }`);
    expect(B.permanent('Serra Angel')).toBeUndefined();
    expect(A.permanent('Wall of Stone').counters).toEqual({ '-1/-1': 1 });
  });

  test('the last point of life is not paid for a card', () => {
    const { A } = playTurn('A: { life: 1, battlefield: [5 Swamp], hand: [Blighted Blackthorn] }');
    expect(A.life).toBe(1);
  });

  test('mana that a spell needs is not paid for a transformation', () => {
    const { A } = playTurn(`
      step: draw
      A: { battlefield: [3 Swamp, 3 Forest, "Trystan, Callous Cultivator"], hand: [Craw Wurm] }`);
    expect(A.permanent('Craw Wurm')).toBeDefined();
  });

  test('one card is discarded to save a creature, and no more', () => {
    const { B } = playTurn(`
      A: { life: 3, battlefield: [3 Swamp], hand: [Murder] }
      B: { battlefield: [6 Swamp, Iron-Shield Elf], hand: [3 Swamp] }`);
    expect(B.graveyard).toEqual(['Swamp']);
  });

  test('a creature whose ward cannot be paid is not targeted', () => {
    const { moves } = playTurn(`
      A: { life: 4, battlefield: [3 Swamp], hand: [Murder] }
      B: { battlefield: [Pummeler for Hire] }`);
    expect(moves).toEqual([]);
  });

  test('a land becomes a creature for the last points of damage', () => {
    const { winner } = playTurn(`
      A: { battlefield: [Mutavault, Forest] }
      B: { life: 2 }`);
    expect(winner).toBe(0);
  });

  test('a creature is pumped for the last points of damage', () => {
    const { winner } = playTurn(`
      A: { battlefield: [2 Mountain, Flame-Chain Mauler] }
      B: { life: 3 }`);
    expect(winner).toBe(0);
  });

  test('spare mana makes a creature grow', () => {
    const { A } = playTurn('A: { battlefield: [4 Plains, Figure of Fable] }');
    expect(A.permanent('Figure of Fable').power).toBe(4);
  });

  test('a lethal attacker is tapped before it can attack', () => {
    const { B } = playTurn(`
      A: { battlefield: [Air Elemental] }
      B: { life: 4, battlefield: [Plains, Wanderbrine Trapper, Grizzly Bears] }`);
    expect(B.life).toBe(4);
  });

  test('a creature is given the colour that hides it from removal', () => {
    const { B } = playTurn(`
      A: { life: 2, battlefield: [3 Swamp], hand: [Murder] }
      B: { battlefield: ["Tam, Mindful First-Year", Air Elemental] }`);
    expect(B.permanent('Air Elemental')).toBeDefined();
  });
});

describe.each(TESTED_BOTS)('%s: lands', (bot) => {
  const playTurn = turnPlayer(bot);

  test('the land that casts a spell is played', () => {
    const { moves } = playTurn(
      'A: { battlefield: [Mountain], hand: [Mountain, Forest, Grizzly Bears] }',
    );
    expect(moves).toEqual(['play Forest', 'cast Grizzly Bears']);
  });

  test('life is paid for a land only when its mana is needed', () => {
    const holding = (card) =>
      playTurn(`A: { battlefield: [Plains], hand: [Temple Garden, ${card}] }`);
    expect(holding('Grizzly Bears').A.life).toBe(18);
    expect(holding('Craw Wurm').A.life).toBe(20);
  });

  test('a tapped land is played in a turn that needs no mana', () => {
    const { moves } = playTurn('A: { hand: [Forest, Selesnya Guildgate, Grizzly Bears] }');
    expect(moves).toEqual(['play Selesnya Guildgate']);
  });

  test('a land is fetched in the colour that the hand lacks', () => {
    const { A } = playTurn(`
      A: { battlefield: [Mountain, Evolving Wilds], hand: [Grizzly Bears], library: [9 Mountain, Forest] }`);
    expect(A.permanent('Forest')).toBeDefined();
  });
});
