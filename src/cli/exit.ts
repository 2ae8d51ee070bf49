export enum Exit {
  Done = 0,
  /** A proof failed, or a deck or card cannot be played. */
  No = 1,
  BadInput = 2,
  /** A fault of ours. */
  Fault = 3,
  /** Ctrl-C stopped the command. Shells give this status to what SIGINT ends. */
  Interrupted = 130,
  /** The same for SIGTERM. */
  Terminated = 143,
}
