/**
 * Writes lines as the steps of a scenario. Each step is run before it is kept, and must leave the
 * game exactly as the solver had it. Where no plain step does, the choices are spelled out.
 */
import type { PlayerId } from '../../../model/ids.ts';
import type { CompiledRuleset } from '../../../rules/turn/ruleset.ts';
import type { GameState } from '../../../state/state.ts';
import { Zone, zoneIndex } from '../../../state/zones.ts';
import { seatOf, type ScenarioStep } from '../../format/scenario.ts';
import { parseSteps } from '../../format/schema.ts';
import { Problem } from '../../problems.ts';
import type { ScenarioGame } from '../../scenario-game.ts';
import type { Arena } from '../game/arena.ts';
import { describeDefence, type Heard } from './heard.ts';
import type { Line } from './route.ts';
import { acting, exactly, passing, type WrittenStep } from './wording.ts';

/** Throws a `Problem` for steps that a proof could not have. */
export type StepRunner = (table: ScenarioGame, steps: ScenarioStep[]) => void;

/** The choices from one rest to the next. */
interface Beat {
  /** Where it begins among the line's choices. */
  readonly from: number;
  readonly heard: readonly Heard[];
  readonly before: GameState;
  /** Absent where the game ends. */
  readonly after: GameState | undefined;
}

interface Draft {
  readonly beats: number;
  readonly steps: WrittenStep[];
}

/** A saved game may open in the middle of a beat. */
function beatsOf(line: Line, opening: GameState): Beat[] {
  const heard = line.heard.map((one, index) => (index === 0 ? { ...one, rest: opening } : one));
  const starts = heard.flatMap(({ rest }, index) => (rest ? [index] : []));
  return starts.map((from, index) => {
    const to = starts[index + 1];
    const after = to === undefined ? undefined : heard[to]!.rest;
    return { from, heard: heard.slice(from, to), before: heard[from]!.rest!, after };
  });
}

function stackSize(state: GameState): number {
  return state.zones[zoneIndex(Zone.Stack, 0 as PlayerId)]!.length;
}

function has({ heard }: Beat, kinds: readonly string[]): boolean {
  return heard.some(({ question, option }) => {
    return kinds.includes(question.kind) && option.type !== 'pass' && option.type !== 'done';
  });
}

export class Writer {
  readonly #arena: Arena;
  readonly #opening: GameState;
  readonly #run: StepRunner;

  constructor(arena: Arena, opening: GameState, run: StepRunner) {
    this.#opening = opening;
    this.#arena = arena;
    this.#run = run;
  }

  /** `start` is the table at the beginning of the beat in which the line begins. */
  write(line: Line, start: ScenarioGame): WrittenStep[] {
    const beats = beatsOf(line, this.#opening);
    const beatAt = (choice: number): number => beats.findLastIndex(({ from }) => from <= choice);
    const steps: WrittenStep[] = [];
    let table = start;
    for (let next = Math.max(0, beatAt(line.from)); next < beats.length;) {
      for (const fork of line.forks.filter(({ from }) => beatAt(from) === next)) {
        steps.push({ fork: this.#titleOf(fork), do: this.write(fork, table) });
      }
      const stop = Math.min(
        ...line.forks.map(({ from }) => beatAt(from)).filter((beat) => beat > next),
      );
      const [draft, after] = this.#firstThatHolds(beats.slice(next, stop), table);
      steps.push(...draft.steps);
      next += draft.beats;
      table = after;
    }
    return [...steps, { expect: { winner: seatOf(this.#arena.goal.winner) } }];
  }

  #titleOf({ heard, from }: Line): string {
    const { kind, player } = heard[from]!.question;
    let first = from;
    while (kind === 'block' && heard[first - 1]?.question.kind === 'block') first--;
    return `${seatOf(player)} ${describeDefence(heard.slice(first))}`;
  }

  #firstThatHolds(beats: readonly Beat[], table: ScenarioGame): [Draft, ScenarioGame] {
    for (const draft of drafts(this.#arena.ruleset, beats)) {
      const trial = table.copy();
      try {
        this.#run(trial, parseSteps(draft.steps));
      } catch (error) {
        if (error instanceof Problem) continue;
        throw error;
      }
      if (trial.queue.entries.length === 0 && this.#isAt(trial, beats[draft.beats - 1]!.after))
        return [draft, trial];
    }
    throw new Error(`No step reproduces the choices ${JSON.stringify(exactly(beats[0]!.heard))}`);
  }

  #isAt({ game }: ScenarioGame, wanted: GameState | undefined): boolean {
    const { result, turn } = game.state;
    const { winner, lastTurn } = this.#arena.goal;
    if (wanted === undefined) return result?.winner === winner && turn <= lastTurn;
    return this.#arena.areSame(game.state, wanted);
  }
}

/** One step for as many beats as possible, and then for fewer. */
function* drafts(ruleset: CompiledRuleset, beats: readonly Beat[]): Generator<Draft> {
  const first = beats[0]!;
  if (has(first, ['priority'])) {
    for (const steps of acting(first.heard)) yield { beats: 1, steps };
  } else {
    for (const count of new Set([longestPass(beats), 1])) {
      const heard = beats.slice(0, count).flatMap((beat) => beat.heard);
      const step = passingStep(ruleset, first.before, beats[count - 1]!);
      for (const steps of passing(heard, step)) yield { beats: count, steps };
    }
  }
  yield { beats: 1, steps: exactly(first.heard) };
}

function longestPass(beats: readonly Beat[]): number {
  const resolves = stackSize(beats[0]!.before) > 0;
  let count = 0;
  for (const beat of beats) {
    if (has(beat, ['priority']) || stackSize(beat.before) > 0 !== resolves) break;
    count++;
    if (has(beat, ['attack', 'block'])) break;
  }
  const { after } = beats[count - 1]!;
  return resolves && after !== undefined && stackSize(after) > 0 ? 1 : count;
}

function passingStep({ steps }: CompiledRuleset, before: GameState, last: Beat): WrittenStep {
  const { after } = last;
  if (stackSize(before) > 0) return { resolve: after && stackSize(after) > 0 ? 'top' : 'all' };
  if (after === undefined) {
    const isInCombat = steps[last.before.step]!.phase === 'combat';
    return { goto: isInCombat ? 'combatDamage' : 'cleanup' };
  }
  const step = steps[after.step]!.name;
  return { goto: after.turn === before.turn ? step : { turn: after.turn, step } };
}
