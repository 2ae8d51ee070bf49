import type { Listener } from '../engine/listener.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import type { GameEvent } from '../model/view.ts';

/** Notes which cards each seat gets any use out of in one game, and when it first casts each. */
export class CastWatcher implements Listener {
  readonly hears = ['cast', 'activate', 'move'] as const;
  /** By seat: the names of faces. */
  private readonly used: Set<string>[];
  private readonly castOn: Map<string, number>[];

  constructor(seats: number) {
    this.used = Array.from({ length: seats }, () => new Set());
    this.castOn = Array.from({ length: seats }, () => new Map<string, number>());
  }

  onEvent(event: GameEvent, turn: number): void {
    if (event.type === 'move' && event.to === 'battlefield' && event.card) {
      this.used[event.owner]!.add(event.card.name);
    }
    if (event.type !== 'cast' && event.type !== 'activate') return;
    const { name } = event.source;
    this.used[event.player]!.add(name);
    const castOn = this.castOn[event.player]!;
    if (event.type === 'cast' && !castOn.has(name)) castOn.set(name, turn);
  }

  wasUsed(seat: number, { faces }: CardDefinition): boolean {
    return faces.some(({ name }) => this.used[seat]!.has(name));
  }

  /** The turn of the game on which any face of a card, given by its full name, was first cast. */
  firstCast(seat: number, name: string): number | undefined {
    const turns = name.split(' // ').flatMap((face) => this.castOn[seat]!.get(face) ?? []);
    return turns.length === 0 ? undefined : Math.min(...turns);
  }
}
