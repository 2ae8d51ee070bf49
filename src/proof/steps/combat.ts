/** The steps `attack` and `block`. */
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type { Option, Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { StepKind } from '../../rules/turn/ruleset.ts';
import { Stage } from '../../state/state.ts';
import { doneOf, entitiesOf, optionFor } from '../answers/asking.ts';
import { seatOf, type CombatAction, type Pairing } from '../format/scenario.ts';
import { RefusedStep } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { distinctBy, type Reading } from './readings.ts';

const DECLARATIONS = {
  attack: { step: StepKind.DeclareAttackers, rule: '508.1', creatures: 'attackers' },
  block: { step: StepKind.DeclareBlockers, rule: '509.1', creatures: 'blockers' },
} as const;

export function defendingPlayer(game: Rules): PlayerId {
  return game.state.attacks[0]?.defendingPlayer ?? game.nextPlayer(game.state.active);
}

/** Goes on to the declaration, and makes exactly this one. */
export function declare(
  table: ScenarioGame,
  reading: Reading,
  player: PlayerId,
  action: CombatAction,
): void {
  const { game } = table;
  const { verb } = action;
  const { step, rule, creatures } = DECLARATIONS[verb];
  if ((player === game.state.active) !== (verb === 'attack')) {
    throw new RefusedStep(`${seatOf(player)} does not declare ${creatures} this turn`, rule);
  }
  const declaration = new CombatStep(table, reading, action);
  table.answerer.following(
    (question) => (question.kind === verb ? declaration.respond(question) : undefined),
    () => {
      for (let arrived = false; !arrived;) {
        if (table.isOver) throw new RefusedStep('The game is over', '104.1');
        if (!canReach(game, step)) {
          throw new RefusedStep(`No further ${creatures} are declared this turn`, rule);
        }
        const endsStep = game.stack.length === 0;
        table.passAll();
        arrived = endsStep && game.step.kind === step;
      }
    },
  );
  declaration.checkPossible([]);
}

function canReach(game: Rules, wanted: StepKind): boolean {
  const { state, ruleset, step } = game;
  if (wanted === StepKind.DeclareBlockers && step.isCombat) {
    // CR 508.8.
    const hasAttack = step.kind === StepKind.DeclareAttackers && state.attacks.length > 0;
    return step.kind === StepKind.BeginCombat || hasAttack || state.stage === Stage.Block;
  }
  // What is still to resolve may add a combat phase.
  if (game.stack.length > 0 || step.isCombat) return true;
  const extra = [...state.extraPhases, ...state.extraSteps].map((index) => ruleset.steps[index]!);
  return [...extra, ...ruleset.steps.slice(state.resumeStep)].some(({ kind }) => kind === wanted);
}

/** The rules ask about one creature at a time, and each may take one of the pairings. */
class CombatStep {
  readonly #table: ScenarioGame;
  readonly #reading: Reading;
  readonly #verb: CombatAction['verb'];
  #left: readonly Pairing[];

  constructor(table: ScenarioGame, reading: Reading, { verb, pairings }: CombatAction) {
    this.#table = table;
    this.#reading = reading;
    this.#verb = verb;
    this.#left = pairings;
  }

  checkPossible(creatures: readonly ObjectId[]): void {
    const left = this.#left;
    const wanting = left.find(
      (_, index) => !this.#canAllBeMade(left.slice(0, index + 1), creatures),
    );
    if (wanting !== undefined) this.#refuse(`${wanting[0]} cannot ${this.#verb}`);
  }

  respond(question: Question): Option {
    const { game, names } = this.#table;
    const { undeclared } = game.state;
    if (!this.#canAllBeMade(this.#left, undeclared)) this.checkPossible(undeclared);
    const later = undeclared.slice(1);
    const fitting = this.#left.filter(([name]) => names.fits(name, question.source));
    const choices: { option: Option; left: readonly Pairing[] }[] = [];
    for (const pairing of distinctBy(fitting, String)) {
      const left = this.#left.filter((other) => other !== pairing);
      if (!this.#canAllBeMade(left, later)) continue;
      for (const against of this.#opposite(question, pairing)) {
        choices.push({ option: optionFor(question, against)!, left });
      }
    }
    const done = doneOf(question);
    if (done && this.#canAllBeMade(this.#left, later))
      choices.push({ option: done, left: this.#left });
    if (choices.length === 0) {
      const creature = names.describe(question.source);
      const [pairing] = fitting;
      this.#refuse(
        pairing === undefined
          ? `${creature} must ${this.#verb} too`
          : `${creature} cannot ${this.#verb} ${pairing[1] ?? 'a player'} in this way`,
      );
    }
    const { option, left } = this.#reading.choose(choices);
    this.#left = left;
    return option;
  }

  #canAllBeMade(pairings: readonly Pairing[], creatures: readonly ObjectId[]): boolean {
    const wanted = pairings.map(([name]) => name);
    return this.#table.names.assign(wanted, creatures) !== undefined;
  }

  /** What the pairing may mean by its second name, with what is not yet engaged first. */
  #opposite(question: Question, [, name]: Pairing): Entity[] {
    const { game, names } = this.#table;
    const offered = entitiesOf(question);
    if (name === undefined) return offered.filter(isPlayer).slice(0, 1);
    const engagements = (entity: Entity): number =>
      game.state.declared.filter(({ against }) => against === entity).length;
    return names.matching(name, offered).sort((a, b) => engagements(a) - engagements(b));
  }

  #refuse(reason: string): never {
    throw new RefusedStep(reason, DECLARATIONS[this.#verb].rule);
  }
}
