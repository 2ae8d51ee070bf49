/** The heuristic bot as an advisor: all that a bot which searches may ask of it. */
import type { Advisor, CardReading, Line, Situation } from '../engine/bot.ts';
import { InputError } from '../model/errors.ts';
import type { ObjectView } from '../model/view.ts';
import { ROLES } from './heuristic/effects/entry.ts';
import { decide, follow } from './heuristic/index.ts';
import { followLine, linesAt, type WeighedLine } from './heuristic/lines.ts';
import { Memory } from './heuristic/play/memory.ts';
import { BotBoard } from './heuristic/reading/board.ts';
import { isKey } from './heuristic/reading/keys.ts';
import { manaAtHand } from './heuristic/reading/mana.ts';
import { profileOf } from './heuristic/reading/profile.ts';

/** For each line that was advised: what to do, and what the heuristic had in mind before it. */
const ADVISED = new WeakMap<Line, { weighed: WeighedLine; before: Memory }>();

function rolesIn(mask: number): string[] {
  return ROLES.filter((_, bit) => mask & (1 << bit));
}

class HeuristicAdvisor implements Advisor {
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  decide(situation: Situation): number {
    return decide(situation, this.#memory);
  }

  advise(situation: Situation): { action: number; lines: Line[] } {
    const memory = this.#memory;
    if (situation.count === 1) return { action: this.decide(situation), lines: [] };
    const before = memory.fork();
    memory.weigh = undefined;
    const action = this.decide(situation);
    if (memory.routine || memory.watch?.isAlert) return { action, lines: [] };
    const lines = linesAt(situation, action, before, memory).map((weighed) => {
      const { gap } = weighed;
      const line =
        'option' in weighed ? { gap, action: weighed.option } : { gap, plan: weighed.plan };
      ADVISED.set(line, { weighed, before });
      return line;
    });
    return { action, lines };
  }

  follow(situation: Situation, line: Line | number): number {
    if (typeof line === 'number') return follow(line, situation, this.#memory);
    const advised = ADVISED.get(line);
    if (advised === undefined)
      throw new InputError('Follow an action, or a line that `advise` gave.');
    this.#memory.adopt(advised.before);
    return followLine(advised.weighed, situation, this.#memory);
  }

  fork(): Advisor {
    return new HeuristicAdvisor(this.#memory.fork());
  }

  read(situation: Situation, card: ObjectView): CardReading {
    const { onceRoles, lastingRoles, burn, hasStorm, digsUntil } = profileOf(card);
    return {
      roles: rolesIn(onceRoles),
      lastingRoles: rolesIn(lastingRoles),
      burn,
      hasStorm,
      isKey: digsUntil !== undefined && isKey(new BotBoard(situation.queries()), card),
    };
  }

  mana(situation: Situation): number {
    return manaAtHand(new BotBoard(situation.queries()));
  }
}

/** Makes the advisor of one seat in one game. */
export function makeAdvisor(): Advisor {
  return new HeuristicAdvisor(new Memory());
}
