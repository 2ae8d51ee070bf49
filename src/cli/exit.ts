export enum Exit {
  Done = 0,
  /** A proof failed, or a deck or card cannot be played. */
  No = 1,
  BadInput = 2,
  /** A fault of ours. */
  Fault = 3,
}
