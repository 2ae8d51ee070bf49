import { randomBot } from '../../src/bots/random.ts';
import { Recorder } from '../../src/engine/recorder.ts';
import { prepare } from '../../src/engine/setup.ts';
import { isPlayer, slotOf, SLOTS } from '../../src/model/ids.ts';
import { abilitiesOf } from '../../src/rules/abilities/ability-set.ts';
import { componentsOf, isCard, wholeOf } from '../../src/rules/designations/merging.ts';
import { playerHas } from '../../src/rules/abilities/statics.ts';
import { boundedSourcesOf } from '../../src/rules/payment/bound.ts';
import { knows } from '../../src/rules/knowledge.ts';
import { obstacleTo, usesOf } from '../../src/rules/turn/uses.ts';
import { optionKey } from '../../src/rules/question.ts';
import { Rules } from '../../src/rules/rules.ts';
import { priorityOptions } from '../../src/rules/turn/actions.ts';
import { advance, take } from '../../src/rules/turn/machine.ts';
import { performStateBasedActions } from '../../src/rules/turn/state-based-actions.ts';
import { Keyword, Type } from '../../src/state/characteristics.ts';
import { countCounters, Flag, hasFlag } from '../../src/state/objects.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { copyState, Stage } from '../../src/state/state.ts';
import { Zone, zoneIndex } from '../../src/state/zones.ts';

function fail(what) {
  throw new Error(`Broken invariant: ${what}`);
}

function check(holds, what) {
  if (!holds) fail(what);
}

/** By slot, the number of the last check that found the object in a zone. */
const listedAt = new Uint32Array(SLOTS);
let checks = 0;

export function checkConservation(game, decks) {
  const { state } = game;
  const { zones, objects } = state;
  checks++;
  for (let index = 0; index < zones.length; index++) {
    for (const id of zones[index]) {
      const slot = slotOf(id);
      const object = objects[slot];
      if (object?.id !== id) fail('a zone lists an object that does not exist');
      if (zoneIndex(object.zone, object.owner) !== index) fail('an object is in the wrong list');
      if (listedAt[slot] === checks) fail('an object is listed twice');
      listedAt[slot] = checks;
    }
  }
  for (const { object } of state.phasedOut) {
    check(objects[slotOf(object)]?.id === object, 'what is phased out does not exist');
    listedAt[slotOf(object)] = checks;
  }
  const isComponent = ({ id }) =>
    game.battlefield
      .concat(state.phasedOut.map((one) => one.object))
      .some((permanent) => componentsOf(game, game.object(permanent)).some((one) => one.id === id));
  const cards = decks.map(() => 0);
  for (const object of objects) {
    if (!object) continue;
    if (listedAt[slotOf(object.id)] !== checks && !isComponent(object))
      fail('an object is in no zone');
    if (isCard(object)) cards[object.owner]++;
  }
  decks.forEach((deck, owner) => {
    const expected = state.players[owner].lost && state.result === null ? 0 : deck.length;
    const mayHaveLeft = state.players[owner].lost && cards[owner] === 0;
    check(cards[owner] === expected || mayHaveLeft, 'cards were gained or lost');
  });
}

/** What state-based actions guarantee whenever a player has priority. */
export function checkSettled(game) {
  const { state } = game;
  check(state.triggered.length + state.stacking.length === 0, 'a trigger is still waiting');
  for (const player of game.apnap()) {
    check(
      game.player(player).life > 0 || playerHas(game, 'cantLose', player),
      'a player has no life',
    );
  }
  for (const object of state.objects) {
    if (!object || object.flags & Flag.PhasedOut) continue;
    const { zone, flags, announced } = object;
    if (zone !== Zone.Battlefield && flags & Flag.Token && wholeOf(game, object) === undefined)
      fail('a token is off the battlefield');
    if ((zone === Zone.Stack) !== (announced !== null)) fail('a spell is half cast');
    if (zone !== Zone.Battlefield) continue;
    const { types, toughness, keywords, subtypes } = game.traits(object);
    const survives =
      object.damage < toughness || (toughness > 0 && keywords & Keyword.Indestructible);
    check(!(types & Type.Creature) || survives, 'a dead creature is on the battlefield');
    const has = (counter) => countCounters(object.counters, counter) > 0;
    check(!(types & Type.Planeswalker) || has('loyalty'), 'a planeswalker has no loyalty');
    check(!has('+1/+1') || !has('-1/-1'), 'opposite counters did not cancel');
    check(
      !subtypes.includes('Aura') || isPlayer(object.attachedTo) || game.find(object.attachedTo),
      'an Aura has no host',
    );
    check(game.step.isCombat || !hasFlag(object, Flag.InCombat), 'combat has outlasted its phase');
  }
}

function describeBoard(game) {
  const permanents = game.battlefield.map((id) => {
    const object = game.object(id);
    const traits = game.traits(object);
    const { name, colors, types, subtypes, allCreatureTypes, power, toughness, keywords } = traits;
    const abilities = [traits.text.abilities.length, abilitiesOf(traits).triggers.length];
    const looks = [name, colors, types, subtypes, allCreatureTypes, power, toughness, keywords];
    return [looks, abilities, game.controllerOf(object), object.controller];
  });
  const { triggers, replacers, rules, activators, creatures, producers, remarkable } = game.board;
  const summaries = Object.values(game.board).filter((value) => typeof value !== 'object');
  const makers = producers.map(({ id, controller, types, simple }) => [
    id,
    controller,
    types,
    simple?.unit,
  ]);
  const inForce = [...triggers, ...replacers, ...rules].map(({ rule, frame }) => {
    return [rule.key, frame.source, frame.controller, frame.chosenType, frame.chosenColor];
  });
  return JSON.stringify([
    permanents,
    inForce,
    activators,
    creatures,
    makers,
    remarkable,
    summaries,
  ]);
}

function describeSources(game, player) {
  const { all, capacity } = boundedSourcesOf(game, player);
  const ways = all.map(({ id, ways }) => [
    id,
    ways.map((way) => [way.ability.key, way.isCounted, way.yields, way.times]),
  ]);
  return JSON.stringify([ways, capacity]);
}

/** The options are just those uses of the objects in sight that have no obstacle. */
export function checkListing(game, { options }) {
  const player = game.state.priority;
  const inSight = game.state.objects.filter((object) => object && knows(player, object));
  const uses = inSight.flatMap((object) => usesOf(game, player, object));
  const open = uses.filter((use) => obstacleTo(game, player, use) === null);
  const expected = [...new Set(open.map(optionKey))].sort().join();
  const isOfModule = ({ type, payload }) => type === 'special' && payload.ability === undefined;
  const ofCards = options.slice(1).filter((option) => !isOfModule(option));
  const listed = ofCards.map(optionKey).sort().join();
  check(listed === expected, `the options are ${listed}, and not ${expected}`);
  return open.length;
}

/** The cached board and options must be those of a game that has cached nothing. */
export function checkCaches(game, question) {
  const fresh = new Rules(copyState(game.state), game.ruleset, game.asker);
  check(describeBoard(game) === describeBoard(fresh), 'the cached board is out of date');
  const keys = (options) => options.map(optionKey).join();
  const listed = priorityOptions(fresh, game.state.priority);
  check(keys(question.options) === keys(listed), 'the cached options are out of date');
  for (const player of game.apnap()) {
    const [kept, found] = [game, fresh].map((one) => describeSources(one, player));
    check(kept === found, 'the cached sources of mana are out of date');
  }
  check(!performStateBasedActions(fresh), 'a state-based action was missed');
}

/** Ordering this many triggers takes as many questions, and comparing all of their options takes minutes. */
const MANY_OPTIONS = 500;
/** Random play can double its tokens until the game ends at a limit (docs/limits.md). No smaller game may. */
const SWARM = 2000;
/** Judging every use of every object is slow, so it is done at only one priority in so many. */
const LISTING_STRIDE = 61;

/** Plays at random, stopping at every priority, and throws if anything is amiss. */
export function playChecked(setup, { caches = true, listings = false } = {}) {
  const random = new Random(seedRandom(setup.seed, 78));
  const bot = randomBot();
  const answer = ({ options, kind }) => {
    check(options.length > 0, 'a question has no options');
    if (options.length > 1 && options.length < MANY_OPTIONS)
      check(new Set(options.map(optionKey)).size === options.length, 'two options are the same');
    // Now and then a mulligan is taken.
    if (kind === 'mulligan' && random.below(5) === 0) return random.below(options.length);
    return bot.decide({
      kind,
      count: options.length,
      stackSize: game.stack.length,
      random,
      view: () => state,
    });
  };
  const { state, ruleset } = prepare(setup);
  const game = new Rules(state, ruleset, { answer, holdsPriority: true });
  if (ruleset.extension) game.observer = new Recorder(null, ruleset.extension.hears);
  let [checkedAt, priorities] = [-1, 0];
  for (let question = advance(game); question; question = advance(game)) {
    if (state.stage === Stage.Priority && (caches || state.clock !== checkedAt)) {
      checkedAt = state.clock;
      checkConservation(game, setup.decks);
      checkSettled(game);
      if (caches) checkCaches(game, question);
      if (listings && ++priorities % LISTING_STRIDE === 0) checkListing(game, question);
    }
    take(game, question.options[answer(question)]);
  }
  check(game.work.reversals === 0, 'an action that was offered could not be paid for');
  const onStack = game.stack.slice(-3).map((id) => game.object(id).base.name);
  check(
    state.result.reason !== 'limit' || game.battlefield.length > SWARM,
    `the game did not end by itself, in turn ${state.turn} with [${onStack}] on the stack`,
  );
  return state;
}
