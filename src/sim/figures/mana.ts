/** The figures of `deck mana`. Lists by turn start at turn 1. */
import { commandersIn, startOfLibrary } from '../../model/definition/outside.ts';
import { isSweptShuffle } from '../mana/design.ts';
import type { ManaRecord } from '../mana/diary.ts';
import { costOf } from '../mana/probes.ts';
import { isLand } from '../mana/sources.ts';
import { commandersOf, type ManaDesign, type Match } from '../match.ts';
import type { GameOutcome } from '../outcome.ts';
import { noGames, together, type Split } from './record.ts';
import { wilsonInterval, type Interval } from './statistics.ts';

export interface Chance {
  /** The games in which the question arose, and those in which the answer was yes. */
  games: number;
  hits: number;
  rate: number | null;
  interval: Interval;
}

export interface ByOrder<Figure> {
  onThePlay: Figure;
  onTheDraw: Figure;
}

export interface SpellFigures extends ByOrder<Chance> {
  name: string;
  cost: string;
  /** Its turn on the curve. The chances are over the games in which it was in hand by then. */
  turn: number;
  /** Over those games in which there was enough mana too, on the play and on the draw. */
  withEnoughMana: Chance;
}

export interface SweepFigures {
  lands: number;
  /** Over the games on the play and on the draw together. */
  mulligan: Chance;
  landDrops: Chance[];
  colorScrew: Chance[];
  flood: Chance[];
  /** The mean over the spells that were in hand on their turn. */
  onCurve: number | null;
}

export interface ManaFigures {
  lands: number;
  mulligan: ByOrder<Chance>;
  landDrops: ByOrder<Chance[]>;
  colorScrew: ByOrder<Chance[]>;
  flood: ByOrder<Chance[]>;
  /** The cheapest first. */
  spells: SpellFigures[];
  /** The chance that each could be cast by each turn. */
  commanders: ({ name: string } & ByOrder<Chance[]>)[];
  /** By the number of lands, with the deck's own among them. */
  sweep: SweepFigures[];
}

export function chanceOf({ games, wins: hits }: Split = noGames()): Chance {
  const rate = games === 0 ? null : hits / games;
  return { games, hits, rate, interval: wilsonInterval(hits, games) };
}

/** The answers to yes-or-no questions, by the question. */
class Answers {
  private readonly splits = new Map<string, Split>();

  add(question: string, isYes: boolean): void {
    const split = this.splits.get(question) ?? noGames();
    split.games++;
    split.wins += Number(isYes);
    this.splits.set(question, split);
  }

  to(question: string): Split | undefined {
    return this.splits.get(question);
  }
}

export class ManaTally {
  private readonly match: Match;
  private readonly turns: number[];
  /** The deck's own: on the play, and on the draw. */
  private readonly answers = [new Answers(), new Answers()] as const;
  /** By deck: the games on the shuffles that all of them played, so that their luck is alike. */
  private readonly swept: Answers[];
  private readonly curve = new Map<string, { cost: string; turn: number }>();
  private readonly commanders: string[];

  constructor(match: Match, { turns }: ManaDesign) {
    this.match = match;
    this.turns = Array.from({ length: turns }, (_, index) => index + 1);
    this.swept = match.decks.map(() => new Answers());
    this.commanders = commandersIn(match.decks[0]!, commandersOf(match)).map(({ name }) => name);
    for (const { name, faces } of match.decks[0]!) {
      const turn = Math.max(1, costOf(faces[0]) ?? Infinity);
      if (turn <= turns) this.curve.set(name, { cost: faces[0].manaCost!, turn });
    }
  }

  add(game: number, { seats, first }: GameOutcome, record: ManaRecord): void {
    const { entrant, mulligans } = seats[0]!;
    if (entrant === 0) this.answer(this.answers[first === 0 ? 0 : 1], mulligans, record);
    if (isSweptShuffle(this.swept.length, game))
      this.answer(this.swept[entrant]!, mulligans, record);
  }

  private answer(answers: Answers, mulligans: number, record: ManaRecord): void {
    const { drops, colorScrew, flood, spells } = record;
    answers.add('mulligan', mulligans > 0);
    for (const turn of this.turns) {
      answers.add(`drop ${turn}`, drops >= turn);
      answers.add(`screw ${turn}`, colorScrew.includes(turn));
      answers.add(`flood ${turn}`, flood.includes(turn));
    }
    for (const [name, inHand, enoughMana, castable] of spells) {
      const isBy = (first: number, turn: number): boolean => first > 0 && first <= turn;
      if (this.commanders.includes(name)) {
        for (const turn of this.turns) answers.add(`by ${turn} ${name}`, isBy(castable, turn));
      }
      const turn = this.curve.get(name)?.turn;
      if (turn === undefined || inHand > turn) continue;
      answers.add('any spell', isBy(castable, turn));
      answers.add(`curve ${name}`, isBy(castable, turn));
      if (isBy(enoughMana, turn)) answers.add(`colors ${name}`, isBy(castable, turn));
    }
  }

  figures(): ManaFigures {
    const sweep = this.match.decks.map((deck, entrant) => {
      const chance = (question: string): Chance => chanceOf(this.swept[entrant]!.to(question));
      const byTurn = (word: string): Chance[] =>
        this.turns.map((turn) => chance(`${word} ${turn}`));
      return {
        lands: deck.slice(startOfLibrary(deck, commandersOf(this.match))).filter(isLand).length,
        mulligan: chance('mulligan'),
        landDrops: byTurn('drop'),
        colorScrew: byTurn('screw'),
        flood: byTurn('flood'),
        onCurve: chance('any spell').rate,
      };
    });
    const spells = [...this.curve].map(([name, curve]) => ({
      name,
      ...curve,
      ...this.byOrder(`curve ${name}`),
      withEnoughMana: this.overall(`colors ${name}`),
    }));
    return {
      lands: sweep[0]!.lands,
      mulligan: this.byOrder('mulligan'),
      landDrops: this.byTurn((turn) => `drop ${turn}`),
      colorScrew: this.byTurn((turn) => `screw ${turn}`),
      flood: this.byTurn((turn) => `flood ${turn}`),
      spells: spells.sort((one, other) => one.turn - other.turn),
      commanders: this.commanders.map((name) => ({
        name,
        ...this.byTurn((turn) => `by ${turn} ${name}`),
      })),
      sweep: sweep.toSorted((one, other) => one.lands - other.lands),
    };
  }

  private overall(question: string): Chance {
    return chanceOf(together(this.answers.map((answers) => answers.to(question))));
  }

  private byOrder(question: string): ByOrder<Chance> {
    const [play, draw] = this.answers;
    return { onThePlay: chanceOf(play.to(question)), onTheDraw: chanceOf(draw.to(question)) };
  }

  private byTurn(question: (turn: number) => string): ByOrder<Chance[]> {
    const chances = this.turns.map((turn) => this.byOrder(question(turn)));
    return {
      onThePlay: chances.map(({ onThePlay }) => onThePlay),
      onTheDraw: chances.map(({ onTheDraw }) => onTheDraw),
    };
  }
}
