import { expect } from 'vitest';
import { stringify } from 'yaml';
import { bundledCards } from '../../src/cards/index.ts';
import { proveText } from '../../src/proof/index.ts';

/** Runs one scenario. `rest` holds further top-level keys. */
export function prove(setup, steps, rest = {}, options = {}) {
  const text = stringify({ name: 'Test', setup, steps, ...rest });
  return proveText(text, { cards: bundledCards(), ...options })[0];
}

export function expectProved(result) {
  expect(result.status, result.message).toBe('proved');
}

export function expectStatus(result, status, message) {
  expect(result.fault).toBeUndefined();
  expect(result.status, result.message).toBe(status);
  expect(result.message).toMatch(message);
}

export function expectFailed(result, message) {
  expectStatus(result, 'failed', message);
}

export const LAX = { strict: false };
export const RESOLVE = { resolve: 'all' };

export function sorcery(name, oracle_text, mana_cost = '{0}') {
  return { name, type_line: 'Sorcery', mana_cost, oracle_text };
}

export function creature(name, oracle_text, power = 2, toughness = 2) {
  return { name, type_line: 'Creature — Bear', mana_cost: '{0}', oracle_text, power, toughness };
}
