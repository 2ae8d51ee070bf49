/** Combat by hand. */
import { SELF, YOU } from '../../model/definition/shorthand.ts';
import { isPlayer, type Entity } from '../../model/ids.ts';
import { finishAttack, possibleAttackers } from '../../rules/combat/attackers.ts';
import { finishBlocks } from '../../rules/combat/blockers.ts';
import { defendersFor, makeAttack } from '../../rules/combat/combat.ts';
import { dealCombatDamage, hasFirstStrikers } from '../../rules/combat/damage.ts';
import { putCounters } from '../../rules/pipeline/commands.ts';
import { StepKind } from '../../rules/turn/ruleset.ts';
import { performStateBasedActions } from '../../rules/turn/state-based-actions.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { attackers, names } from '../format/answers.ts';
import type { Pairing } from '../format/scenario.ts';
import { about, pairsOf, text } from '../format/values.ts';
import { RefusedStep } from '../problems.ts';
import { defineMove, isTapped, type Hands, type MoveShapes } from './hands.ts';
import { checkControl } from './mana.ts';
import { skipTo } from './players.ts';
import { findTarget } from './targets.ts';

function isAttacking(object: GameObject): boolean {
  return hasFlag(object, Flag.Attacking);
}

function attacker(hands: Hands, name: string, rule: string): GameObject {
  const creature = hands.permanent(name, isAttacking);
  if (isAttacking(creature)) return creature;
  throw new RefusedStep(`${name} is not attacking`, rule);
}

/** CR 508.1. Whether the creatures that stay at home had to attack is taken on trust. */
function attack(hands: Hands, pairings: readonly Pairing[]): string {
  const { game, table } = hands;
  const { state } = game;
  if (hands.player !== state.active)
    throw new RefusedStep(`It is not ${hands.seat}'s turn`, '508.1');
  if (state.attacks.length > 0) throw new RefusedStep('Attackers are declared already', '508.1');
  skipTo(hands, 'declareAttackers');
  const able = possibleAttackers(game);
  const named = pairings.map(([name]) => name);
  const creatures = hands.findEach(named, [Zone.Battlefield], ({ id }) => able.includes(id));
  state.declared = creatures.map(({ id }, index) => {
    const [name, against] = pairings[index]!;
    if (!able.includes(id)) throw new RefusedStep(`${name} cannot attack`, '508.1a');
    const isMeant = (one: Entity): boolean =>
      against === undefined ? isPlayer(one) : table.names.fits(against, one);
    const defender = defendersFor(game, state.active).find(isMeant);
    if (defender === undefined) throw new RefusedStep(`${against} cannot be attacked`, '508.1b');
    return makeAttack(game, id, defender);
  });
  finishAttack(game);
  return `${hands.seat} attacks with ${hands.list(creatures)}`;
}

/** CR 509.1a. Evasion is taken on trust, since a stand-in may lack what lets it block. */
function block(hands: Hands, blocks: readonly [attacker: string, blockers: string[]][]): void {
  const { game } = hands;
  const blocked = hands.findEach(
    blocks.map(([name]) => name),
    [Zone.Battlefield],
    isAttacking,
  );
  const declared: Engagement[] = [];
  blocks.forEach(([name, blockers], index) => {
    const { id: against } = blocked[index]!;
    const joined = game.state.attacks.findLast(({ creature }) => creature === against);
    if (joined === undefined) throw new RefusedStep(`${name} is not attacking`, '509.1a');
    const { defendingPlayer } = joined;
    const isAble = (one: GameObject): boolean =>
      one.controller === defendingPlayer &&
      !isTapped(one) &&
      !declared.some(({ creature }) => creature === one.id);
    for (const blocker of blockers) {
      const creature = hands.creature(blocker, '509.1a', isAble);
      if (!isAble(creature)) throw new RefusedStep(`${blocker} cannot block ${name}`, '509.1a');
      declared.push({ creature: creature.id, against, defendingPlayer });
    }
  });
  game.state.declared = declared;
  finishBlocks(game);
}

/** CR 510. */
function dealDamage(hands: Hands, blocks: [string, string[]][]): string {
  const { game } = hands;
  const { attacks } = game.state;
  if (attacks.length === 0) throw new RefusedStep('No creature is attacking', '508.8');
  if (game.step.kind > StepKind.DeclareBlockers)
    throw new RefusedStep('Combat damage was dealt already', '510.2');
  if (blocks.length > 0 && game.state.blocks.length > 0) {
    throw new RefusedStep('Blockers are declared already', '509.1');
  }
  skipTo(hands, 'declareBlockers');
  block(hands, blocks);
  if (game.state.triggered.length > 0) {
    const fix = 'Declare the blocks with the step "block", and resolve it';
    throw new RefusedStep(`An ability triggers on these blocks. ${fix}`, '509.2');
  }
  if (hasFirstStrikers(game)) {
    skipTo(hands, 'firstStrikeDamage');
    dealCombatDamage(game, true);
    performStateBasedActions(game);
  }
  if (!hands.table.isOver) {
    skipTo(hands, 'combatDamage');
    dealCombatDamage(game, false);
  }
  const listed = blocks.map(
    ([name, blockers]) => `${name} blocked by ${blockers.join(', ') || 'nothing'}`,
  );
  return `Combat damage is dealt${listed.length > 0 ? `, with ${listed.join('; ')}` : ''}`;
}

export const COMBAT_MOVES: MoveShapes = {
  attack: defineMove(
    'Skips to the attack, and declares these.',
    { attack: attackers },
    (hands, given) => attack(hands, given.attack),
  ),
  exert: defineMove(
    'They do not untap in the next untap step of the player.',
    { exert: names },
    (hands, given) => {
      const permanents = hands.findEach(given.exert, [Zone.Battlefield]);
      for (const permanent of permanents) {
        checkControl(hands, permanent, '701.43a');
        const frame = hands.frame(permanent);
        hands.run(
          {
            effect: 'apply',
            statics: [{ static: 'rule', what: SELF, rule: 'doesNotUntap' }],
            until: { untapOf: YOU },
          },
          frame,
        );
        hands.run({ effect: 'report', action: 'exert', player: YOU, subject: SELF }, frame);
      }
      return `${hands.seat} exerts ${hands.list(permanents)}`;
    },
  ),
  mentor: defineMove(
    'An attacker puts a +1/+1 counter on an attacker with less power.',
    { mentor: text, onto: text },
    (hands, given) => {
      const powerOf = (creature: GameObject): number => hands.game.traits(creature).power;
      const mentor = attacker(hands, given.mentor, '702.134a');
      const isPupil = (one: GameObject): boolean =>
        isAttacking(one) && powerOf(one) < powerOf(mentor);
      const pupil = hands.permanent(given.onto, isPupil);
      if (!isPupil(pupil)) {
        throw new RefusedStep(
          `${given.onto} is not an attacker with power less than ${powerOf(mentor)}`,
          '702.134a',
        );
      }
      findTarget(hands, given.onto, Zone.Battlefield, mentor);
      hands.perform([putCounters(pupil.id, '+1/+1', 1, mentor.controller)]);
      return `${hands.nameOf(mentor)} mentors ${hands.nameOf(pupil)}`;
    },
  ),
  combatDamage: defineMove(
    'Skips to combat damage and deals all of it.',
    {
      combatDamage: about(
        '{Attacker: [Blocker, ...]}. Other attackers are unblocked.',
        pairsOf(names),
      ),
    },
    (hands, { combatDamage }) => dealDamage(hands, combatDamage),
  ),
};
