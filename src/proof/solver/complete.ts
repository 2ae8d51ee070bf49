/**
 * Looks for a defence that a proof forgot. A proof is complete if, from every point of its winning
 * lines, the winner wins against every defence by the actions, targets and attacks that it shows.
 */
import type { Question } from '../../rules/question.ts';
import type { CompiledRuleset } from '../../rules/turn/ruleset.ts';
import { seatOf } from '../format/scenario.ts';
import { failure, mismatch, type Problem } from '../problems.ts';
import { MILLISECONDS_TO_END_A_STEP, withinTime } from '../time-limit.ts';
import { commitmentOf, type Rest, type Trails } from '../trail.ts';
import { Budget } from './budget.ts';
import { Arena, isResting, type Permission, type SearchPosition } from './game/arena.ts';
import { describeDefence, hear, type Heard } from './lines/heard.ts';
import { Solver, whyUnknown } from './solver.ts';

export interface Gap {
  readonly complete: 'no' | 'unknown';
  readonly problem: Problem;
}

interface Defence {
  readonly heard: Heard[];
  /** The defender's last choice of it. */
  readonly position: SearchPosition;
  readonly move: number;
}

/** How long to look for another way to win, once a defence has been found. */
const MOST_SECONDS_FOR_ADVICE = 5;

export function checkCompleteness(
  ruleset: CompiledRuleset,
  { endings, commitments }: Trails,
  seconds: number,
): Gap | undefined {
  const winner = endings.at(-1)?.winner;
  if (winner === undefined) {
    return {
      complete: 'no',
      problem: failure('no line ends in a win, so there is no claim to complete', ['steps']),
    };
  }
  const wins = endings.filter((ending) => ending.winner === winner);
  const goal = { winner, lastTurn: Math.max(...wins.map(({ turn }) => turn)) };
  const permits: Permission = (game, question, option) => {
    const commitment = commitmentOf(game, question, option);
    return commitment === undefined || commitments.has(commitment);
  };
  const rests = new Set<Rest>();
  for (const { last } of wins) for (let rest = last; rest; rest = rest.previous) rests.add(rest);
  const states = [...rests].map(({ state }) => state);
  const budget = new Budget(seconds);
  const solver = new Solver(new Arena(ruleset, states, goal, permits), budget);
  for (const rest of rests) {
    const position = solver.arena.open(rest.state);
    const status =
      withinTime(budget.millisecondsLeft + MILLISECONDS_TO_END_A_STEP, () =>
        solver.decide(position),
      ) ?? 'open';
    if (status === 'won') continue;
    if (status === 'lost')
      return { complete: 'no', problem: describeGap(solver, rest, position, seconds) };
    const message = `it is not known whether the proof is complete: ${whyUnknown(status, budget)}`;
    return { complete: 'unknown', problem: failure(message, rest.path) };
  }
  return undefined;
}

function describeGap(
  solver: Solver,
  rest: Rest,
  position: SearchPosition,
  seconds: number,
): Problem {
  const { goal } = solver.arena;
  const winner = seatOf(goal.winner);
  const defence = findDefence(solver, position);
  if (defence === undefined)
    return failure(`a defence after this step has no answer in the proof`, rest.path);
  const { question } = defence.heard[0]!;
  const free = new Solver(
    new Arena(solver.arena.ruleset, [rest.state], goal),
    new Budget(Math.min(seconds, MOST_SECONDS_FOR_ADVICE)),
  );
  const status = free.decide(free.arena.after(defence.position, defence.move));
  const advice = {
    won: `${winner} can still win in another way, so add a fork`,
    lost: `${winner} then has no win`,
  };
  const found = `${seatOf(question.player)} ${describeDefence([...declaredBefore(defence), ...defence.heard])}`;
  const when = `in ${defence.position.live.step.name}`;
  const sentence = `the proof forgets a defence: ${when}, ${found} (CR ${ruleOf(question)})`;
  const finding = { expected: 'an answer to every defence', found, rule: ruleOf(question) };
  const isKnown = status === 'won' || status === 'lost';
  return mismatch(finding, isKnown ? `${sentence}. ${advice[status]}` : sentence, rest.path);
}

/** The blocks that the defender had declared before the one that makes the difference. */
function declaredBefore({ heard, position }: Defence): Heard[] {
  const { question } = heard[0]!;
  if (question.kind !== 'block') return [];
  const own = heard
    .filter((one) => one.question.kind === 'block')
    .map((one) => one.question.source);
  const earlier = position.live.state.declared.filter(({ creature }) => !own.includes(creature));
  return earlier.map(({ creature, against }) => {
    const option = { ...question.options[0]!, type: 'object' as const, entity: against };
    return hear(position.live, { ...question, source: creature, options: [option] }, 0);
  });
}

function ruleOf({ kind }: Question): string {
  if (kind === 'priority') return '117.1';
  return kind === 'block' ? '509.1' : kind === 'attack' ? '508.1' : '608.2d';
}

/** The next rest on the written line is won, so the defence lies before it. */
function findDefence(solver: Solver, position: SearchPosition): Defence | undefined {
  const { arena } = solver;
  if (position.question === undefined) return undefined;
  const successors = position.moves.map((move) => arena.after(position, move));
  if (position.question.player !== arena.goal.winner) {
    const statuses = successors.map((next) => solver.decide(next));
    const isChoice = statuses.includes('won') || isResting(position);
    if (isChoice && statuses.includes('lost')) return refute(solver, position, []);
  }
  for (const next of successors) {
    const defence = isResting(next) ? undefined : findDefence(solver, next);
    if (defence !== undefined) return defence;
  }
  return undefined;
}

/** Follows a defender's choices to the end of their action or declaration. */
function refute(solver: Solver, position: SearchPosition, heard: Heard[]): Defence | undefined {
  const { arena } = solver;
  const move = position.moves.find((one) => solver.decide(arena.after(position, one)) === 'lost');
  if (move === undefined) return undefined;
  const next = arena.after(position, move, (...said) => heard.push(hear(...said)));
  const goesOn =
    next.question?.player === position.question!.player && next.question.kind !== 'priority';
  return (goesOn ? refute(solver, next, heard) : undefined) ?? { heard, position, move };
}
