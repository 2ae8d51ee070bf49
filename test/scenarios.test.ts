import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledCards } from '../src/cards/index.ts';
import { parseProofs } from '../src/proof/index.ts';

const FOLDER = join(import.meta.dirname, 'scenarios');
const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.yaml'));

describe.each(files.sort())('%s', (file) => {
  const text = readFileSync(join(FOLDER, file), 'utf8');
  for (const proof of parseProofs(text, { file, cards: bundledCards() })) {
    test(proof.name, () => {
      const { status, message, fault } = proof.prove();
      if (fault) throw new Error(message, { cause: fault });
      expect(status, message).toBe('proved');
    });
  }
});
