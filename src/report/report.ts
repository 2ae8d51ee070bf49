/** A run's results as tables of rates. The page and the CSV file are both made from this. */
import type { Interval } from '../sim/index.ts';

export interface Row {
  /** The deck that the row is about, if it is about one. */
  readonly deck: string;
  /** An opponent, a card, a turn or a number of mulligans. */
  readonly item: string;
  /** Which of a section's sets of figures it is in, if there are several. */
  readonly series?: string;
  /** Why not to trust the rate. */
  readonly caution?: string;
  readonly games: number;
  readonly wins: number;
  readonly rate: number | null;
  readonly interval: Interval;
}

export interface Section {
  /** Its name in the CSV file. */
  readonly table: string;
  readonly title: string;
  readonly note: string;
  /** The heading of the items, if the rows have them. */
  readonly item?: string;
  /** The headings of `games` and `wins`, if those are not the words. */
  readonly counts?: readonly [string, string];
  /** How sure the intervals are, if that is not 95%. */
  readonly confidence?: string;
  readonly chart: 'rates' | 'chances' | 'lines' | 'differences' | 'matrix' | 'turns' | 'none';
  readonly rows: readonly Row[];
}

/** Things to say that are not rates, such as the names of stand-ins. */
export interface Remarks {
  /** Its name in the CSV file. */
  readonly table: string;
  readonly title: string;
  readonly rows: readonly Pick<Row, 'deck' | 'item'>[];
}

export interface Report {
  readonly title: string;
  /** How the run was made, a sentence each. */
  readonly facts: readonly string[];
  readonly remarks: readonly Remarks[];
  readonly sections: readonly Section[];
}
