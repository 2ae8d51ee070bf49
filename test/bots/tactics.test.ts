import { describe, expect, test } from 'vitest';
import { playTurn } from './position.ts';

describe('spells', () => {
  test('burn goes to the best creature that it kills', () => {
    const { B } = playTurn(`
      A: { battlefield: [Mountain], hand: [Lightning Bolt] }
      B: { battlefield: [Grizzly Bears, Hill Giant, Craw Wurm] }`);
    expect(B.graveyard).toEqual(['Hill Giant']);
  });

  test('burn goes to the face when that wins', () => {
    const { winner } = playTurn(`
      A: { battlefield: [Mountain], hand: [Lightning Bolt] }
      B: { life: 3, battlefield: [Hill Giant] }`);
    expect(winner).toBe(0);
  });

  test('two burn spells add up to a win', () => {
    const { winner } = playTurn(`
      A: { battlefield: [2 Mountain], hand: [2 Lightning Bolt] }
      B: { life: 6, battlefield: [Serra Angel, Hill Giant] }`);
    expect(winner).toBe(0);
  });

  test('removal is kept when only its own creature could be hit', () => {
    const { moves } = playTurn('A: { battlefield: [2 Mountain, Hill Giant], hand: [Sear] }');
    expect(moves).toEqual(['attack Hill Giant']);
  });

  test('blight is paid only when the extra damage is needed', () => {
    const against = (creature) =>
      playTurn(`
      A: { battlefield: [Mountain, Great Forest Druid], hand: [Cinder Strike] }
      B: { battlefield: [${creature}] }`);
    const [big, small] = [against('Serra Angel'), against('Grizzly Bears')];
    expect(big.B.graveyard).toEqual(['Serra Angel']);
    expect(small.B.graveyard).toEqual(['Grizzly Bears']);
    expect(small.A.permanent('Great Forest Druid').counters).toEqual({});
  });

  test('two cheap creatures use the mana better than one dearer one', () => {
    const { moves } = playTurn(
      'A: { battlefield: [4 Forest], hand: [Gangly Stompling, 2 Grizzly Bears] }',
    );
    expect(moves).toEqual(['cast Grizzly Bears', 'cast Grizzly Bears']);
  });

  test('a binding Aura goes on the best opposing creature', () => {
    const { A, B } = playTurn(`
      A: { battlefield: [2 Plains, Craw Wurm], hand: [Spiral into Solitude] }
      B: { battlefield: [Grizzly Bears, Serra Angel] }`);
    expect(A.permanent('Spiral into Solitude').attachedTo.object).toBe(
      B.permanent('Serra Angel').id,
    );
  });

  test('a sweeper is cast when it takes far more from the opponent', () => {
    const { B } = playTurn(`
      A: { battlefield: [6 Plains], hand: [Winnowing] }
      B: { battlefield: [Grizzly Bears, Serra Angel, Craw Wurm] }`);
    expect(B.graveyard).toEqual(['Craw Wurm', 'Serra Angel']);
  });

  test('a trick wins a fight', () => {
    const { A, B } = playTurn(
      `
      A: { battlefield: [Forest, Grizzly Bears], hand: [Giant Growth] }
      B: { battlefield: [Hill Giant] }`,
      ['Grizzly Bears'],
    );
    expect([A.graveyard, B.graveyard]).toEqual([['Giant Growth'], ['Hill Giant']]);
  });

  test('a trick is kept when it would only add some damage, and cast when that is lethal', () => {
    const at = (life) =>
      playTurn(`
      A: { battlefield: [Forest, Grizzly Bears], hand: [Giant Growth] }
      B: { life: ${life} }`);
    expect(at(20).moves).toEqual(['attack Grizzly Bears']);
    expect(at(5).winner).toBe(0);
  });

  test('a trick saves a creature from burn', () => {
    const { B } = playTurn(`
      A: { battlefield: [Mountain], hand: [Lightning Bolt] }
      B: { battlefield: [Forest, Hill Giant], hand: [Giant Growth] }`);
    expect(B.graveyard).toEqual(['Giant Growth']);
  });
});

describe('costs and abilities', () => {
  test('a card with madness is the one discarded, and is cast', () => {
    const { A, B } = playTurn(`
      A: { battlefield: [3 Mountain], hand: [Grab the Prize, Craw Wurm, Fiery Temper], library: [9 Craw Wurm] }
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
});

describe('lands', () => {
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
});

describe('combat', () => {
  test('a flier attacks past a blocker that keeps the rest at home', () => {
    const { moves } = playTurn(`
      A: { battlefield: [Serra Angel, Grizzly Bears] }
      B: { battlefield: [Craw Wurm] }`);
    expect(moves).toEqual(['attack Serra Angel']);
  });

  test('everything attacks when enough must get through', () => {
    const { winner } = playTurn(`
      A: { battlefield: [3 Grizzly Bears] }
      B: { life: 4, battlefield: [Craw Wurm] }`);
    expect(winner).toBe(0);
  });

  test('a blocker stays home against a lethal attack in return', () => {
    const { moves } = playTurn(`
      A: { life: 5, battlefield: [Hill Giant] }
      B: { battlefield: [{ card: Craw Wurm, tapped: true }] }`);
    expect(moves).toEqual([]);
  });

  test('a creature is thrown in the way only when life is short', () => {
    const at = (life) =>
      playTurn(`
      A: { battlefield: [Craw Wurm] }
      B: { life: ${life}, battlefield: [Grizzly Bears] }`);
    expect(at(20).B.life).toBe(14);
    expect(at(6).B.graveyard).toEqual(['Grizzly Bears']);
  });

  test('two blockers kill what neither could alone', () => {
    const { A, B } = playTurn(
      `
      A: { battlefield: [Hill Giant] }
      B: { battlefield: [2 Grizzly Bears] }`,
      ['Hill Giant'],
    );
    expect([A.graveyard, B.graveyard]).toEqual([['Hill Giant'], ['Grizzly Bears']]);
  });

  test('menace is met with two blockers, and the damage kills the one that it can', () => {
    const { A, B } = playTurn(
      `
      A: { battlefield: [Boggart Brute] }
      B: { life: 3, battlefield: [Craw Wurm, Grizzly Bears] }`,
      ['Boggart Brute'],
    );
    expect([A.graveyard, B.graveyard, B.life]).toEqual([['Boggart Brute'], ['Grizzly Bears'], 3]);
  });

  test('trample damage kills the blocker and sends the rest to the player', () => {
    const { B } = playTurn(`
      A: { battlefield: [Prismabasher] }
      B: { life: 6, battlefield: [Grizzly Bears] }`);
    expect([B.life, B.graveyard]).toEqual([2, ['Grizzly Bears']]);
  });
});
