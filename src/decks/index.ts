export { MAX_DECK_TEXT } from './limits.ts';
export { parseDeck, type ParseDeckOptions } from './parse.ts';
