import { BOTS } from '../../bots/index.ts';
import type { Bot, Situation } from '../../engine/bot.ts';
import { Game } from '../../engine/game.ts';
import { playOut } from '../../engine/play-out.ts';
import { findModule } from '../../engine/rulesets/load.ts';
import type { GameResult } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { GameEvent } from '../../model/view.ts';
import { faultOf, type Fault } from '../fault.ts';
import { GOLDFISH_BOT } from '../goldfish.ts';
import { unpackDecks } from '../match.ts';
import type { CustomBot } from '../players.ts';
import type { Replay } from './format.ts';
import type { Transcript } from './transcript.ts';

export interface Rerun {
  /** Whether the game threw the recorded error again, or again threw none. */
  reproduced: boolean;
  error: Fault | null;
  /** How the game ended, if nothing was thrown. */
  result: GameResult | null;
  /** What happened, hidden cards included. */
  events: GameEvent[];
}

const OTHER_VERSION = 'Run it with the version of apnap that saved it.';

/** The replay cannot go on, through no fault of the game. */
class ScriptError extends InputError {}

/** Gives the recorded choices. Once they run out, the bots play on. */
class RerunScript {
  private readonly replay: Transcript;
  private used = 0;

  constructor(replay: Transcript) {
    this.replay = replay;
  }

  seat(name: string, custom: readonly CustomBot[]): Bot {
    const make = [...custom, GOLDFISH_BOT].find((bot) => bot.name === name)?.make ?? BOTS.get(name);
    // The choices alone tell the whole of a game that ended well.
    const bot = this.replay.error === null ? undefined : make?.();
    return { decide: (situation) => this.decide(situation, name, bot) };
  }

  private decide(situation: Situation, name: string, bot: Bot | undefined): number {
    // The bot thinks about every decision, since its memory and generator may lead to the fault.
    const own = bot?.decide(situation);
    const recorded = this.replay.choices[this.used++];
    if (recorded !== undefined) {
      if (recorded < situation.count) return recorded;
      throw new ScriptError(
        `Choice ${this.used} of this replay is no longer an option. ${OTHER_VERSION}`,
      );
    }
    if (bot) return own!;
    const { error } = this.replay;
    if (error === null)
      throw new ScriptError(`This replay ends before its game does. ${OTHER_VERSION}`);
    throw new ScriptError(
      `This replay needs the bot "${name}", which is not built in. Give its file with --bots. ` +
        `The recorded error is: ${error.message}`,
    );
  }
}

function play(
  replay: Transcript,
  custom: readonly CustomBot[],
  modules: readonly RulesModule[],
): Pick<Rerun, 'error' | 'result'> {
  const { seed, first, ruleset } = replay;
  const decks = unpackDecks(replay);
  const script = new RerunScript(replay);
  try {
    const bots = replay.bots.map((name) => script.seat(name, custom));
    return { error: null, result: playOut({ decks, seed, first, ruleset, modules }, bots).result };
  } catch (thrown) {
    if (thrown instanceof ScriptError) throw thrown;
    return { error: faultOf(thrown), result: null };
  }
}

/** Plays a game of `sim` again with its bots, and collects the events of the kinds in `hears`. */
export function rerun(
  replay: Transcript,
  options: {
    bots?: readonly CustomBot[];
    modules?: readonly RulesModule[];
    hears?: RulesModule['hears'];
  } = {},
): Rerun {
  const { bots = [], hears = [] } = options;
  const modules = (replay.modules ?? []).map((name) =>
    findModule(name, options.modules ?? [], 'This replay'),
  );
  const { error, result } = play(replay, bots, modules);

  // Listening makes the kernel do more work, which could hide a fault. So it has a run of its own.
  const events: GameEvent[] = [];
  const onEvent: RulesModule['onEvent'] = (_context, event) => {
    events.push(event);
    return [];
  };
  if (hears.length > 0)
    play(replay, bots, [{ name: 'replay listener', hears, onEvent }, ...modules]);

  return { reproduced: error?.message === replay.error?.message, error, result, events };
}

/** Makes a replay's moves, and then the one that threw. */
export function retry(
  { frames, error: recorded }: Replay,
  modules: readonly RulesModule[],
): Pick<Rerun, 'reproduced' | 'error'> {
  const start = frames.findLastIndex(({ save }) => save !== undefined);
  const game = Game.load(frames[start]!.save!, { modules });
  try {
    for (const move of [...frames.slice(start).map((frame) => frame.move), recorded?.move]) {
      if (move) game.apply(move.player, move.action);
    }
    return { reproduced: recorded === null, error: null };
  } catch (thrown) {
    const error = faultOf(thrown);
    return { reproduced: error.message === recorded?.message, error };
  }
}
