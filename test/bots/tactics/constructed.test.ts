/** Kinds of blunder that spoil constructed games. The right play follows from the cards' text. */
import { beforeAll, describe, expect, test } from 'vitest';
import { botNamed } from '../../../src/bots/index.ts';
import { bundledCards, resolveDeck } from '../../../src/cards/index.ts';
import { parseDeck } from '../../../src/decks/index.ts';
import { playOut } from '../../../src/engine/play-out.ts';
import { readCardFile } from '../../support/card-file.ts';
import { describeShared, sharedPath } from '../../support/shared.ts';
import { TESTED_BOTS, tableAt, turnPlayer } from '../position.ts';

describeShared('constructed play', () => {
  let pool;
  beforeAll(async () => {
    pool = bundledCards().with(await readCardFile(sharedPath('data/cards/oracle-pool.jsonl.gz')));
  });
  const deckOf = (text) => resolveDeck(parseDeck(text), pool);

  describe.each(TESTED_BOTS)('%s', (bot) => {
    const playTurn = turnPlayer(bot, [], () => pool);

    test('a land is given a type that the deck needs', () => {
      const { A } = playTurn(`
        A: { battlefield: [Mountain], hand: [Multiversal Passage], library: [9 Opt, 9 Shock] }`);
      expect(A.permanent('Multiversal Passage').subtypes).toEqual(['Island']);
    });

    test("a fetch land fetches, and does not help the opponent's creature", () => {
      const { A } = playTurn(`
        A: { battlefield: [Escape Tunnel], hand: [Llanowar Elves], library: [9 Forest] }
        B: { battlefield: [Grizzly Bears] }`);
      expect(A.permanent('Forest')).toBeDefined();
    });

    test('no life is paid for mana that has no use', () => {
      const { A } = playTurn('A: { battlefield: [Mountain], hand: [Steam Vents, Sear] }');
      expect(A.life).toBe(20);
    });

    test('a cantrip is cast in time to make the land drop', () => {
      const { moves } = playTurn(`
        A: { battlefield: [2 Island], hand: [Opt, Coral Merfolk], library: [30 Island] }`);
      expect(moves.slice(0, 2)).toEqual(['cast Opt', 'play Island']);
    });

    test('a counterspell is kept from a late mana creature', () => {
      const { B } = playTurn(`
        A: { battlefield: [7 Forest], hand: [Llanowar Elves] }
        B: { battlefield: [4 Island], hand: [2 Counterspell] }`);
      expect(B.graveyard).toEqual([]);
    });

    test('one counterspell is enough, though a trigger comes between', () => {
      const { A, B } = playTurn(`
        A: { battlefield: [6 Forest, Rhystic Study], hand: [Craw Wurm], library: [9 Forest] }
        B: { battlefield: [6 Island], hand: [2 Counterspell] }`);
      expect([A.graveyard, B.graveyard]).toEqual([['Craw Wurm'], ['Counterspell']]);
    });

    test('a sweeper is kept from a lone small creature', () => {
      const { moves } = playTurn(`
        A: { battlefield: [4 Plains], hand: [Wrath of God] }
        B: { battlefield: [Llanowar Elves], hand: [4 Craw Wurm] }`);
      expect(moves).toEqual([]);
    });

    test('a planeswalker draws its controller a card', () => {
      const { A, B } = playTurn(`
        A: { battlefield: [4 Island, { card: Jace Beleren, counters: { loyalty: 5 } }], library: [20 Craw Wurm] }
        B: { library: [20 Forest] }`);
      expect([A.handSize, B.handSize]).toEqual([1, 0]);
    });

    test('a tutor and an X spell fetch the strongest card', () => {
      const library =
        'library: [Llanowar Elves, Grizzly Bears, Baneslayer Angel, Craw Wurm, 9 Forest]';
      const tutor = playTurn(
        `A: { battlefield: [2 Swamp, 4 Plains], hand: [Demonic Tutor], ${library} }`,
      );
      expect(tutor.A.hand).toEqual(['Baneslayer Angel']);
      const zenith = playTurn(
        `A: { battlefield: [7 Forest], hand: ["Green Sun's Zenith"], ${library} }`,
      );
      expect(zenith.A.permanent('Craw Wurm')).toBeDefined();
    });

    test('the only way to win is not discarded', () => {
      const { A } = playTurn(`
        A: { battlefield: [2 Island], hand: [Shivan Dragon, 7 Counterspell], library: [20 Counterspell, 20 Island] }`);
      expect(A.graveyard).toEqual(['Counterspell']);
    });

    test('a deck that uses its graveyard mills itself, and a mill deck the opponent', () => {
      const milled = (card) =>
        playTurn(`
          A: { battlefield: [Island], hand: [Thought Scour], library: [30 ${card}] }
          B: { library: [30 Forest] }`).B.graveyard.length;
      expect([milled('Tolarian Terror'), milled('Tome Scour')]).toEqual([0, 2]);
    });

    test('a card is warped while it is too dear, and plotted while it has no use', () => {
      const warp = playTurn(
        'A: { battlefield: [2 Island], hand: [Quantum Riddler], library: [9 Opt] }',
      );
      expect(warp.moves[0]).toBe('cast Quantum Riddler');
      const plot = playTurn(
        'A: { battlefield: [2 Mountain], hand: [Highway Robbery], library: [Shock] }',
      );
      expect(plot.moves).toEqual(['plot Highway Robbery']);
    });

    test('an alternative cost has its price', () => {
      const { moves } = playTurn(`
        A: { battlefield: [2 Mountain], hand: [Fireblast, Hill Giant] }
        B: { battlefield: [Grizzly Bears] }`);
      expect(moves).toEqual([]);
    });

    test('a land is not sacrificed for cards while lands are short', () => {
      const { moves } = playTurn(`
        A: { battlefield: [2 Vault of Whispers], hand: [Fanatical Offering], library: [30 Craw Wurm] }`);
      expect(moves).toEqual([]);
    });

    test('removal is kept when protection leaves it only its own creatures to aim at', () => {
      const { A } = playTurn(`
        A: { battlefield: [2 Swamp, Grizzly Bears], hand: [Cast Down] }
        B: { battlefield: [Guardian of the Guildpact] }`);
      expect(A.graveyard).toEqual([]);
    });

    test('a land whose colour waits for another land is played after that', () => {
      const { moves } = playTurn(`
        A: { hand: [Riverpyre Verge, Island, Faerie Seer], library: [30 Island] }
        B: { library: [30 Forest] }`);
      expect(moves).toEqual(['play Island', 'cast Faerie Seer']);
    });

    test('mana is kept for ninjutsu', () => {
      const { moves } = playTurn(`
        A: { battlefield: [2 Island, Faerie Seer], hand: [Ninja of the Deep Hours, Coral Merfolk], library: [30 Craw Wurm] }`);
      expect(moves).toEqual(['attack Faerie Seer', 'activate Ninja of the Deep Hours']);
    });

    test('an ability that kills its own source is activated twice at once', () => {
      const { B } = playTurn(`
        A: { battlefield: [Krark-Clan Shaman, 2 Ichor Wellspring], library: [30 Craw Wurm] }
        B: { battlefield: [3 Grizzly Bears] }`);
      expect(B.graveyard).toHaveLength(3);
    });

    test("a deck's key card waits until no land would stop it, and then wins", () => {
      const withLands = (lands) =>
        playTurn(`
          A:
            battlefield: [2 Swamp, 2 Llanowar Elves, Wall of Stone]
            hand: [Balustrade Spy]
            library: [${lands} Dread Return, Lotleth Giant, 25 Wall of Stone]`);
      expect(withLands('').winner).toBe(0);
      expect(withLands('4 Forest,').A.hand).toEqual(['Balustrade Spy']);
    });

    test('a mana rock is cast first, and pays for the next spell', () => {
      const { moves } = playTurn(
        'A: { battlefield: [3 Mountain], hand: [Hill Giant, Gray Ogre, Sol Ring] }',
      );
      expect(moves).toEqual(['cast Sol Ring', 'cast Hill Giant']);
    });
  });

  test('mana is kept for a counterspell, and not spent on a small draw spell', () => {
    const { moves } = turnPlayer(
      'heuristic',
      [],
      () => pool,
    )(`
      A: { battlefield: [Island], hand: [Island, Counterspell, Preordain], library: [9 Island] }
      B: { battlefield: [3 Forest], hand: [4 Craw Wurm] }`);
    expect(moves).toEqual(['play Island']);
  });

  test.each([
    ['lands of the wrong colour', '3 Mountain\n4 Counterspell', false],
    ['two lands and nothing to cast', '2 Forest\n5 Craw Wurm', false],
    ['one land and cheap ways to find more', '1 Island\n2 Lórien Revealed\n4 Opt', true],
  ])('an opening hand of %s', (_, text, isKept) => {
    const bots = [botNamed('heuristic')(), botNamed('random')()];
    const { mulligans } = playOut({ decks: [deckOf(text), deckOf('40 Forest')], seed: 0 }, bots);
    expect(mulligans[0] === 0).toBe(isKept);
  });

  test('a deck of burn aims it at the opponent from the start', () => {
    const deck = deckOf('20 Mountain\n40 Lightning Bolt');
    for (let seed = 0; seed < 5; seed++) {
      const bots = [0, 1].map(botNamed('heuristic'));
      expect(playOut({ decks: [deck, deck], seed }, bots).turns).toBeLessThan(20);
    }
  });

  describe('Commander', () => {
    /** The first seat's commander, and its 99 cards, against players who do nothing. */
    const play = (commander, rest, seats, bot = botNamed('heuristic')()) => {
      const deck = [...deckOf(`1 ${commander}`), ...deckOf(rest)];
      const idle = Array.from({ length: seats - 1 }, () => ({ decide: () => 0 }));
      const setup = { decks: Array(seats).fill(deck), seed: 1, first: 0, ruleset: 'commander' };
      return playOut(setup, [bot, ...idle]);
    };

    test('the commander is cast, and wins by its damage', () => {
      expect(play('Isamaru, Hound of Konda', '99 Plains', 2).result).toEqual({
        winner: 0,
        reason: 'rule',
      });
    });

    test('a commander whose damage would be the 21st is blocked, at any life', () => {
      const deck = [...deckOf('1 Yargle, Glutton of Urborg'), ...deckOf('99 Swamp')];
      const other = [...deckOf('1 Isamaru, Hound of Konda'), ...deckOf('99 Plains')];
      const defender = botNamed('heuristic')();
      const lives = [];
      const watched = {
        decide: (situation) => {
          const choice = situation.kind === 'attack' ? 0 : defender.decide(situation);
          if (situation.kind === 'block' && choice > 0)
            lives.push(situation.view().players[1].life);
          return choice;
        },
      };
      const eager = { decide: ({ count, kind }) => (kind === 'mulligan' ? 0 : count - 1) };
      playOut({ decks: [deck, other], seed: 1, ruleset: 'commander' }, [eager, watched]);
      // Two hits of 9 leave 22 life, and a third would be the end.
      expect(lives[0]).toBeGreaterThanOrEqual(22);
    });

    test('the attack goes to the leader, and not to the weakest player', () => {
      const setup = `
        A: { battlefield: [Air Elemental] }
        B: { life: 9 }
        C: { battlefield: [2 Wall of Stone, 6 Forest] }`;
      const bots = [0, 1, 2].map(botNamed('heuristic'));
      const { players } = tableAt(setup, bots).playTurns(1, 0);
      expect(players.map(({ life }) => life)).toEqual([20, 9, 16]);
    });
  });
});
