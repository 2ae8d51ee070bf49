export type { CustomBot } from './match.ts';
export { makeReplay, parseReplay, type Replay } from './replay/format.ts';
export { rerun, type Rerun } from './replay/rerun.ts';
export { saveReplay } from './replay/save.ts';
export { simulate, type Simulation, type SimulationOptions } from './simulate.ts';
export type { Interval } from './statistics.ts';
export type { Split } from './tally.ts';
