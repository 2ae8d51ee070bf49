/** A module's action says nothing of what it does, so it is judged by trying it in sampled worlds. */
import type { Bot, Situation, World } from '../../../engine/bot.ts';
import { winChance } from '../../learned/value.ts';
import type { Decide } from '../loops/rehearsal.ts';
import { isLand } from '../reading/board.ts';
import { sum } from '../reading/scope.ts';
import { Memory } from './memory.ts';
import { PASS } from './plays.ts';

const MOST_A_TURN = 20;
const MOST_TRIED = 12;
const SEEDS = [0, 1];

// All in log odds of winning.
/** What the bot would otherwise leave unspent is taken to buy something worth its price. */
const FOR_A_LAND = 0.1;
const FOR_A_COUNTER = 0.5;
/** For all of the counters that win or lose the game by its ruleset. */
const FOR_THE_GOAL = 20;
const LEAST_GAIN = 0.01;

/** For a bot that would otherwise pass. It returns `PASS` if no action gains anything. */
export function chooseModuleAction(situation: Situation, memory: Memory, decide: Decide): number {
  const offered = situation.queries().moduleActions();
  if (offered.length === 0) return PASS;
  memory.turnTo(situation.view().turn);
  if (memory.isTrying || memory.moduleActions >= MOST_A_TURN) return PASS;
  const worlds = SEEDS.map((seed) => situation.sample(seed));
  const { player } = situation;
  const passed = worlds.map((world) => standingAt(afterTurn(world, PASS, decide), player));
  const gainOf = (option: number): number => {
    const ends = worlds.map((world) => standingAt(afterTurn(world, option, decide), player));
    return sum(ends.map((end, index) => gainOver(passed[index]!, end))) / ends.length;
  };
  const stride = Math.ceil(offered.length / MOST_TRIED);
  let best = { option: PASS, gain: LEAST_GAIN };
  for (let index = offered.length - 1; index >= 0; index -= stride) {
    const gain = gainOf(offered[index]!);
    if (gain > best.gain) best = { option: offered[index]!, gain };
  }
  if (best.option === PASS) return PASS;
  memory.moduleActions++;
  // It has been tried out, so a search has nothing to add.
  memory.weigh = undefined;
  return best.option;
}

function afterTurn(world: World, option: number, decide: Decide): World {
  const end = world.fork();
  let isFirst = true;
  const bots = world.returns().map((): Bot => {
    const memory = new Memory({ mayRehearse: false });
    memory.isTrying = true;
    return {
      decide: (situation) => {
        const choice = isFirst ? option : decide(situation, memory);
        isFirst = false;
        return choice;
      },
    };
  });
  end.play(bots, 1);
  return end;
}

interface Standing {
  readonly worth: number;
  readonly tappedLands: number;
  /** The player's counters that neither win nor lose the game, such as coins. */
  readonly counters: number;
}

/** Counters are taken to be worth having, and as much again for being spent. */
function gainOver(passed: Standing, acted: Standing): number {
  return (
    acted.worth -
    passed.worth +
    FOR_A_LAND * (acted.tappedLands - passed.tappedLands) +
    FOR_A_COUNTER * Math.abs(acted.counters - passed.counters)
  );
}

function standingAt(end: World, seat: number): Standing {
  const { players, battlefield, result } = end.view(seat);
  const chance = winChance(end, seat);
  const goals = end.queries(seat).counterGoals();
  const progress = players.map(({ counters }, player) => {
    const parts = Object.entries(goals).map(([kind, goal]) => (counters[kind] ?? 0) / goal);
    return player === seat ? sum(parts) : -sum(parts);
  });
  const held = Object.entries(players[seat]!.counters).filter(([kind]) => !(kind in goals));
  const lands = battlefield.filter((one) => one.controller === seat && isLand(one));
  const lead = result === null ? sum(progress) : 2 * end.returns()[seat]!;
  return {
    worth: Math.log(chance / (1 - chance)) + FOR_THE_GOAL * lead,
    tappedLands: lands.filter(({ tapped }) => tapped).length,
    counters: sum(held.map(([, count]) => count)),
  };
}
