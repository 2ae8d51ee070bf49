/** What the list of puzzles shows of each. */
import type { CardPool } from '../../cards/index.ts';
import { Game } from '../../engine/game.ts';
import { InputError } from '../../model/errors.ts';
import { drawCard } from '../draw/cards.ts';
import type { Face } from '../scene.ts';
import { notesOn, type PuzzleFile, type PuzzleNotes } from './notes.ts';
import { openingOf, sourcesOf } from './position.ts';

export interface PuzzleSummary extends PuzzleNotes {
  name: string;
  /** Why it cannot be played. */
  problem: string | null;
  blurb: string;
  cover: Face | null;
}

export function puzzleName(name: string | undefined, index: number): string {
  return name ?? `Puzzle ${index + 1}`;
}

export function summarizePuzzles(file: PuzzleFile, cards: CardPool): PuzzleSummary[] {
  return sourcesOf(file.text, file.name, cards).map((source, index) => {
    const name = puzzleName(source.name, index);
    let notes: PuzzleNotes = {};
    try {
      notes = notesOn(file);
      const { save, lastTurn } = openingOf(source, file.name, cards);
      const { players, battlefield, turn } = Game.load(save).view(0);
      const [own, ...others] = players;
      const [dearest] = [...own!.hand, ...battlefield].sort((a, b) => b.manaValue - a.manaValue);
      const lives = others.map(({ life }) => life).join(' and ');
      return {
        ...notes,
        name,
        problem: null,
        blurb: `${goalOf(turn, lastTurn)} You have ${own!.life} life, against ${lives}.`,
        cover: dearest ? drawCard(dearest, () => undefined) : null,
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { doubt: notes.doubt, name, problem: error.message, blurb: '', cover: null };
    }
  });
}

export function goalOf(turn: number, lastTurn: number): string {
  return turn >= lastTurn ? 'Win this turn.' : `Win by the end of turn ${lastTurn}.`;
}
