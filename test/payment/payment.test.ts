/** Payment against an oracle that tries real activations. `npm run soak:payment` runs more. */
import { beforeAll, describe, expect, test } from 'vitest';
import { Catalogue, POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { describeShared } from '../support/shared.ts';
import { checkLedger, checkReplay } from './audit.ts';
import { Boards } from './boards.ts';
import { Runner, scenarioOf } from './cases.ts';
import { Trial } from './check.ts';
import { INVENTED } from './invented.ts';
import { parseCost } from './mana.ts';

const EFFORT = { actions: 400, paths: 3, seconds: 100 };
/** A few of the pool's boards have thousands of orders of activation. */
const SLOW = { timeout: 400_000 };

function expectAgreement(boards, count, inventedCards) {
  const runner = new Runner(boards, EFFORT);
  for (let seed = 0; seed < count; seed++) {
    const failed = runner.runSeed(seed);
    if (failed) expect.fail(scenarioOf(runner.shrink(failed), inventedCards));
  }
  // The oracle must have judged both ways, and not only have passed.
  expect(runner.counts.count('payable')).toBeGreaterThan(count / 4);
  expect(runner.counts.count('not payable')).toBeGreaterThan(count / 10);
  expect(runner.counts.count('payments replayed')).toBeGreaterThan(count / 2);
}

const spell = (mana, others = {}) => ({ typeLine: 'Instant', mana, ...others });

describe('on invented cards', () => {
  const catalogue = new Catalogue(INVENTED);
  const boards = new Boards(catalogue);

  test('each of them is supported', () => {
    expect(INVENTED.filter(({ name }) => !catalogue.isSupported(name))).toEqual([]);
  });

  test('601.2g a cost is offered exactly if it can be paid, and then it is paid', () => {
    expectAgreement(boards, 24, INVENTED);
  });

  describe('the audit of a payment for {1}{G}', () => {
    const subject = spell('{1}{G}');
    const setup = { A: { life: 1, battlefield: ['Forest', 'Island', 'Swamp'] } };
    const trial = () => new Trial(boards, setup, subject, EFFORT);

    /** A payment that taps these lands and leaves no mana. */
    function audit(names, otherEvents = []) {
      const { before, oracleGame } = trial();
      const taps = names.map((name) => {
        const { id } = before.battlefield.find((land) => land.name === name);
        return { type: 'tap', permanent: { object: id, name } };
      });
      const battlefield = before.battlefield.map((one) => ({
        ...one,
        tapped: names.includes(one.name),
      }));
      const payment = {
        before,
        events: [...taps, ...otherEvents],
        after: { ...before, battlefield },
      };
      checkLedger(payment, false);
      return checkReplay(payment, oracleGame, subject, parseCost(subject.mana));
    }

    test('accepts a Forest and an Island', () => {
      expect(audit(['Forest', 'Island'])).toBe(true);
    });

    test.each([
      ['too little', ['Forest'], [], 'is not the cost'],
      ['too much', ['Forest', 'Island', 'Swamp'], [], 'is not the cost'],
      ['the wrong colour', ['Island', 'Swamp'], [], 'is not the cost'],
      ['one land twice', ['Forest', 'Forest'], [], 'taps twice'],
      ['mana from nowhere', ['Forest'], [{ type: 'addMana', player: 0, mana: '{R}' }], 'no real'],
      [
        'life that is not there',
        ['Forest'],
        [{ type: 'loseLife', player: 0, amount: 2 }],
        '2 life',
      ],
    ])('refuses %s', (_, names, events, message) => {
      expect(() => audit(names, events)).toThrow(message);
    });
  });
});

const counting = (card, counter, count) => ({ card, counters: { [counter]: count } });

/** A's setup, the subject, and whether the cards and the rules let it be paid for, if it is judged. */
const KNOWN = {
  '107.6 Pili-Pala untaps for a blue mana once Springleaf Drum has tapped it': [
    { battlefield: ['Pili-Pala', '2 Springleaf Drum', 'Forest'] },
    spell('{U}{U}'),
    true,
  ],
  '118.3 Pentad Prism with two counters does not pay six': [
    { battlefield: [counting('Pentad Prism', 'charge', 2)] },
    spell('{6}'),
    false,
  ],
  '118.3 one energy does not pay for two Aether Hubs': [
    { counters: { energy: 1 }, battlefield: ['2 Aether Hub'] },
    spell('{G}{W}'),
    false,
  ],
  '118.3 Gemstone Mine is gone before a land is sacrificed': [
    { battlefield: [counting('Gemstone Mine', 'mining', 1)] },
    spell('{G}', { extra: 'sacrifice a land' }),
    false,
  ],
  '119.4 at 5 life Ancient Tomb leaves too little for two Phyrexian symbols': [
    { life: 5, battlefield: ['Ancient Tomb'] },
    spell('{1}{B/P}{B/P}'),
    false,
  ],
  '702.51a Blood Pet is not both sacrificed and tapped for convoke': [
    { battlefield: ['Blood Pet'] },
    spell('{2}', { helper: 'Convoke' }),
    false,
  ],
  '601.2g Llanowar Elves is tapped and then sacrificed to Phyrexian Tower': [
    { battlefield: ['Phyrexian Tower', 'Llanowar Elves'] },
    spell('{1}{B}{G}'),
    true,
  ],
  "601.2g The Great Henge's life pays a cost": [
    { life: 1, battlefield: ['The Great Henge'] },
    spell('{G}', { extra: 'pay 3 life' }),
    true,
  ],
  '702.66a a sacrificed Lotus Petal is delved': [
    { battlefield: ['Lotus Petal'] },
    spell('{1}{B}', { helper: 'Delve' }),
    true,
  ],
  '605.3a Simian Spirit Guide pays from the hand': [
    { hand: ['Simian Spirit Guide'] },
    spell('{R}'),
    true,
  ],
  '605.3a Heritage Druid taps three Elves': [
    { battlefield: ['Heritage Druid', '2 Elvish Warrior'] },
    spell('{1}{G}{G}'),
    true,
  ],
  '605.3a Orochi Leafcaller filters seven times': [
    { battlefield: ['Orochi Leafcaller'], mana: '{G}'.repeat(7) },
    spell('{W}'.repeat(7)),
    true,
  ],
  '601.2g a payment with eight filters and a Plains comes to an end': [
    {
      battlefield: [
        ...['2 Shimmering Grotto', '2 Azorius Signet', '2 Fire-Lit Thicket'],
        ...['Prophetic Prism', 'Izzet Signet', 'Plains'],
      ],
    },
    spell('{6}{R}'),
    undefined,
  ],
};

describeShared('on the pool', () => {
  let boards;
  beforeAll(async () => {
    boards = new Boards(await readCatalogue(POOL_FILE));
  });

  test.each(Object.entries(KNOWN))('%s', (_, [A, subject, isPayable]) => {
    const runner = new Runner(boards, { ...EFFORT, paths: 8 });
    const failed = runner.runCase({ setup: { A }, subject });
    if (failed) expect.fail(scenarioOf(failed));
    if (isPayable !== undefined)
      expect(runner.counts.count(isPayable ? 'payable' : 'not payable')).toBe(1);
  });

  test('601.2g a cost is offered exactly if it can be paid, and then it is paid', SLOW, () => {
    expectAgreement(boards, 32);
  });
});
