/**
 * Notices when chance decides something. The engine's generator would settle it, but a proof must
 * not depend on the seed. A shuffle decides nothing until the library's order is read.
 */
import { Driver } from '../../../engine/driver.ts';
import { Recorder } from '../../../engine/recorder.ts';
import { contains } from '../../../model/definition/walk.ts';
import { isPlayer, slotOf, type Entity, type ObjectId, type PlayerId } from '../../../model/ids.ts';
import { memoize } from '../../../rules/memo.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Snapshot } from '../../../rules/rules.ts';
import { programOf } from '../../../rules/stack/program.ts';
import type { CompiledRuleset } from '../../../rules/turn/ruleset.ts';
import { Random, type RandomState } from '../../../state/random.ts';
import { copyState, Stage, type GameState } from '../../../state/state.ts';
import { Zone } from '../../../state/zones.ts';

export interface SearchStart extends Snapshot {
  /** A bit for each player whose library holds different cards in an unknown order. */
  readonly shuffled: number;
}

export const readsTop = memoize((definition: object) =>
  contains(definition, (node) => node.select === 'top' || node.effect === 'dig'),
);

const ordersAtRandom = memoize((definition: object) =>
  contains(definition, (node) => 'randomOrder' in node),
);

export abstract class WatchingDriver extends Driver {
  readonly holdsPriority = true;
  shuffled: number;
  #chanceDecided = false;
  /** The generator as it was when its last use had been accounted for. */
  #random: RandomState;
  readonly #start: GameState;
  /** The cards that a search has found, which leave a library wherever they lie in it. */
  readonly #found: Entity[] = [];
  /** The cards that were taken from their places in a shuffled library. */
  readonly #taken: ObjectId[] = [];
  #isShuffling = false;
  readonly #watchesTopCards: boolean;

  /** `watchesTopCards`: some card reads the top of a library outside of a resolution. */
  constructor(ruleset: CompiledRuleset, start: SearchStart, watchesTopCards: boolean) {
    super(ruleset, copyState(start.state), start.indexes.copy());
    if (ruleset.extension !== null)
      this.game.observer = new Recorder(null, ruleset.extension.hears);
    this.shuffled = start.shuffled;
    this.#random = start.state.random;
    this.#start = start.state;
    this.#watchesTopCards = watchesTopCards;
  }

  get chanceDecided(): boolean {
    if (this.#chanceDecided || this.game.state.random !== this.#random) return true;
    if (this.shuffled === 0) return false;
    const isGone = (id: ObjectId): boolean => !this.game.find(id) && !this.#found.includes(id);
    if (this.#watchesTopCards || this.#taken.some(isGone)) return true;
    return this.game.apnap().some((player) => this.#wasSeen(player));
  }

  /** Is called between segments, before each resolution. */
  checkpoint(): void {
    this.#isShuffling = false;
    if (this.shuffled === 0) return;
    this.#chanceDecided = this.chanceDecided || this.#resolves(readsTop);
  }

  /** Only between segments. */
  snapshot(): SearchStart {
    const { state, indexes } = this.game.snapshot();
    return { state, indexes, shuffled: this.shuffled };
  }

  override answer(question: Question): number {
    this.#watch(question);
    const choice = super.answer(question);
    if (question.reason === 'search') this.#found.push(question.options[choice]!.entity);
    return choice;
  }

  skipped(question: Question): void {
    this.#watch(question);
    if (question.reason === 'search') this.#found.push(question.options[0]!.entity);
  }

  #watch({ reason, options }: Question): void {
    if (this.shuffled !== 0 && reason !== 'search' && options.some((one) => this.#isLost(one)))
      this.#chanceDecided = true;
  }

  #isShuffled(player: PlayerId): boolean {
    return (this.shuffled & (1 << player)) !== 0;
  }

  /** Whether the option is a card that lies where a shuffle put it. */
  #isLost({ entity }: Option): boolean {
    const card = isPlayer(entity) ? undefined : this.game.find(entity);
    const isFound = this.#found.includes(entity);
    return card?.zone === Zone.Library && this.#isShuffled(card.owner) && !isFound;
  }

  #wasSeen(player: PlayerId): boolean {
    if (!this.#isShuffled(player)) return false;
    return this.game.zone(Zone.Library, player).some((id) => {
      const card = this.game.object(id);
      const isNews = card.knownBy !== 0 && card !== this.#start.objects[slotOf(id)];
      return isNews && !this.#found.includes(id);
    });
  }

  libraryChanges(owner: PlayerId, next: readonly ObjectId[]): void {
    const library = this.game.zone(Zone.Library, owner);
    if (this.#isShuffled(owner) && next.length < library.length) {
      this.#taken.push(library.find((id) => !next.includes(id))!);
    }
    if (this.game.state.random !== this.#random) {
      const isShuffle = next.length === library.length && this.#isShuffleOf(library);
      const isExplained = isShuffle ? !this.#resolves(readsTop) : this.#resolves(ordersAtRandom);
      if (!isExplained && !(isShuffle && this.#isUniform(next))) this.#chanceDecided = true;
      this.#random = this.game.state.random;
      this.#isShuffling = true;
    }
    if (this.#isShuffling && !this.#isUniform(next)) this.shuffled |= 1 << owner;
  }

  #isShuffleOf(library: readonly ObjectId[]): boolean {
    const random = new Random(this.#random);
    random.shuffled(library);
    return random.state.every((word, index) => word === this.game.state.random[index]);
  }

  #resolves(test: (definition: object) => boolean): boolean {
    const top = this.game.stack.at(-1);
    const isResolving = top !== undefined && this.game.state.stage === Stage.Resolve;
    return isResolving && test(programOf(this.game.object(top)).definition);
  }

  #isUniform(ids: readonly ObjectId[]): boolean {
    const cards = new Set(ids.map((id) => this.game.object(id).printing.front));
    return cards.size <= 1;
  }
}
