/** What the server tells the page about imported cards. */

export interface CardImages {
  /** The addresses of the whole card and of its art alone. */
  card: string;
  art: string;
  artist: string;
}

export type ImagesByFace = [name: string, images: CardImages][];

/** A line of the answer to "Get all cards". The last one has a summary or an error. */
export type SyncNews =
  { step: string; received?: number; total?: number } | { summary: string } | { error: string };
