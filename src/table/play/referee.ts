/** Runs a game at the table: it moves the bots, passes for people where they want, and asks them. */
import { botNamed } from '../../bots/index.ts';
import { botRandom } from '../../engine/bot-driver.ts';
import type { Bot } from '../../engine/bot.ts';
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import type { GameEvent } from '../../model/view.ts';
import { isNearALimit } from '../../rules/turn/loops.ts';
import { hitsOf } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { Asking, entityOf } from '../prompts/asking.ts';
import { actionsOf, makePrompt } from '../prompts/index.ts';
import { askMulligan } from '../prompts/options.ts';
import { isOfPayment } from '../prompts/payment.ts';
import { Defence } from '../puzzles/defence.ts';
import type { Answer, EntityView, Habits, Hit, Prompt } from '../scene.ts';
import type { Arrangement } from './arrangement.ts';
import { beatsOf } from './beats.ts';
import type { Entry, TableCourse } from './course.ts';
import { askForced, entitiesOf, findForced, type Forced } from './forced.ts';
import { beginLoop, findRepeatable, progressOf, takeStep, type Loop } from './loop.ts';
import { handKey, isBottoming } from './mulligan.ts';
import { labelPastCombat } from './onward.ts';
import { confirmationKey, isFormality, Routine, type RoutinePlans } from './routine.ts';

const NOTHING_TO_CHOOSE = 'You have no other choice. You are asked so that nobody can tell that.';

/** An answer that waits for the player to agree to what it would settle unasked. */
interface Held {
  answer: Answer;
  first: Action;
  forced: Forced;
}

/** What the people are in the middle of, and the game's moves do not say. It is JSON. */
export interface Plans {
  routine: RoutinePlans;
  picked: EntityView[];
  chosen: EntityView[];
  hasBegunPaying: boolean;
  held: Held | undefined;
  isAsked: boolean;
  loop: Loop | undefined;
}

export class Referee {
  readonly course: TableCourse;
  readonly names: string[];
  readonly people: number[];
  readonly find: FaceFinder;
  readonly #arrangement: Arrangement;
  readonly #habitsOf: (seat: number) => Habits;
  #bots: (Bot | undefined)[] = [];
  #defence = new Defence();
  #routine!: Routine;
  #lastAsking: Asking | undefined;
  /** The picks of the present series, and all that was picked for the spell being announced. */
  #picked: EntityView[] = [];
  #chosen: EntityView[] = [];
  #hasBegunPaying = false;
  #held: Held | undefined;
  #isAsked = false;
  #loop: Loop | undefined;
  /** What the next scene has to tell. */
  #hits: Hit[] = [];
  #remark: string | null = null;

  constructor(
    arrangement: Arrangement,
    course: TableCourse,
    find: FaceFinder,
    habitsOf: (seat: number) => Habits,
  ) {
    this.#arrangement = arrangement;
    this.course = course;
    this.#habitsOf = habitsOf;
    this.names = arrangement.seats.map(({ name }) => name);
    const faces = new Map(arrangement.faces.map((face) => [face.name, face]));
    this.find = (name) => faces.get(name) ?? find(name);
    this.people = arrangement.seats.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
    this.forgetPlans();
  }

  /** Whether a prompt has been made, and is not yet answered. */
  get isAsked(): boolean {
    return this.#isAsked;
  }

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  get loop(): Loop | undefined {
    return this.#loop;
  }

  get plans(): Plans {
    return {
      routine: this.#routine.plans,
      picked: this.#picked,
      chosen: this.#chosen,
      hasBegunPaying: this.#hasBegunPaying,
      held: this.#held,
      isAsked: this.#isAsked,
      loop: this.#loop,
    };
  }

  resumePlans(plans: Plans): void {
    this.#routine = new Routine(this.course, plans.routine);
    this.#picked = plans.picked;
    this.#chosen = plans.chosen;
    this.#hasBegunPaying = plans.hasBegunPaying;
    this.#held = plans.held;
    this.#isAsked = plans.isAsked;
    this.#loop = plans.loop;
  }

  forgetPlans(): void {
    this.#bots = this.#arrangement.seats.map(({ bot }) =>
      bot === null ? undefined : botNamed(bot)(),
    );
    this.#routine = new Routine(this.course);
    this.#picked = [];
    this.#held = undefined;
    this.#isAsked = false;
    this.#loop = undefined;
  }

  /** The damage and the remark since the last call. */
  takeNews(): { hits: Hit[]; remark: string | null } {
    const remark = this.#remark;
    this.#remark = null;
    return { hits: this.#hits.splice(0), remark };
  }

  /** Whether the next move is one that a person must decide. The game must not be over. */
  needsPerson(): boolean {
    if (this.#isAsked || this.#held !== undefined) return true;
    if (this.#loop !== undefined || this.#bots[this.course.game.pending!.player]) return false;
    return this.#routineChoice() === undefined;
  }

  /** Makes one move that needs nobody, and returns its beats. `undefined` if a person must be asked. */
  moveOn(): number | undefined {
    const entry = this.#isAsked || this.#held ? undefined : this.#nextEntry();
    return entry && beatsOf(this.#add(entry));
  }

  /** For the player whom the game waits for. */
  ask(id: number): Prompt {
    const { course } = this;
    const asking = this.#asking();
    const { player } = asking.decision;
    const habits = this.#habitsOf(player);
    const held = this.#held;
    this.#isAsked = true;
    if (held !== undefined) return askForced(asking, held.forced, held.first, id);
    const prompt = makePrompt(asking, {
      id,
      picked: this.#picked,
      paysByHand: course.paysByHand(player),
      hasFullControl: habits.fullControl,
      hasBegunPaying: this.#hasBegunPaying,
    });
    if (this.#asksToKeep(asking)) {
      return { ...prompt, ...askMulligan(asking), kind: 'mulligan', finish: null };
    }
    const { finish, control } = prompt;
    if (finish) finish.label = labelPastCombat(asking, habits, course.isOnline) ?? finish.label;
    if (control.type === 'priority') control.loops = findRepeatable(course, asking);
    if (course.isOnline && isFormality(asking.decision)) prompt.detail = NOTHING_TO_CHOOSE;
    if (this.#isOfferedLoop()) {
      const { player: owner, times } = this.#loop!;
      prompt.detail = `${this.names[owner]} repeats a loop ${times} times. Pass to let all of it happen.`;
    }
    if (control.type === 'buttons') control.canStand = confirmationKey(asking) !== undefined;
    return prompt;
  }

  /** Takes the answer to the open prompt, and returns its beats. A refused one changes nothing. */
  answer(answer: Answer): number {
    if (this.#held !== undefined) return this.#release(answer);
    const asking = this.#asking();
    if (this.#isOfferedLoop()) this.#answerLoop(asking.decision.player, answer);
    if (answer.type === 'repeat') {
      this.#loop = beginLoop(this.course, asking, answer.plays, answer.times);
      this.#isAsked = false;
      this.course.add({ mark: true });
      return 0;
    }
    if (answer.type === 'act' && this.#asksToKeep(asking)) {
      this.#judgeHand(asking, answer.action);
      return 0;
    }
    if (!asking.decision.cancellable) this.#chosen = [];
    return this.#consider(answer);
  }

  /** Gives or takes full control now, if a person has priority. Returns whether to ask them anew. */
  switchControl(): boolean {
    const decision = this.course.game.pending;
    if (decision?.kind !== 'priority' || this.#bots[decision.player]) return false;
    const { player } = decision;
    this.#held = undefined;
    this.endLoop('Full control was switched');
    this.course.add({ player, fullControl: this.#habitsOf(player).fullControl });
    return true;
  }

  concede(player: number): void {
    this.forgetPlans();
    this.course.add({ mark: true });
    this.course.add({ player, action: { type: 'concede' } });
  }

  /** The questions that a player has answered for the rest of the game. */
  standingKeys(player: number): string[] {
    const answers = [...this.course.standingAnswers(player)];
    return answers.filter(([, { type }]) => type === 'yes' || type === 'no').map(([key]) => key);
  }

  askAgain(player: number): void {
    for (const key of this.standingKeys(player)) this.course.add({ player, key });
  }

  endLoop(why: string): void {
    const loop = this.#loop;
    this.#loop = undefined;
    if (loop === undefined) return;
    const { done, times } = progressOf(loop);
    if (done < times) this.#remark = `The loop ended after ${done} of ${times} repeats. ${why}.`;
  }

  #consider(answer: Answer): number {
    const asking = this.#asking();
    const actions = actionsOf(asking, answer);
    this.course.rehearse(asking.decision.player, actions);
    const forced = findForced(asking, actions, this.#chosen);
    this.#isAsked = false;
    if (forced === undefined) return this.#take(asking, answer, actions);
    this.#held = { answer, first: actions[0]!, forced };
    return 0;
  }

  #release(reply: Answer): number {
    const { answer, forced } = this.#held!;
    this.#held = undefined;
    if (reply.type === 'act' && reply.action.type === 'cancel') {
      return this.course.game.pending!.cancellable ? this.#consider(reply) : 0;
    }
    this.#chosen.push(...entitiesOf(forced));
    return this.#consider(answer);
  }

  #take(asking: Asking, answer: Answer, actions: readonly Action[]): number {
    const { course } = this;
    const { decision } = asking;
    const { player, kind, cancellable } = decision;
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
    return beatsOf(events);
  }

  #asksToKeep(asking: Asking): boolean {
    if (!isBottoming(asking)) return false;
    return !this.course.standingAnswers(asking.view.viewer).has(handKey(asking));
  }

  #judgeHand(asking: Asking, verdict: Action): void {
    if (verdict.type !== 'keep' && verdict.type !== 'mulligan') return;
    this.#isAsked = false;
    this.course.add({ mark: true });
    this.course.add({ player: asking.view.viewer, key: handKey(asking), standing: verdict });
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
      // Nobody may force a draw, or cause one by mistake, with a loop that they could stop.
      const isAtStart = this.#loop.taken % this.#loop.steps.length === 0;
      if (isAtStart && isNearALimit(Game.inside(this.course.game).live)) {
        this.endLoop('More of it would pass a limit of the engine');
        return undefined;
      }
      const entry = takeStep(this.#loop, this.#asking());
      if (entry !== undefined) return entry;
      this.endLoop('The next move could not be made in the same way');
      return undefined;
    }
    const action = this.#bots[player] ? this.#botsChoice(player) : this.#routineChoice();
    // CR 732.2b: any other player may cut a shortcut short.
    const isResponse = action === undefined || (kind === 'priority' && action.type !== 'pass');
    if (isResponse && !this.#isOfferedLoop()) this.endLoop(`${this.names[player]} stepped in`);
    return action && { player, action };
  }

  /** Online, a person is asked even without a response, so only their answer ends a loop. */
  #isOfferedLoop(): boolean {
    const { player, kind } = this.course.game.pending!;
    const isOthers = this.#loop !== undefined && this.#loop.player !== player;
    return this.course.isOnline && isOthers && kind === 'priority' && !this.#bots[player];
  }

  /** CR 732.2b: a pass accepts the rest of the loop. */
  #answerLoop(player: number, answer: Answer): void {
    const isPass =
      answer.type === 'passUntil' || (answer.type === 'act' && answer.action.type === 'pass');
    if (isPass) this.#loop!.acceptedBy.push(player);
    else this.endLoop(`${this.names[player]} stepped in`);
  }

  #asking(): Asking {
    const { game } = this.course;
    const last = this.#lastAsking;
    if (last?.game === game && last.decision === game.pending) return last;
    return (this.#lastAsking = new Asking(game, this.names, this.find));
  }

  #botsChoice(player: number): Action {
    const { game, entries } = this.course;
    const { options } = game.pending!;
    if (options.length === 1) return options[0]!;
    const random = botRandom(this.#arrangement.seed + entries.length, player);
    const suggested = Game.suggest(game, this.#bots[player]!, random);
    const { puzzle } = this.#arrangement;
    return puzzle ? this.#defence.choose(game, puzzle.lastTurn, suggested) : suggested;
  }

  #routineChoice(): Action | undefined {
    const { course } = this;
    const { kind, player } = course.game.pending!;
    const habits = this.#habitsOf(player);
    if (kind === 'priority' && course.paysByHand(player) !== habits.fullControl) {
      course.add({ player, fullControl: habits.fullControl });
    }
    if (kind === 'priority' && this.#loop?.acceptedBy.includes(player)) return { type: 'pass' };
    return this.#routine.choose(this.#asking(), habits);
  }
}
