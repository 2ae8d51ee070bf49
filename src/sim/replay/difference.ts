/** Runs a replay's moves under the present rules, and compares what happens with its frames. */
import { Game } from '../../engine/game.ts';
import { IllegalActionError, InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import { Camera } from './camera.ts';
import type { Replay, ReplayFrame } from './format.ts';

export interface ReplayDifference {
  /** The position of the first frame that is not as recorded. */
  readonly frame: number;
  /** Where in that frame, such as `views.0.players.1.life`. It is `move` if that failed. */
  readonly path: string;
  readonly recorded: unknown;
  readonly now: unknown;
}

/** These hold compiled cards, which a release may put differently for the same behaviour. */
const UNCOMPARED = new Set<Key>(['abilities', 'effects', 'ref']);

type Mismatch = Omit<ReplayDifference, 'frame'>;
type Key = string | number;
type Composite = Record<Key, unknown>;

/** `null` if the game goes as recorded. A game that had modules needs the same ones. */
export function findDifference(
  replay: Replay,
  options: { modules?: readonly RulesModule[] } = {},
): ReplayDifference | null {
  const camera = new Camera();
  const comparer = new Comparer();
  let game: Game | undefined;
  for (const [frame, recorded] of replay.frames.entries()) {
    const { move, save } = recorded;
    if (save !== undefined) game = Game.load(save, { ...options, isReplayed: true });
    if (game === undefined) throw new InputError('This replay is damaged: it has no start.');
    try {
      if (move !== null) game.apply(move.player, move.action);
    } catch (error) {
      const now = error instanceof IllegalActionError ? error.message : String(error);
      return { frame, path: 'move', recorded: move, now };
    }
    const mismatch = comparer.compareFrames(recorded, camera.frameOf(game, move));
    if (mismatch) return { frame, ...mismatch };
  }
  return null;
}

/** Version 1 did not tell of the mana that went straight into a payment. The views show what is left. */
function comparable({ events, views, decision }: ReplayFrame): Composite {
  const told = events.map((own) => own.filter(({ type }) => type !== 'addMana'));
  return { events: told, views, decision };
}

/** Frames share their unchanged parts, so two parts that were found equal are not read again. */
class Comparer {
  /** For a part of a present frame, the recorded part that it equals. */
  readonly #equals = new WeakMap<object, object>();

  /** Events come first, since they tell the cause. A game that was just loaded has none. */
  compareFrames(recorded: ReplayFrame, now: ReplayFrame): Mismatch | undefined {
    const keys = recorded.move === null ? ['views', 'decision'] : ['events', 'views', 'decision'];
    return this.#compareParts(comparable(recorded), comparable(now), keys);
  }

  /** The path of a mismatch is put together on the way out, since most comparisons find none. */
  #compareParts(recorded: Composite, now: Composite, keys: Iterable<Key>): Mismatch | undefined {
    for (const key of keys) {
      const mismatch = this.#compare(recorded[key], now[key], key);
      if (mismatch === undefined) continue;
      return { ...mismatch, path: mismatch.path === '' ? `${key}` : `${key}.${mismatch.path}` };
    }
    return undefined;
  }

  #compare(recorded: unknown, now: unknown, key: Key): Mismatch | undefined {
    if (recorded === now || UNCOMPARED.has(key)) return undefined;
    if (isComposite(now) && isComposite(recorded)) {
      if (this.#equals.get(now) === recorded) return undefined;
      if (recorded.type === now.type) {
        const mismatch = this.#compareParts(recorded, now, keysToCompare(recorded, now, key));
        if (mismatch === undefined) this.#equals.set(now, recorded);
        return mismatch;
      }
    }
    return { path: '', recorded: recorded ?? null, now: now ?? null };
  }
}

/** A field that a view has gained since the recording is no difference. An item or a counter is. */
function keysToCompare(recorded: Composite, now: Composite, key: Key): Iterable<Key> {
  if (Array.isArray(recorded)) {
    return (Array.isArray(now) && now.length > recorded.length ? now : recorded).keys();
  }
  return Object.keys(key === 'counters' ? { ...recorded, ...now } : recorded);
}

function isComposite(value: unknown): value is Composite {
  return typeof value === 'object' && value !== null;
}
