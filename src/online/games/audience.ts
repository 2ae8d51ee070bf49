/** Draws each viewer's scene from that viewer's own view, and sends what has changed in it. */
import jsonPatch from 'fast-json-patch';
import { Game, SPECTATOR } from '../../engine/game.ts';
import { Viewer } from '../../engine/view.ts';
import type { Handle } from '../../model/decisions.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { ObjectView } from '../../model/view.ts';
import { drawBoard } from '../../table/draw/board.ts';
import type { SceneChange } from '../../table/online.ts';
import type { Mark } from '../../table/play/course.ts';
import { findReasons } from '../../table/play/reasons.ts';
import type { Referee } from '../../table/play/referee.ts';
import type { Card, DrawnBoard, LogLine, Reasons, Scene } from '../../table/scene.ts';
import type { SentScene } from './messages.ts';

export type Told = Omit<SceneChange, 'patch'>;

/** A scene without what is told only once. */
export type StandingScene = Omit<Scene, keyof Told>;

export type SceneMaker = (viewer: number, board: DrawnBoard, log: LogLine[]) => StandingScene;

export const NOTHING_TOLD: Told = { beats: 0, hits: [], remark: null };

export class Audience {
  readonly #referee: Referee;
  readonly #makeScene: SceneMaker;
  /** The scene that each viewer has, and the position that its board is of. */
  readonly #shown = new Map<number, { scene: StandingScene; position: object; eyes: Viewer }>();
  /** A card that has not changed is the same object in each scene, which is then quick to compare. */
  readonly #cards = new WeakMap<ObjectView, Card>();
  /** The game before the announcement that is under way. */
  #settled: Mark;
  #sent: SentScene[] = [];

  constructor(referee: Referee, makeScene: SceneMaker) {
    this.#referee = referee;
    this.#makeScene = makeScene;
    const { course } = referee;
    this.#settled = course.marks.at(-1) ?? course.markHere();
    this.follow();
  }

  /** Must be called after each move. */
  follow(): void {
    const { course } = this.#referee;
    if (!course.game.pending?.cancellable) this.#settled = course.markHere();
  }

  admit(viewers: readonly number[], newcomers: readonly number[]): void {
    for (const viewer of this.#shown.keys()) {
      if (!viewers.includes(viewer)) this.#shown.delete(viewer);
    }
    for (const viewer of newcomers) {
      const known = this.#shown.get(viewer)?.scene;
      const patch = [{ op: 'replace', path: '', value: known ?? this.#draw(viewer) } as const];
      // Whoever has looked away and back may hold a scene from before that.
      if (known === undefined) this.#send(viewer, false, { patch, ...NOTHING_TOLD });
      this.#send(viewer, true, { patch, ...NOTHING_TOLD });
    }
  }

  /** Nothing is sent to a viewer for whom nothing has changed, since that would tell them of it. */
  show(told: Told, only?: number): void {
    for (const [viewer, { scene: before }] of this.#shown) {
      if (only !== undefined && viewer !== only) continue;
      const patch = jsonPatch.compare(before, this.#draw(viewer));
      if (patch.length > 0 || told.remark !== null) this.#send(viewer, false, { patch, ...told });
    }
  }

  takeScenes(): SentScene[] {
    return this.#sent.splice(0);
  }

  reasons(viewer: number, handle: Handle): Reasons {
    const { names } = this.#referee;
    if (viewer >= names.length) return { layers: [], refusals: [] };
    return findReasons(this.#seenBy(viewer).game, viewer, handle, names);
  }

  /**
   * The others see a spell or ability only once it is announced in full. Which questions come up on
   * the way depends on hidden cards, and it may still be taken back.
   */
  #seenBy(viewer: number): Mark {
    const { course } = this.#referee;
    return course.game.pending?.player === viewer ? course.markHere() : this.#settled;
  }

  #draw(viewer: number): StandingScene {
    const { names, find, course } = this.#referee;
    const { game, lines } = this.#seenBy(viewer);
    const { live, question } = Game.inside(game);
    const last = this.#shown.get(viewer);
    const isSeated = viewer < names.length;
    const eyes = last?.eyes ?? new Viewer(live, isSeated ? (viewer as PlayerId) : SPECTATOR);
    let board = last?.position === live ? last.scene.board : undefined;
    if (board === undefined) {
      const view = eyes.follow(live).view(question);
      board = drawBoard(view, names, find, course.commanders, undefined, this.#cards);
      // A spectator sits behind the first seat, and sees no more of it than of the others.
      if (!isSeated) board.viewer = 0;
    }
    const scene = this.#makeScene(viewer, board, course.logs[viewer]!.slice(0, lines[viewer]));
    this.#shown.set(viewer, { scene, position: live, eyes });
    return scene;
  }

  #send(viewer: number, isWhole: boolean, change: SceneChange): void {
    this.#sent.push({ viewer, isWhole, change: JSON.stringify(change) });
  }
}
