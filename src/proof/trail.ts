/** What a proof went through, for the check that it is complete. */
import { isPlayer, type PlayerId } from '../model/ids.ts';
import type { Listed } from '../rules/abilities/ability-set.ts';
import type { Option, Question } from '../rules/question.ts';
import type { Rules } from '../rules/rules.ts';
import { isAnnouncing } from '../rules/turn/machine.ts';
import { copyState, type GameState } from '../state/state.ts';
import type { Path } from './problems.ts';
import { nameIn } from './steps/choices.ts';

/** A point between two segments at which a player has a choice. */
export interface Rest {
  readonly state: GameState;
  /** The step that led here. */
  readonly path: Path;
  readonly previous: Rest | undefined;
}

export interface Ending {
  readonly last: Rest | undefined;
  readonly winner: PlayerId;
  readonly turn: number;
}

/**
 * Names an action, a target, a mode or an attack. Every other choice, such as a payment or the
 * order of triggers, is a detail that a proof may leave to the reader.
 */
export function commitmentOf(game: Rules, question: Question, option: Option): string | undefined {
  const { kind, player, source } = question;
  const { type, entity, value, payload } = option;
  if (type === 'pass' || type === 'done') return undefined;
  if (kind === 'priority') {
    const isMana = type === 'activate' && (payload as Listed).ability.mana !== null;
    return isMana ? undefined : useOf(player, nameIn(game, entity));
  }
  const isAnnounced = isAnnouncing(game) && (kind === 'target' || kind === 'mode');
  if (kind !== 'attack' && !isAnnounced) return undefined;
  const controller = entity < 0 || isPlayer(entity) ? '' : game.recall(entity)?.controller;
  const chosen = entity < 0 ? value : nameIn(game, entity);
  return `${player} ${kind} ${nameIn(game, source)}: ${chosen} ${controller}`;
}

export function useOf(player: PlayerId, name: string): string {
  return `${player} uses ${name}`;
}

export class Trails {
  readonly commitments = new Set<string>();
  /** The lines that end in a win. */
  readonly endings: Ending[] = [];
  /** The step under way. */
  path: Path = [];

  after(previous: Rest | undefined, game: Rules): Rest {
    return { state: copyState(game.state), path: this.path, previous };
  }

  hear(game: Rules, question: Question, options: readonly Option[]): void {
    for (const option of options) {
      const commitment = commitmentOf(game, question, option);
      if (commitment !== undefined) this.commitments.add(commitment);
    }
  }

  end(last: Rest | undefined, { state }: Rules): void {
    const winner = state.result?.winner ?? null;
    if (winner !== null) this.endings.push({ last, winner: winner as PlayerId, turn: state.turn });
  }
}
