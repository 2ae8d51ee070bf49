export type { BoardReport } from './board.ts';
export { parseProofs, proveText } from './prove.ts';
export type { Proof, ProofOptions, ProofResult } from './prove.ts';
