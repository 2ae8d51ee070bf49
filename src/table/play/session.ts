/** A game at the table: it moves the bots, passes for people where they want, and draws scenes. */
import { botNamed } from '../../bots/index.ts';
import { botRandom } from '../../engine/bot-driver.ts';
import type { Bot } from '../../engine/bot.ts';
import { Game } from '../../engine/game.ts';
import type { Action, Handle } from '../../model/decisions.ts';
import type { GameEvent, ObjectView } from '../../model/view.ts';
import { drawBoard, hitsOf } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { commandersAt } from '../draw/commanders.ts';
import { Asking, entityOf } from '../prompts/asking.ts';
import { actionsOf, makePrompt } from '../prompts/index.ts';
import { askMulligan } from '../prompts/options.ts';
import { isOfPayment } from '../prompts/payment.ts';
import { goalOf } from '../puzzles/catalogue.ts';
import { Defence } from '../puzzles/defence.ts';
import type { Answer, EntityView, Habits, Hit, Outcome, Prompt, Reasons, Scene } from '../scene.ts';
import type { Arrangement } from './arrangement.ts';
import { beatsOf } from './beats.ts';
import type { Entry, TableCourse } from './course.ts';
import { askForced, entitiesOf, findForced, type Forced } from './forced.ts';
import { findRepeatable, Loop } from './loop.ts';
import { handKey, isBottoming } from './mulligan.ts';
import { labelPastCombat } from './onward.ts';
import { knockoutOf, outcomeOf } from './outcome.ts';
import { findReasons } from './reasons.ts';
import { confirmationKey, Routine } from './routine.ts';
import { drawSeries } from './series.ts';

/** A long loop shows its progress, and can be stopped, after so many moves. */
const LOOP_MOVES_A_SCENE = 200;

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
  #routine!: Routine;
  #viewer: number;
  #prompts = 0;
  /** The picks of the present series, and all that was picked for the spell being announced. */
  #picked: EntityView[] = [];
  #chosen: EntityView[] = [];
  #hasBegunPaying = false;
  /** An answer that waits for the player to agree to what it would settle unasked. */
  #held: { answer: Answer; first: Action; forced: Forced } | undefined;
  #loop: Loop | undefined;
  /** What the next scene has to tell. */
  #hits: Hit[] = [];
  #remark: string | null = null;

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
    for (let moves = 1; ; moves++) {
      if (this.#outcome() !== null) return this.#scene();
      const entry = this.#nextEntry();
      if (entry === undefined) return this.#ask();
      const beats = beatsOf(this.#add(entry));
      if (this.#loop === undefined && beats > 0) return this.present(beats);
      if (this.#loop !== undefined && moves >= LOOP_MOVES_A_SCENE) return this.#scene();
    }
  }

  /** An answer to any prompt but the last is ignored. */
  answer(id: number, answer: Answer): Scene {
    if (id !== this.#prompts || this.course.game.pending === null) return this.present();
    if (this.#held !== undefined) return this.#release(answer);
    const asking = this.#asking();
    if (answer.type === 'repeat') {
      this.#loop = new Loop(this.course, asking, answer.plays, answer.times);
      this.#prompts++;
      this.course.add({ mark: true });
      return this.#scene();
    }
    if (answer.type === 'act' && this.#asksToKeep(asking)) {
      return this.#judgeHand(asking, answer.action);
    }
    if (!asking.decision.cancellable) this.#chosen = [];
    return this.#consider(answer);
  }

  /** The open prompt stays, though full control changes what it offers. */
  adopt(habits: Habits): Scene | null {
    const isSwitch = habits.fullControl !== this.habits.fullControl;
    this.habits = habits;
    const decision = this.course.game.pending;
    if (!isSwitch || decision?.kind !== 'priority' || this.#bots[decision.player]) return null;
    this.#held = undefined;
    this.#endLoop('Full control was switched');
    this.course.add({ player: decision.player, fullControl: habits.fullControl });
    return this.#ask();
  }

  /** Ends a loop, and has every question asked again that the viewer has answered for good. */
  takeOver(what: 'loop' | 'questions'): Scene {
    if (what === 'loop') this.#endLoop('You stopped it');
    else for (const key of this.#standingKeys()) this.course.add({ player: this.#viewer, key });
    return this.present();
  }

  concede(): Scene {
    this.#forgetPlans();
    this.course.add({ mark: true });
    this.course.add({ player: this.#viewer, action: { type: 'concede' } });
    return this.present();
  }

  undo(): Scene {
    const isOnlyHeld = this.#held !== undefined && !this.course.game.pending!.cancellable;
    if (this.#canUndo() && !isOnlyHeld) this.course.undo();
    this.#forgetPlans();
    return this.present();
  }

  reasons(handle: Handle): Reasons {
    return findReasons(this.course.game, this.#viewer, handle, this.names);
  }

  /** A person who is to decide is asked at once. Anything else waits for `proceed`. */
  present(beats = 0): Scene {
    if (this.#held !== undefined) return this.#ask();
    const isOpen = this.#outcome() === null && this.#loop === undefined;
    const isPersons = isOpen && !this.#bots[this.course.game.pending!.player];
    return isPersons && !this.#routineChoice() ? this.#ask() : this.#scene(null, beats);
  }

  #consider(answer: Answer): Scene {
    const asking = this.#asking();
    const actions = actionsOf(asking, answer);
    this.course.rehearse(asking.decision.player, actions);
    const forced = findForced(asking, actions, this.#chosen);
    if (forced === undefined) return this.#take(asking, answer, actions);
    this.#held = { answer, first: actions[0]!, forced };
    return this.#ask();
  }

  #release(reply: Answer): Scene {
    const { answer, forced } = this.#held!;
    this.#held = undefined;
    if (reply.type === 'act' && reply.action.type === 'cancel') {
      return this.course.game.pending!.cancellable ? this.#consider(reply) : this.#ask();
    }
    this.#chosen.push(...entitiesOf(forced));
    return this.#consider(answer);
  }

  #take(asking: Asking, answer: Answer, actions: readonly Action[]): Scene {
    const { course } = this;
    const { decision } = asking;
    const { player, kind, cancellable } = decision;
    this.#prompts++;
    this.#defence = new Defence();
    if (!cancellable) course.add({ mark: true });
    if (answer.type === 'payByHand' || (answer.type === 'act' && answer.byHand)) {
      course.add({ player, fullControl: true });
    }
    const key = answer.type === 'act' && answer.always ? confirmationKey(asking) : undefined;
    if (key !== undefined) course.add({ player, key, standing: actions[0] });
    const events = actions.flatMap((action) => this.#add({ player, action }));
    if (answer.type === 'act' && answer.action.type === 'cancel') course.forgetAttempt(player);
    if (answer.type === 'passUntil') this.#routine.startPassing(asking);
    if (answer.type === 'declare' && answer.pairings.length > 0) this.#routine.stopPassing(player);
    if (answer.type === 'anyOrder') this.#routine.takeAnyOrder();
    this.#hasBegunPaying = cancellable && (this.#hasBegunPaying || isOfPayment(decision));
    const next = course.game.pending;
    const isSameQuestion = next?.kind === kind && next.source?.object === decision.source?.object;
    // A mana ability's own questions come between the picks of one payment.
    const isSeries = isSameQuestion || (this.#hasBegunPaying && next?.cancellable === true);
    const picks = actions.flatMap((action) => entityOf(action) ?? []);
    this.#picked = isSeries && kind !== 'priority' ? [...this.#picked, ...picks] : [];
    this.#chosen.push(...picks);
    if (next?.player !== player) this.#picked = [];
    return this.present(Math.min(1, beatsOf(events)));
  }

  #asksToKeep(asking: Asking): boolean {
    if (!isBottoming(asking)) return false;
    return !this.course.standingAnswers(asking.view.viewer).has(handKey(asking));
  }

  #judgeHand(asking: Asking, verdict: Action): Scene {
    if (verdict.type !== 'keep' && verdict.type !== 'mulligan') return this.present();
    this.#prompts++;
    this.course.add({ mark: true });
    this.course.add({ player: asking.view.viewer, key: handKey(asking), standing: verdict });
    return this.present();
  }

  #add(entry: Entry): GameEvent[] {
    const events = this.course.add(entry);
    if (this.#loop === undefined) this.#hits.push(...hitsOf(events));
    return events;
  }

  /** What a loop, a bot or a person's routine does next. `undefined` if a person must be asked. */
  #nextEntry(): Entry | undefined {
    const { player, kind } = this.course.game.pending!;
    if (this.#loop?.player === player) {
      const entry = this.#loop.take(this.#asking());
      if (entry !== undefined) return entry;
      this.#endLoop('The next move could not be made in the same way');
      return undefined;
    }
    const action = this.#bots[player] ? this.#botsChoice(player) : this.#routineChoice();
    // CR 732.2b: any other player may cut a shortcut short.
    const isResponse = action === undefined || (kind === 'priority' && action.type !== 'pass');
    if (isResponse) this.#endLoop(`${this.names[player]} stepped in`);
    return action && { player, action };
  }

  #endLoop(why: string): void {
    const loop = this.#loop;
    this.#loop = undefined;
    if (loop === undefined || loop.done === loop.times) return;
    this.#remark = `The loop ended after ${loop.done} of ${loop.times} repeats. ${why}.`;
  }

  #scene(prompt: Prompt | null = null, beats = 0): Scene {
    const { game, logs } = this.course;
    const { steps, puzzle } = this.arrangement;
    const viewer = this.#viewer;
    const isWatched = this.#people.length === 0;
    const views = isWatched || puzzle ? this.names.map((_, seat) => game.view(seat)) : undefined;
    const company = this.#people.length > 1 ? 'friends' : 'bot';
    const board = drawBoard(game.view(viewer), this.names, this.#find, this.#commanders, views);
    const outcome = this.#outcome();
    const loop = outcome === null ? this.#loop : undefined;
    const remark = this.#remark;
    this.#remark = null;
    return {
      board,
      steps,
      log: logs[viewer]!,
      hits: this.#hits.splice(0),
      mode: puzzle ? 'puzzle' : isWatched ? 'watch' : company,
      puzzle: puzzle ? { ...puzzle, goal: goalOf(board.turn, puzzle.lastTurn) } : null,
      prompt,
      outcome,
      knockout: game.result === null ? knockoutOf(board, this.#people, logs[viewer]!) : null,
      series: drawSeries(this.arrangement, game.result),
      beats,
      canUndo: this.#canUndo(),
      loop: loop ? { done: loop.done, times: loop.times } : null,
      standing: this.#standingKeys(),
      remark,
    };
  }

  #standingKeys(): string[] {
    const answers = [...this.course.standingAnswers(this.#viewer)];
    return answers.filter(([, { type }]) => type === 'yes' || type === 'no').map(([key]) => key);
  }

  #ask(): Scene {
    const asking = this.#asking();
    const id = ++this.#prompts;
    const held = this.#held;
    this.#viewer = asking.decision.player;
    if (held !== undefined) return this.#scene(askForced(asking, held.forced, held.first, id));
    const prompt = makePrompt(asking, {
      id,
      picked: this.#picked,
      paysByHand: this.course.paysByHand(this.#viewer),
      hasFullControl: this.habits.fullControl,
      hasBegunPaying: this.#hasBegunPaying,
    });
    if (this.#asksToKeep(asking)) {
      return this.#scene({ ...prompt, ...askMulligan(asking), kind: 'mulligan', finish: null });
    }
    const { finish, control } = prompt;
    if (finish) finish.label = labelPastCombat(asking, this.habits) ?? finish.label;
    if (control.type === 'priority') control.loops = findRepeatable(this.course, asking);
    if (control.type === 'buttons') control.canStand = confirmationKey(asking) !== undefined;
    return this.#scene(prompt);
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

  #routineChoice(): Action | undefined {
    const { course, habits } = this;
    const { kind, player } = course.game.pending!;
    if (kind === 'priority' && course.paysByHand(player) !== habits.fullControl) {
      course.add({ player, fullControl: habits.fullControl });
    }
    return this.#routine.choose(this.#asking(), habits);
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
    this.#routine = new Routine(this.course);
    this.#picked = [];
    this.#held = undefined;
    this.#loop = undefined;
  }
}
