import { botNamed } from '../../src/bots/index.ts';
import { rateCard } from '../../src/bots/limited/rating.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { prepare } from '../../src/engine/setup.ts';
import { compileCard } from '../../src/oracle/index.ts';
import { contains } from '../../src/model/definition/walk.ts';
import { move, putOntoBattlefield } from '../../src/rules/pipeline/commands.ts';
import { perform } from '../../src/rules/pipeline/perform.ts';
import { optionKey } from '../../src/rules/question.ts';
import { Rules } from '../../src/rules/rules.ts';
import { advance, take } from '../../src/rules/turn/machine.ts';

import { Random, seedRandom } from '../../src/state/random.ts';
import { Stage } from '../../src/state/state.ts';
import { Zone } from '../../src/state/zones.ts';
import { checkCaches, checkConservation, checkSettled } from './invariants.ts';

function prop(name, type_line, mana_cost, oracle_text, size = undefined, extra = {}) {
  const compiled = compileCard({
    name,
    type_line,
    mana_cost,
    oracle_text,
    power: size,
    toughness: size,
    ...extra,
  });
  if (!compiled.supported) throw new Error(JSON.stringify(compiled));
  return compiled.definition;
}

const LAND = prop(
  'Prism',
  'Basic Snow Land — Plains Island Swamp Mountain Forest',
  '',
  '{T}: Add {C}.',
);
/** Something of every kind, for other cards to target, count and sacrifice. */
const PERMANENTS = [
  prop('Motley', 'Legendary Creature — Shapeshifter', '{W}{U}{B}{R}{G}', 'Changeling\nFlying', '5'),
  prop('Mite', 'Artifact Creature — Shapeshifter', '{1}', 'Changeling', '1'),
  prop('Squire', 'Enchantment Creature — Shapeshifter', '{1}{W}', 'Changeling\nLifelink', '2'),
  prop(
    'Larder',
    'Artifact — Equipment Food Treasure Clue',
    '{3}',
    'Equip {1}\n{T}: Create a 1/1 green Saproling creature token. You get {E}{E}{E}.',
  ),
  prop('Waste', 'Land — Gate Desert Cave', '', '{T}: Add {C}{C}.'),
  prop(
    'Mentor',
    'Planeswalker — Jace',
    '{4}',
    '+1: Put a +1/+1 counter on up to one target creature.',
    undefined,
    { loyalty: '3' },
  ),
];
const SPELLS = [
  prop('Jolt', 'Instant — Arcane', '{U}{R}', 'Jolt deals 2 damage to any target. You gain 1 life.'),
  prop('Muse', 'Sorcery — Lesson', '{W}{B}{G}', 'Draw two cards, then discard a card.'),
  prop('Undo', 'Instant', '{1}', 'Destroy target nonland permanent.'),
];

const TURNS = 7;
const ACTIONS_A_TURN = 14;
const COPIES = 4;

function isPrinting(object, { faces }) {
  const name = object?.printing.front.name;
  return name === faces[0].name || name === faces.map((face) => face.name).join(' // ');
}

function setTable(game, cards) {
  for (const player of game.apnap()) {
    const hand = game.zone(Zone.Hand, player).map((id) => game.object(id));
    perform(
      game,
      hand.map((card) => move(card, Zone.Library)),
    );
    const next = (wanted) =>
      game
        .zone(Zone.Library, player)
        .map((id) => game.object(id))
        .find((card) => isPrinting(card, wanted));
    for (const card of [...Array(11).fill(LAND), ...PERMANENTS])
      perform(game, [putOntoBattlefield(next(card), player, 'setup')]);
    for (const card of [...cards, ...PERMANENTS, ...SPELLS, LAND])
      perform(game, [move(next(card), Zone.Graveyard)]);
    for (const card of [...cards, ...SPELLS, PERMANENTS[2], LAND])
      perform(game, [move(next(card), Zone.Hand)]);
  }
}

/** The activated and triggered abilities that a card has of its own. */
export function abilitiesToUse(card) {
  const own = card.faces.flatMap(({ abilities }) => abilities).flatMap((one) => one.means ?? [one]);
  return own.filter(({ ability }) => ability === 'activated' || ability === 'triggered');
}

/**
 * A short random game in which both players have the cards, plenty of mana and props of every kind.
 * It throws if an invariant breaks, and adds to `used` the cards that were played and the abilities
 * that were activated or triggered.
 */
export function workOut(cards, seed, used, { caches = false } = {}) {
  const random = new Random(seedRandom(seed, 79));
  const deck = [
    ...Array(18).fill(LAND),
    ...[...cards, ...PERMANENTS, ...SPELLS].flatMap((card) => Array(COPIES).fill(card)),
  ];
  const decks = Array(seed % 8 === 0 ? 3 : 2).fill(deck);
  const answer = ({ options, kind }) => {
    if (options.length === 0) throw new Error(`A question of kind ${kind} has no options`);
    if (new Set(options.map(optionKey)).size < options.length)
      throw new Error(`Two options of kind ${kind} are the same`);
    return kind === 'mulligan' ? 0 : random.below(options.length);
  };
  // Mana abilities are offered by themselves only under full control.
  const makesMana = contains(cards, ({ effect }) => effect === 'addMana');
  const { state, ruleset } = prepare({ decks, seed, fullControl: makesMana ? [0] : [] });
  const asker = { answer, holdsPriority: false };
  const game = new Rules(state, ruleset, asker);
  const cardOf = (object) => cards.find((card) => isPrinting(object, card));
  game.observer = {
    hears: ~0,
    see(_, { detail, before, subject }) {
      if ((detail === 'cast' || detail === 'play') && before) used.add(cardOf(before));
      if (detail === 'trigger') used.add(game.find(subject)?.announced?.ability);
    },
    react() {},
  };

  const abilityOf = ({ payload }) => payload?.ability?.definition;
  const isNew = (option) => {
    const card = cardOf(game.find(option.entity));
    return card !== undefined && !used.has(abilityOf(option) ?? card);
  };
  let isSet = false;
  let [turn, actions] = [0, 0];
  asker.holdsPriority = true;
  for (let question = advance(game); question && state.turn <= TURNS; question = advance(game)) {
    let option = question.options[answer(question)];
    if (state.stage === Stage.Priority && !isSet) {
      setTable(game, cards);
      isSet = true;
      asker.holdsPriority = false;
      state.stage = Stage.Settle;
      continue;
    }
    if (state.stage === Stage.Priority) {
      if (turn !== state.turn) [turn, actions] = [state.turn, 0];
      // Mana is saved for the main phase and for answers.
      const isIdle = game.stack.length === 0 && !game.step.isMain && !game.step.isCombat;
      const waits =
        actions >= ACTIONS_A_TURN ||
        random.below(isIdle ? 1 : 3) === 0 ||
        (!game.step.isMain && random.below(3) > 0);
      option = question.options.find(isNew) ?? (waits ? question.options[0] : option);
      if (option.type !== 'pass') {
        actions++;
        checkConservation(game, decks);
        checkSettled(game);
        if (caches) checkCaches(game, question);
        used.add(abilityOf(option));
        if (actions > 10 * ACTIONS_A_TURN) throw new Error('An action is never used up');
      }
    }
    take(game, option);
  }

  return state;
}

/** It throws if the bots cannot rate one of the cards, or play a whole game with them. */
export function leaveToBots(cards, seed) {
  for (const card of cards) {
    if (!Number.isFinite(rateCard(card).rating)) throw new Error(`${card.name} has no rating`);
  }
  const copies = cards.flatMap((card) => Array(COPIES).fill(card));
  const deck = [...Array(18).fill(LAND), ...copies, ...PERMANENTS, ...SPELLS];
  const bots = [botNamed(seed % 16 === 0 ? 'search' : 'heuristic')(), botNamed('heuristic')()];
  return playOut({ decks: [deck, deck], seed }, bots).result;
}
