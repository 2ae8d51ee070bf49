/** A hint from the present position, and the proof of a whole puzzle. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { Watcher } from '../../proof/solver/budget.ts';
import { describeDefence } from '../../proof/solver/lines/heard.ts';
import { flatten, type Line } from '../../proof/solver/lines/route.ts';
import { listOf } from '../../proof/solver/prose/nouns.ts';
import { momentOf } from '../../proof/solver/prose/sentences.ts';
import { whyUnknown, type Solver } from '../../proof/solver/solver.ts';
import { makeReplay, ReplayRecorder } from '../../sim/replay/index.ts';
import { capitalize, nameOr } from '../draw/words.ts';
import { Asking } from '../prompts/asking.ts';
import { labelOf, onlyMakesMana } from '../prompts/priority.ts';
import { cardOf, creatureOf, phraseOf, phraseOfDivision } from './phrases.ts';
import { namesFor } from './position.ts';
import { choicesOf, decideByOptions, isMidSegment, moveOf, searchFrom } from './search.ts';
import { SOLVER, solverFor, type Finding, type Lane } from './search.ts';

const SECONDS = 60;

/** A position of a puzzle. It is JSON, so that a worker that can be stopped may search it. */
export interface Riddle {
  save: string;
  lastTurn: number;
  /** For a moment of a replay: the seat that is to win, and the players' names. */
  winner?: number;
  names?: string[];
  /** Workers with different lanes try different things first. */
  lane?: number;
}

export interface Proof {
  /** Why there are no lines. */
  problem: string | null;
  /** How the win goes, in words. */
  solution: string;
  /** The main line, and then one for each defence. */
  lines: { title: string; replay: string }[];
}

function withoutWin(finding: Exclude<Finding, { verdict: 'win' }>, where: string): string {
  if (finding.verdict === 'no-win') return `There is no win ${where}, against the best defence.`;
  return `The solver has no verdict: ${finding.why}.`;
}

/** When a play is to be made, if that is not at once. */
function timingOf({ view, decision }: Asking, now: Game): string {
  if (decision.kind !== 'priority') return '';
  const { turn, step, stack } = now.view(SOLVER);
  const top = view.stack.at(-1);
  if (top !== undefined) {
    return `, while ${nameOr(top.name)} is on top of the stack (Full control lets you respond to your own)`;
  }
  if (view.turn === turn && view.step === step)
    return stack.length > 0 ? ', once the stack is empty' : '';
  const moment = momentOf(view.step);
  return view.turn === turn ? `, ${moment}` : `, ${moment} of turn ${view.turn}`;
}

/** The screen asks for a whole division, and the rules for one point at a time. */
function pointsFrom(solver: Solver, now: Game, first: Action): Action[] {
  const game = now.fork();
  const points: Action[] = [];
  for (let point: Action | undefined = first; point !== undefined;) {
    points.push(point);
    game.apply(SOLVER, point);
    point = game.pending?.reason === 'divide' ? decideByOptions(solver, game).action : undefined;
  }
  return points;
}

/** In the middle of a spell, the choices that were made for it stand. */
function findHintsMidway(now: Game, lastTurn: number, lane: Lane): string[] {
  const solver = solverFor(now, lastTurn, SECONDS, lane);
  const { status, action } = decideByOptions(solver, now);
  const asking = new Asking(now, namesFor(now.view(0).players.length), () => undefined);
  if (status === 'won') {
    const phrase =
      asking.decision.reason === 'divide'
        ? phraseOfDivision(asking, pointsFrom(solver, now, action!))
        : phraseOf(asking, action!);
    return [
      `There is a win from here. Think about ${asking.sourceName || 'your next choice'}.`,
      `${capitalize(phrase)}.`,
    ];
  }
  if (status !== 'lost') {
    return [
      withoutWin({ verdict: 'unknown', why: whyUnknown(status, solver.budget) }, 'from here'),
    ];
  }
  const where = asking.decision.cancellable
    ? 'if you finish this as it stands'
    : 'after the choices that you have made';
  const way = asking.decision.cancellable ? 'Cancel it' : 'Undo';
  return [`${withoutWin({ verdict: 'no-win' }, where)} ${way}, and ask again.`];
}

/** The first hint only points at a card. The second gives the whole play. */
export function findHints({ save, lastTurn, lane: number }: Riddle, watcher?: Watcher): string[] {
  const now = Game.load(save);
  if (isMidSegment(now)) return findHintsMidway(now, lastTurn, { number, watcher });
  const finding = searchFrom(now, lastTurn, SECONDS, SOLVER, { number, watcher });
  if (finding.verdict !== 'win') return [withoutWin(finding, 'from here')];
  const game = finding.start;
  const names = namesFor(game.view(0).players.length);
  const phrases: string[] = [];
  const attacks = new Map<string, string[]>();
  let points: Action[] = [];
  let first: { card: string; timing: string } | undefined;
  for (const heard of choicesOf(finding.line)) {
    const { player, action } = moveOf(game, heard);
    const asking = new Asking(game, names, () => undefined);
    const { kind, options } = asking.decision;
    if (first !== undefined && (kind === 'priority' || player !== SOLVER)) break;
    // What an attack triggers is left for the next hint.
    if (attacks.size > 0 && kind !== 'attack') break;
    const isIdle = action.type === 'pass' || action.type === 'done' || kind === 'payment';
    if (player === SOLVER && !isIdle && (options.length > 1 || kind === 'target')) {
      const card =
        kind === 'priority' && 'name' in action
          ? action.name || cardOf(asking, action)
          : asking.sourceName;
      const isMana = onlyMakesMana(asking, action);
      points = asking.decision.reason === 'divide' ? [...points, action] : [];
      if (points.length > 1) phrases.pop();
      if (points.length > 0) phrases.push(phraseOfDivision(asking, points));
      else if (kind === 'attack') {
        const defender = labelOf(asking, action);
        attacks.set(defender, [...(attacks.get(defender) ?? []), creatureOf(asking, 'source')]);
      } else phrases.push(isMana ? `tap ${card} for mana` : phraseOf(asking, action));
      first ??= { card, timing: timingOf(asking, now) };
    }
    game.apply(player, action);
  }
  for (const [defender, creatures] of attacks)
    phrases.push(`attack ${defender} with ${listOf(creatures)}`);
  if (first === undefined) return ['You have done enough. Pass, and the win comes by itself.'];
  return [
    `There is a win from here. Think about ${first.card || 'your next choice'}.`,
    `${capitalize(phrases.join(', and '))}${first.timing}.`,
  ];
}

function titleOf({ heard, from }: Line, names: readonly string[]): string {
  const { kind, player } = heard[from]!.question;
  let first = from;
  while (kind === 'block' && heard[first - 1]?.question.kind === 'block') first--;
  return `${names[player]} ${describeDefence(heard.slice(first))}`;
}

export function findProof(
  riddle: Riddle,
  watcher?: Watcher,
  modules?: readonly RulesModule[],
): Proof {
  const { save, lastTurn, winner, names: given, lane: number } = riddle;
  const seat = winner as PlayerId | undefined;
  const finding = searchFrom(Game.load(save, { modules }), lastTurn, SECONDS, seat, {
    number,
    watcher,
  });
  const where = winner === undefined ? 'in this puzzle' : `for ${given![winner]} in this turn`;
  if (finding.verdict !== 'win')
    return { problem: withoutWin(finding, where), solution: '', lines: [] };
  const names = given ?? namesFor(finding.start.view(0).players.length);
  const lines = flatten(finding.line).map((line, index) => {
    const recorder = ReplayRecorder.start(finding.start.fork(), names);
    for (const heard of choicesOf(line)) {
      const { player, action } = moveOf(recorder.game, heard);
      recorder.apply(player, action);
    }
    const title = index === 0 ? 'The main line' : `If ${titleOf(line, names)}`;
    return { title, replay: makeReplay(recorder.replay()) };
  });
  return { problem: null, solution: finding.solution, lines };
}
