/** A game at the table: it moves the bots, passes for people where they want, and draws scenes. */
import { botNamed } from '../../bots/index.ts';
import { botRandom } from '../../engine/bot-driver.ts';
import type { Bot } from '../../engine/bot.ts';
import { Game } from '../../engine/game.ts';
import type { Action, Handle } from '../../model/decisions.ts';
import type { CardFace } from '../../model/definition/index.ts';
import type { GameEvent, ObjectView } from '../../model/view.ts';
import { drawBoard } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { commandersAt } from '../draw/commanders.ts';
import { isChance } from '../draw/log.ts';
import { Asking, entityOf } from '../prompts/asking.ts';
import { actionsOf, makePrompt } from '../prompts/index.ts';
import { isOfPayment, isPaidUp } from '../prompts/payment.ts';
import { askTrigger } from '../prompts/picks.ts';
import { goalOf } from '../puzzles/catalogue.ts';
import { Defence } from '../puzzles/defence.ts';
import type { Answer, EntityView, Habits, Outcome, Prompt, Reasons, Scene } from '../scene.ts';
import type { TableCourse } from './course.ts';
import { labelPastCombat } from './onward.ts';
import { knockoutOf, outcomeOf } from './outcome.ts';
import { findReasons } from './reasons.ts';
import { haltAt } from './stops.ts';

/** What does not change in a game. It is stored, to resume the game. */
export interface Arrangement {
  /** `bot` is `null` for a person. */
  seats: { name: string; bot: string | null }[];
  seed: number;
  steps: string[];
  /** Of the cards in it, so that it needs no card file to go on. */
  faces: CardFace[];
  puzzle?: { name: string; lastTurn: number };
}

/** How long each event that a person did not cause stays on the screen before the next. */
const BEATS: Partial<Record<GameEvent['type'], number>> = {
  cast: 2,
  activate: 2,
  attack: 2,
  block: 2,
  trigger: 1.5,
  damage: 1.5,
  resolve: 0.7,
};

function beatsOf(event: GameEvent): number {
  if (event.type === 'move') return event.cause === 'play' ? 1 : 0;
  if (event.type === 'action') return isChance(event.what) ? 2 : 0;
  if (event.type === 'step') return event.step === 'untap' ? 1 : 0;
  return BEATS[event.type] ?? 0;
}

export class Session {
  readonly arrangement: Arrangement;
  readonly course: TableCourse;
  readonly names: string[];
  habits: Habits;
  readonly #find: FaceFinder;
  readonly #people: number[];
  readonly #commanders: ObjectView[];
  #bots: (Bot | undefined)[] = [];
  #defence = new Defence();
  #viewer: number;
  #prompts = 0;
  #picked: EntityView[] = [];
  /** By seat: the turn in which the player chose to pass until something happens. */
  readonly #passing = new Map<number, number>();
  #takesAnyOrder = false;
  #hasBegunPaying = false;

  constructor(arrangement: Arrangement, course: TableCourse, find: FaceFinder, habits: Habits) {
    this.arrangement = arrangement;
    this.course = course;
    this.habits = habits;
    this.names = arrangement.seats.map(({ name }) => name);
    const faces = new Map(arrangement.faces.map((face) => [face.name, face]));
    this.#find = (name) => faces.get(name) ?? find(name);
    this.#people = arrangement.seats.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
    this.#commanders = commandersAt(Game.load(course.start).view(0));
    this.#viewer = this.#people[0] ?? 0;
    this.#forgetPlans();
    // Every spell then stops on the stack, where it can be seen.
    if (course.entries.length === 0) {
      for (const player of this.#people.length > 0 ? this.#people : this.names.keys()) {
        course.add({ player, fullControl: false });
      }
    }
  }

  /** Plays on to the next thing that is worth seeing, or that a person must decide. */
  proceed(): Scene {
    for (;;) {
      const { game } = this.course;
      if (this.#outcome() !== null) return this.scene();
      const { player } = game.pending!;
      const action = this.#bots[player] ? this.#botsChoice(player) : this.#routineChoice(player);
      if (action === undefined) return this.#ask();
      const beats = Math.max(0, ...this.course.add({ player, action }).map(beatsOf));
      if (beats > 0) return this.present(beats);
    }
  }

  /** An answer to any prompt but the last is ignored, since it comes of a double click. */
  answer(id: number, answer: Answer): Scene {
    const { course } = this;
    const decision = course.game.pending;
    if (id !== this.#prompts || decision === null) return this.present();
    const { player, kind, cancellable } = decision;
    const asking = this.#asking();
    const actions = actionsOf(asking, answer);
    course.rehearse(player, actions);

    this.#prompts++;
    this.#defence = new Defence();
    if (!cancellable) course.add({ mark: true });
    if (answer.type === 'payByHand' || (answer.type === 'act' && answer.byHand)) {
      course.add({ player, fullControl: true });
    }
    const events = actions.flatMap((action) => course.add({ player, action }));
    if (answer.type === 'act' && answer.action.type === 'cancel') course.forgetAttempt(player);
    if (answer.type === 'passUntil') this.#passing.set(player, asking.view.turn);
    else if (answer.type === 'declare' && answer.pairings.length > 0) this.#passing.delete(player);
    this.#takesAnyOrder ||= answer.type === 'anyOrder';
    this.#hasBegunPaying = cancellable && (this.#hasBegunPaying || isOfPayment(decision));
    const next = course.game.pending;
    const isSameQuestion = next?.kind === kind && next.source?.object === decision.source?.object;
    // A mana ability's own questions come between the picks of one payment.
    const isSeries = isSameQuestion || (this.#hasBegunPaying && next?.cancellable === true);
    const picks = actions.flatMap((action) => entityOf(action) ?? []);
    this.#picked = isSeries && kind !== 'priority' ? [...this.#picked, ...picks] : [];
    return this.present(Math.min(1, Math.max(0, ...events.map(beatsOf))));
  }

  /** The open prompt stays, though full control changes what it offers. */
  adopt(habits: Habits): Scene | null {
    const isSwitch = habits.fullControl !== this.habits.fullControl;
    this.habits = habits;
    const decision = this.course.game.pending;
    if (!isSwitch || decision?.kind !== 'priority' || this.#bots[decision.player]) return null;
    this.course.add({ player: decision.player, fullControl: habits.fullControl });
    return this.#ask();
  }

  concede(): Scene {
    this.course.add({ mark: true });
    this.course.add({ player: this.#viewer, action: { type: 'concede' } });
    return this.present();
  }

  undo(): Scene {
    if (this.#canUndo()) this.course.undo();
    this.#forgetPlans();
    return this.present();
  }

  reasons(handle: Handle): Reasons {
    return findReasons(this.course.game, this.#viewer, handle, this.names);
  }

  scene(prompt: Prompt | null = null, beats = 0): Scene {
    const { game, logs } = this.course;
    const { steps, puzzle } = this.arrangement;
    const isWatched = this.#people.length === 0;
    const views = isWatched || puzzle ? this.names.map((_, seat) => game.view(seat)) : undefined;
    const company = this.#people.length > 1 ? 'friends' : 'bot';
    const board = drawBoard(
      game.view(this.#viewer),
      this.names,
      this.#find,
      this.#commanders,
      views,
    );
    return {
      board,
      steps,
      log: logs[this.#viewer]!,
      mode: puzzle ? 'puzzle' : isWatched ? 'watch' : company,
      puzzle: puzzle ? { name: puzzle.name, goal: goalOf(board.turn, puzzle.lastTurn) } : null,
      prompt,
      outcome: this.#outcome(),
      knockout: game.result === null ? knockoutOf(board, this.#people, logs[this.#viewer]!) : null,
      beats,
      canUndo: this.#canUndo(),
    };
  }

  /** A person who is to decide is asked at once. Anything else waits for `proceed`. */
  present(beats = 0): Scene {
    const player = this.#outcome() === null ? this.course.game.pending!.player : undefined;
    const isAsked = player !== undefined && !this.#bots[player] && !this.#routineChoice(player);
    return isAsked ? this.#ask() : this.scene(null, beats);
  }

  #ask(): Scene {
    const asking = this.#asking();
    this.#viewer = asking.decision.player;
    const prompt = makePrompt(asking, {
      id: ++this.#prompts,
      picked: this.#picked,
      paysByHand: this.course.paysByHand(this.#viewer),
      hasFullControl: this.habits.fullControl,
      hasBegunPaying: this.#hasBegunPaying,
    });
    if (prompt.finish)
      prompt.finish.label = labelPastCombat(asking, this.habits) ?? prompt.finish.label;
    return this.scene(prompt);
  }

  #asking(): Asking {
    return new Asking(this.course.game, this.names, this.#find);
  }

  #botsChoice(player: number): Action {
    const { game, entries } = this.course;
    const { options } = game.pending!;
    if (options.length === 1) return options[0]!;
    const random = botRandom(this.arrangement.seed + entries.length, player);
    const suggested = Game.suggest(game, this.#bots[player]!, random);
    const { puzzle } = this.arrangement;
    return puzzle ? this.#defence.choose(game, puzzle.lastTurn, suggested) : suggested;
  }

  /** What is done for a person without asking them, if anything is. */
  #routineChoice(player: number): Action | undefined {
    const { course, habits } = this;
    const { kind, options } = course.game.pending!;
    if (kind === 'trigger') return this.#isAnyOrderFine() ? options[0] : undefined;
    if (kind === 'payment')
      return !habits.fullControl && isPaidUp(options) ? options[0] : undefined;
    if (kind !== 'priority') return undefined;
    this.#takesAnyOrder = false;
    if (course.paysByHand(player) !== habits.fullControl) {
      course.add({ player, fullControl: habits.fullControl });
    }
    const asking = this.#asking();
    const { turn, active, step } = asking.view;
    const halt = haltAt(asking, habits);
    const since = this.#passing.get(player);
    const isOwnNextTurn =
      active === player && turn !== since && step !== 'upkeep' && step !== 'draw';
    if (halt === 'event' || isOwnNextTurn) this.#passing.delete(player);
    return halt === null || this.#passing.has(player) ? { type: 'pass' } : undefined;
  }

  /** Triggers that read alike are not worth a question, unless the player wants full control. */
  #isAnyOrderFine(): boolean {
    if (this.#takesAnyOrder) return true;
    const { control } = askTrigger(this.#asking());
    const labels = control.type === 'triggers' ? control.choices.map(({ label }) => label) : [];
    return !this.habits.fullControl && new Set(labels).size === 1;
  }

  #outcome(): Outcome | null {
    return outcomeOf(this.course.game, this.arrangement, this.#people);
  }

  /** With a friend, an undo would take back what they have seen. */
  #canUndo(): boolean {
    return this.#people.length === 1 && this.course.canUndo;
  }

  #forgetPlans(): void {
    this.#bots = this.arrangement.seats.map(({ bot }) =>
      bot === null ? undefined : botNamed(bot)(),
    );
    this.#passing.clear();
    this.#picked = [];
    this.#takesAnyOrder = false;
  }
}
