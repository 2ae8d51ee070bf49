/** A game on one screen, which shows the cards of whichever person is asked. */
import type { Handle } from '../../model/decisions.ts';
import { drawBoard } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { goalOf } from '../puzzles/catalogue.ts';
import type { Answer, Habits, Outcome, Prompt, Reasons, Scene } from '../scene.ts';
import type { Arrangement } from './arrangement.ts';
import type { TableCourse } from './course.ts';
import { LOOP_MOVES_A_SCENE, progressOf } from './loop.ts';
import { knockoutOf, outcomeOf } from './outcome.ts';
import { findReasons } from './reasons.ts';
import { Referee } from './referee.ts';
import { drawSeries } from './series.ts';

export class Session {
  readonly arrangement: Arrangement;
  readonly course: TableCourse;
  readonly #referee: Referee;
  #habits: Habits;
  #viewer: number;
  #prompts = 0;

  constructor(arrangement: Arrangement, course: TableCourse, find: FaceFinder, habits: Habits) {
    this.arrangement = arrangement;
    this.course = course;
    this.#habits = habits;
    this.#referee = new Referee(arrangement, course, find, () => this.#habits);
    const { people, names } = this.#referee;
    this.#viewer = people[0] ?? 0;
    // Every spell then stops on the stack, where it can be seen.
    if (course.entries.length === 0) {
      for (const player of people.length > 0 ? people : names.keys()) {
        course.add({ player, fullControl: false });
      }
    }
  }

  /** Plays on to the next thing that is worth seeing, or that a person must decide. */
  proceed(): Scene {
    for (let moves = 1; ; moves++) {
      if (this.#outcome() !== null) return this.#scene();
      const beats = this.#referee.moveOn();
      if (beats === undefined) return this.#ask();
      const isLooping = this.#referee.loop !== undefined;
      if (!isLooping && beats > 0) return this.present(beats);
      if (isLooping && moves >= LOOP_MOVES_A_SCENE) return this.#scene();
    }
  }

  /** An answer to any prompt but the last is ignored. */
  answer(id: number, answer: Answer): Scene {
    if (id !== this.#prompts || !this.#referee.isAsked) return this.present();
    return this.present(Math.min(1, this.#referee.answer(answer)));
  }

  /** The open prompt stays, though full control changes what it offers. */
  adopt(habits: Habits): Scene | null {
    const isSwitch = habits.fullControl !== this.#habits.fullControl;
    this.#habits = habits;
    return isSwitch && this.#referee.switchControl() ? this.#ask() : null;
  }

  /** Ends a loop, or has every question asked again that the viewer has answered for good. */
  takeOver(what: 'loop' | 'questions'): Scene {
    if (what === 'loop') this.#referee.endLoop('You stopped it');
    else this.#referee.askAgain(this.#viewer);
    return this.present();
  }

  concede(): Scene {
    this.#referee.concede(this.#viewer);
    return this.present();
  }

  undo(): Scene {
    const isOnlyHeld = this.#referee.isHolding && !this.course.game.pending!.cancellable;
    if (this.#canUndo() && !isOnlyHeld) this.course.undo();
    this.#referee.forgetPlans();
    return this.present();
  }

  reasons(handle: Handle): Reasons {
    return findReasons(this.course.game, this.#viewer, handle, this.#referee.names);
  }

  /** A person who is to decide is asked at once. Anything else waits for `proceed`. */
  present(beats = 0): Scene {
    const isAsked = this.#outcome() === null && this.#referee.needsPerson();
    return isAsked ? this.#ask() : this.#scene(null, beats);
  }

  #ask(): Scene {
    this.#viewer = this.course.game.pending!.player;
    return this.#scene(this.#referee.ask(++this.#prompts));
  }

  #scene(prompt: Prompt | null = null, beats = 0): Scene {
    const { game, logs, commanders } = this.course;
    const { names, people, find, loop } = this.#referee;
    const { steps, puzzle } = this.arrangement;
    const viewer = this.#viewer;
    const isWatched = people.length === 0;
    const views = isWatched || puzzle ? names.map((_, seat) => game.view(seat)) : undefined;
    const company = people.length > 1 ? 'friends' : 'bot';
    const board = drawBoard(game.view(viewer), names, find, commanders, views);
    const outcome = this.#outcome();
    return {
      ...this.#referee.takeNews(),
      board,
      steps,
      log: logs[viewer]!,
      mode: puzzle ? 'puzzle' : isWatched ? 'watch' : company,
      puzzle: puzzle ? { ...puzzle, goal: goalOf(board.turn, puzzle.lastTurn) } : null,
      prompt,
      outcome,
      knockout: game.result === null ? knockoutOf(board, people, logs[viewer]!) : null,
      series: drawSeries(this.arrangement, game.result),
      beats,
      canUndo: this.#canUndo(),
      loop: loop && outcome === null ? progressOf(loop) : null,
      standing: this.#referee.standingKeys(viewer),
    };
  }

  #outcome(): Outcome | null {
    return outcomeOf(this.course.game, this.arrangement, this.#referee.people);
  }

  /** With a friend, an undo would take back what they have seen. */
  #canUndo(): boolean {
    return this.#referee.people.length === 1 && this.course.canUndo;
  }
}
