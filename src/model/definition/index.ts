export type * from './abilities.ts';
export type * from './card.ts';
export type * from './continuous.ts';
export type * from './effects.ts';
export type * from './references.ts';
