/**
 * Searches for swaps that make a deck better against a field. A pass surveys the cards, races a few
 * proposals on common shuffles, and keeps the winner only if it beats the deck on new shuffles too.
 */
import { PairTally } from '../figures/comparison.ts';
import { halfWidth, type Interval } from '../figures/statistics.ts';
import { commandersOf, gameSeed, type DeckList, type Design, type Match } from '../match.ts';
import { changesBetween, type CardChange } from '../matches/sideboarding.ts';
import type { GameOutcome } from '../outcome.ts';
import { propose, type Proposal } from './proposals.ts';
import { surveyedGames, unusedSpells, valueCards, type SurveyedGame } from './survey.ts';

/** Plays a match's first games. It gives fewer if it was stopped, and `null` for one that threw. */
export type PlayGames = (match: Match, games: number) => Promise<(GameOutcome | null)[]>;

export interface SwapSearch extends Pick<Match, 'decks' | 'bots' | 'seed' | 'ruleset' | 'modules'> {
  /** The first deck is the one to improve, and the others are its field, with these shares. */
  readonly shares: readonly number[];
  readonly seats: number;
  /** An entry for each copy that may come in. */
  readonly candidates: DeckList;
  /** The most games to play. */
  readonly budget: number;
  /**
   * A change to the main deck must be better beyond reasonable doubt, and is looked for in several
   * passes. A sideboard plan has one pass, and need only be probably better.
   */
  readonly goal: 'deck' | 'sideboard';
}

export interface Gain {
  readonly pairs: number;
  readonly difference: number;
  readonly interval: Interval;
}

export interface SearchStep {
  /** How many decks were raced. */
  readonly raced: number;
  /** The winner's. */
  readonly changes: readonly CardChange[];
  readonly gain: Gain;
  readonly isKept: boolean;
}

export interface SearchResult {
  readonly deck: DeckList;
  readonly steps: readonly SearchStep[];
  /** Its games were cut short, as by Ctrl-C. */
  readonly isStopped: boolean;
}

const GAMES_A_PASS = 12_000;
const MOST_PASSES = 8;
/** Of a pass's games. The check has the rest. */
const SURVEY_SHARE = 0.5;
const RACE_SHARE = 0.2;
/** In the race, what the survey predicts counts as much as this many games. */
const SURVEY_WEIGHT = 300;
/** Of two proposals that do about as well, the smaller wins. */
const PRICE_OF_A_SWAP = 0.002;
/** Far from the numbers of any run's games, so that no run shares a shuffle with its search. */
const FIRST_STAGE_STREAM = 4_000_000_000;

export function findSwaps(search: SwapSearch, play: PlayGames): Promise<SearchResult> {
  return new Searcher(search, play).run();
}

class Searcher {
  private readonly search: SwapSearch;
  private readonly playGames: PlayGames;
  private deck: DeckList;
  /** Of every pass so far: a few swaps change little in what the other cards are worth. */
  private surveyed: SurveyedGame[] = [];
  private stages = 0;
  private isStopped = false;

  constructor(search: SwapSearch, play: PlayGames) {
    this.search = search;
    this.playGames = play;
    this.deck = search.decks[0]!;
  }

  async run(): Promise<SearchResult> {
    const { budget, goal } = this.search;
    const wanted = Math.min(MOST_PASSES, Math.max(2, Math.floor(budget / GAMES_A_PASS)));
    const passes = goal === 'deck' ? wanted : 1;
    const steps: SearchStep[] = [];
    for (let pass = 0; pass < passes && !this.isStopped; pass++) {
      const step = await this.pass(budget / passes);
      if (step) steps.push(step);
    }
    return { deck: this.deck, steps, isStopped: this.isStopped };
  }

  private async pass(games: number): Promise<SearchStep | undefined> {
    const proposals = await this.survey(games * SURVEY_SHARE);
    if (proposals.length === 0) return undefined;
    const winner = await this.race(proposals, games * RACE_SHARE);
    const gain = await this.check(winner.deck, games * (1 - SURVEY_SHARE - RACE_SHARE));
    if (this.isStopped) return undefined;
    const isKept =
      this.search.goal === 'deck'
        ? gain.interval[0] > 0
        : gain.difference > halfWidth(gain.interval) / 2;
    const changes = changesBetween(this.deck, winner.deck);
    if (isKept) this.deck = winner.deck;
    return { raced: proposals.length, changes, gain, isKept };
  }

  /** The candidates that are not in the deck, and the cards that have been taken out of it. */
  private spare(): DeckList {
    const spare = [...this.search.decks[0]!, ...this.search.candidates];
    for (const card of this.deck) spare.splice(spare.indexOf(card), 1);
    return spare;
  }

  private async survey(games: number): Promise<Proposal[]> {
    const { shares, seats } = this.search;
    const spare = this.spare();
    // The games of a card that is in the deck already say what one more copy is worth.
    const newCards = [...new Set(spare)].filter((card) => !this.deck.includes(card));
    const match = {
      ...this.stage({ kind: 'survey', shares, seats }, [this.deck]),
      sideboards: [newCards],
    };
    const outcomes = await this.play(match, games);
    this.surveyed = this.surveyed.concat(surveyedGames(match, outcomes));
    const findings = { values: valueCards(this.surveyed), unused: unusedSpells(match, outcomes) };
    return propose(this.deck, commandersOf(match), spare, findings);
  }

  /** Successive halving: each round has as many games, for half as many decks. */
  private async race(proposals: readonly Proposal[], games: number): Promise<Proposal> {
    const rounds = Math.ceil(Math.log2(proposals.length));
    let left = proposals.map((proposal) => ({ proposal, wins: SURVEY_WEIGHT * proposal.promise }));
    let shuffles = SURVEY_WEIGHT;
    while (left.length > 1) {
      const count = Math.max(1, Math.floor(games / rounds / left.length));
      const match = this.fieldStage(left.map(({ proposal }) => proposal.deck));
      const outcomes = await this.play(match, count * left.length);
      outcomes.forEach((outcome, game) => {
        left[game % left.length]!.wins += Number(outcome?.winner === 0);
      });
      shuffles += count;
      const score = ({ proposal, wins }: (typeof left)[number]): number =>
        wins / shuffles - PRICE_OF_A_SWAP * proposal.swaps;
      left = left.sort((one, other) => score(other) - score(one));
      left = left.slice(0, Math.ceil(left.length / 2));
    }
    return left[0]!.proposal;
  }

  private async check(variant: DeckList, games: number): Promise<Gain> {
    const tally = new PairTally();
    const outcomes = await this.play(this.fieldStage([this.deck, variant]), games);
    outcomes.forEach((outcome, game) => tally.add(game, outcome));
    const { pairs, difference, interval } = tally.figures(this.search.shares);
    return { pairs, difference, interval };
  }

  private fieldStage(contenders: readonly DeckList[]): Match {
    const { shares, seats } = this.search;
    return this.stage({ kind: 'field', contenders: contenders.length, shares, seats }, contenders);
  }

  /** Each stage has shuffles of its own. */
  private stage(design: Design, contenders: readonly DeckList[]): Match {
    const { decks, bots, seed, ruleset, modules } = this.search;
    return {
      design,
      decks: [...contenders, ...decks.slice(1)],
      bots: [...contenders.map(() => bots[0]!), ...bots.slice(1)],
      seed: gameSeed(seed, FIRST_STAGE_STREAM + this.stages++),
      watchesUse: false,
      ruleset,
      modules,
    };
  }

  private async play(match: Match, games: number): Promise<(GameOutcome | null)[]> {
    const count = Math.max(1, Math.round(games));
    const outcomes = this.isStopped ? [] : await this.playGames(match, count);
    this.isStopped = outcomes.length < count;
    return outcomes;
  }
}
