/**
 * The payment planner against brute force: a player with full control activates mana abilities in
 * every order and with every choice, and the pool and the untapped creatures are then tried
 * against the cost in every way.
 */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseManaCost } from '../../src/model/mana.ts';
import { compileCard } from '../../src/oracle/index.ts';
import { abilitiesOf } from '../../src/rules/abilities/ability-set.ts';
import { Aspect } from '../../src/rules/aspects.ts';
import { mayActivate } from '../../src/rules/casting/activate.ts';
import { canPayFixed, payActions } from '../../src/rules/casting/billing.ts';
import { creaturesOf } from '../../src/rules/combat/combat.ts';
import { resolveManaAbility } from '../../src/rules/mana/abilities.ts';
import { Rules } from '../../src/rules/rules.ts';
import { priorityOptions, takeAction } from '../../src/rules/turn/actions.ts';
import { noteUse } from '../../src/rules/uses.ts';
import { Flag, NO_MEMORY, hasFlag } from '../../src/state/objects.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { copyState } from '../../src/state/state.ts';
import { Zone } from '../../src/state/zones.ts';
import { card } from '../support/piles.ts';
import { emptyTable, put } from '../support/tables.ts';

function invent(name, type_line, oracle_text, more = {}) {
  const compiled = compileCard({ name, type_line, oracle_text, ...more });
  expect(compiled.unread).toBeUndefined();
  return compiled.definition;
}

const SOURCES = [
  ...['Mountain', 'Forest', 'Swamp', 'Steam Vents', 'Springleaf Drum', 'Llanowar Elves'].map(card),
  ...['Raging Goblin', 'Flamebraider', 'Lavaleaper', 'Shimmerwilds Growth'].map(card),
  invent('Prism', 'Artifact', '{1}: Add one mana of any color. Activate only once each turn.'),
  invent('Signet', 'Artifact', '{1}, {T}: Add {B}{G}.'),
  invent('Coin', 'Artifact', '{T}, Sacrifice this artifact: Add {R} or {U}.'),
  invent('Twin Well', 'Land', '{T}: Add {R}{R} or {G}{G}.'),
];

function makeBoard(sources) {
  const game = emptyTable();
  const land = put(game, card('Mountain'));
  for (const source of sources) {
    const object = put(game, source);
    if (!object.base.subtypes.includes('Aura')) continue;
    object.attachedTo = land.id;
    object.memory = { ...NO_MEMORY, chosenColor: 0b00100 };
  }
  return game;
}

/** The games that an action can lead to, one for each way to answer its questions. */
function outcomes(game, act) {
  const results = [];
  const open = [[]];
  while (open.length > 0) {
    const answers = open.pop();
    let asked = 0;
    const answer = ({ options }) => {
      if (asked === answers.length) {
        for (let other = 1; other < options.length; other++) open.push([...answers, other]);
        answers.push(0);
      }
      return answers[asked++];
    };
    const branch = new Rules(copyState(game.state), game.ruleset, { answer });
    act(branch);
    results.push(branch);
  }
  return results;
}

function* activations(game) {
  for (const id of game.battlefield) {
    const source = game.object(id);
    for (const { ability } of abilitiesOf(game.traits(source)).mana) {
      const { cost } = ability;
      const frame = game.frameOf(source);
      if (!mayActivate(game, frame, ability) || !canPayFixed(game, frame, cost)) continue;
      const { pool } = game.player(0);
      const prices = cost.mana ? pool.filter(({ restriction }) => !restriction) : [null];
      for (const price of prices) {
        for (const pick of cost.needs[0]?.candidates(game, frame) ?? [null]) {
          yield* outcomes(game, (branch) => {
            branch.editPlayer(0, Aspect.Nothing).pool = pool.filter((mana) => mana !== price);
            noteUse(branch, id, ability.key);
            payActions(branch, branch.frameOf(source), [cost], () => [pick]);
            resolveManaAbility(branch, branch.frameOf(source), ability);
          });
        }
      }
    }
  }
}

function covers(pips, generic, units) {
  if (pips.length === 0) return units.length >= generic;
  return units.some(
    (unit, index) => unit & pips[0] && covers(pips.slice(1), generic, units.toSpliced(index, 1)),
  );
}

function isPayable(game, spell, seen = new Set()) {
  const { pool } = game.player(0);
  const untapped = game.battlefield.filter((id) => !hasFlag(game.object(id), Flag.Tapped));
  const types = pool.map(({ type, restriction }) => type + (restriction ? 100 : 0)).sort();
  const key = JSON.stringify([untapped, types, game.state.uses.map(({ object }) => object).sort()]);
  if (seen.has(key)) return false;
  seen.add(key);
  const mana = pool.filter(({ restriction }) => !restriction || spell.elemental);
  const helpers = spell.convoke
    ? creaturesOf(game, 0).filter(({ id }) => untapped.includes(id))
    : [];
  const units = [...mana.map(({ type }) => type), ...helpers.map(({ base }) => base.colors)];
  const { pips, generic } = parseManaCost(spell.cost);
  if (covers(pips, generic, units)) return true;
  for (const next of activations(game)) if (isPayable(next, spell, seen)) return true;
  return false;
}

const spells = fc.record({
  cost: fc
    .tuple(fc.nat(4), fc.array(fc.constantFrom('U', 'B', 'R', 'G', 'B/G', 'W/U'), { maxLength: 3 }))
    .map(([generic, pips]) => [generic, ...pips].map((symbol) => `{${symbol}}`).join('')),
  convoke: fc.boolean(),
  elemental: fc.boolean(),
});

test('601.2g: a spell is offered exactly when it can be paid for', { timeout: 200_000 }, () => {
  const boards = fc.array(fc.constantFrom(...SOURCES), { minLength: 2, maxLength: 5, size: 'max' });
  const verdicts = { true: 0, false: 0 };
  const agrees = (sources, spell, seed) => {
    const game = makeBoard(sources);
    const expected = isPayable(game, spell);
    verdicts[expected]++;
    const type = `Creature — ${spell.elemental ? 'Elemental' : 'Bear'}`;
    const body = { mana_cost: spell.cost, power: '1', toughness: '1' };
    put(game, invent('Spell', type, spell.convoke ? 'Convoke' : '', body), Zone.Hand);
    const cast = priorityOptions(game, 0).find((option) => option.type === 'cast');
    expect(cast !== undefined).toBe(expected);
    if (!expected) return;

    // Whatever the player then picks, with full control or without, the payment goes through.
    const random = new Random(seedRandom(seed));
    game.asker = { answer: ({ options }) => random.below(options.length) };
    game.editPlayer(0, Aspect.Nothing).fullControl = seed % 2 === 0;
    takeAction(game, 0, cast);
    expect(game.stack).toHaveLength(1);
  };
  fc.assert(fc.property(boards, spells, fc.nat(), agrees), { seed: 601, numRuns: 1500 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300);
});
