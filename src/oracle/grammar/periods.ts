import type { Condition } from '../../model/definition/references.ts';
import { comparing, happened, negated, OPPONENTS, YOU } from '../../model/definition/shorthand.ts';
import type { StepName } from '../../model/words.ts';
import { literal, oneOf, Phrase, phrase, rule, words } from '../parser/phrase.ts';
import { they } from './nouns/players.ts';
import { copula } from './nouns/relatives.ts';
import { COMBAT } from './verbs/game.ts';

/** Conditions on the time: whose turn it is, and which step. */

export function during(...steps: StepName[]): Condition {
  return { check: 'step', steps };
}

export function onYourTurn(time: Condition): Condition {
  return { check: 'all', of: [{ check: 'turn', of: YOU }, time] };
}

/** "Your turn", "an opponent's turn", "your main phase". */
export const period: Phrase<Condition> = rule(() =>
  words<Condition>({
    'your turn': { check: 'turn', of: YOU },
    "an opponent 's turn": { check: 'turn', of: OPPONENTS },
    "your opponents 's turns": { check: 'turn', of: OPPONENTS },
    "each opponent 's turn": { check: 'turn', of: OPPONENTS },
    'turns other than yours': { check: 'turn', of: OPPONENTS },
    'your main phase': { check: 'turn', of: YOU, mainPhase: true },
    'each of your turns': { check: 'turn', of: YOU },
    'your upkeep': onYourTurn(during('upkeep')),
    'your end step': onYourTurn(during('end')),
    // CR 506.7a, 506.7d: those of the turn's first combat.
    'your turn , before attackers are declared': onYourTurn({
      check: 'all',
      of: [
        during('upkeep', 'draw', 'main1', 'beginCombat'),
        negated(happened({ on: 'step', step: 'declareAttackers' })),
      ],
    }),
    "an opponent 's upkeep": {
      check: 'all',
      of: [{ check: 'turn', of: OPPONENTS }, during('upkeep')],
    },
    'any upkeep step': during('upkeep'),
    combat: during(...COMBAT),
    'your combat phase': onYourTurn(during(...COMBAT)),
    "each opponent 's end step": {
      check: 'all',
      of: [{ check: 'turn', of: OPPONENTS }, during('end')],
    },
    "combat on an opponent 's turn": {
      check: 'all',
      of: [{ check: 'turn', of: OPPONENTS }, during(...COMBAT)],
    },
    'combat on your turn': onYourTurn(during(...COMBAT)),
    'combat before blockers are declared': during('beginCombat', 'declareAttackers'),
    'combat after blockers are declared': {
      check: 'step',
      steps: COMBAT.slice(2),
      attackOnly: true,
    },
    'the declare attackers step': during('declareAttackers'),
    'the declare blockers step': during('declareBlockers'),
    'the end of combat step': during('endCombat'),
  }),
);

export const timing: Phrase<Condition> = rule(() =>
  oneOf(
    phrase`it ${copula} ${oneOf(literal('their'), literal("that player 's"))} turn`.map(
      ([affirmed], scope): Condition => {
        const theirs: Condition = { check: 'turn', of: they('their', scope).selector };
        return affirmed ? theirs : negated(theirs);
      },
    ),
    literal("it 's the first combat phase of the turn").means(
      comparing(
        { measure: 'history', event: { on: 'step', step: 'beginCombat' }, of: 'events' },
        '=',
        1,
      ),
    ),
    literal("it 's the first end step of the turn").means(
      comparing({ measure: 'history', event: { on: 'step', step: 'end' }, of: 'events' }, '=', 1),
    ),
    phrase`it is|'s ${period}`.map(([now]) => now),
    phrase`it ${oneOf(literal("isn't"), literal("is|'s not"))} ${period}`.map(([, now]) =>
      negated(now),
    ),
  ),
);
