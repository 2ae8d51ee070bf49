/**
 * Makes the frames of one game. An object or a zone that looks as it did in the frame before is the
 * very same value, so whoever stores or compares frames can pass over it.
 */
import { Game } from '../../engine/game.ts';
import { Viewer } from '../../engine/view.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ObjectView, PlayerView } from '../../model/view.ts';
import type { Rules } from '../../rules/rules.ts';
import { Zone } from '../../state/zones.ts';
import type { Move, ReplayFrame } from './format.ts';
import { haveSameItems } from './lists.ts';

type Ids = readonly ObjectId[];

export class Camera {
  readonly #viewers: FrameViewer[] = [];
  #last: Rules | undefined;

  frameOf(game: Game, move: Move | null): ReplayFrame {
    const { live, question } = Game.inside(game);
    if (this.#last !== undefined && !objectsLookAlike(this.#last, live)) {
      for (const viewer of this.#viewers) viewer.lookAgain();
    }
    this.#last = live;
    const views = live.state.players.map((_, seat) => {
      this.#viewers[seat] ??= new FrameViewer(live, seat as PlayerId);
      return this.#viewers[seat].follow(live).view(question);
    });
    const events = views.map((_, seat) => game.events(seat));
    const announced = Game.announcements(game);
    const frame = { move, events, views, decision: game.pending };
    return announced.length > 0 ? { ...frame, announced } : frame;
  }
}

/** Whether all that the view of an object is made from is the same, as it is after most passes. */
function objectsLookAlike(one: Rules, other: Rules): boolean {
  return (
    one.board === other.board &&
    one.state.attacks === other.state.attacks &&
    one.state.blocks === other.state.blocks &&
    haveSameItems(one.state.players, other.state.players) &&
    haveSameItems(one.state.objects, other.state.objects)
  );
}

/** Its views share their lists, which a bot's may not: a bot is free to sort those. */
class FrameViewer extends Viewer {
  /** The last list that was made of each zone. */
  readonly #lists = new WeakMap<Ids, unknown[]>();
  /** The zones whose last lists are known to be right. */
  readonly #current = new Set<Ids>();

  lookAgain(): void {
    this.#current.clear();
  }

  protected override all(ids: Ids): ObjectView[] {
    return this.#listOf(ids, () => super.all(ids));
  }

  protected override library(player: PlayerId, ids: Ids): PlayerView['library'] {
    return this.#listOf(ids, () => super.library(player, ids));
  }

  #listOf<Item>(ids: Ids, make: () => Item[]): Item[] {
    const last = this.#lists.get(ids) as Item[] | undefined;
    if (last !== undefined && this.#current.has(ids)) return last;
    const made = make();
    const list = last !== undefined && haveSameItems(last, made) ? last : made;
    this.#lists.set(ids, list);
    if (list.length === 0 || ids.every((id) => this.#followsBoard(id))) this.#current.add(ids);
    return list;
  }

  /** Off the battlefield, what an effect makes of a card is worked out anew each time. */
  #followsBoard(id: ObjectId): boolean {
    const object = this.game.object(id);
    return object.zone === Zone.Battlefield || this.game.traits(object) === object.base;
  }
}
