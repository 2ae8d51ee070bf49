import { isSeq, type Document } from 'yaml';
import { InputError } from '../../model/errors.ts';
import { QUOTE_HINT, isRecord } from './fields.ts';
import { MAX_NESTING, MAX_YAML_ALIASES, MAX_YAML_TOKENS } from './limits.ts';
import type { ScryfallReader } from './scryfall.ts';
import { YamlText, type YamlLimits } from './yaml-text.ts';

const LIMITS: YamlLimits = {
  tokens: MAX_YAML_TOKENS,
  nesting: MAX_NESTING,
  advice: 'Split it, if it is a list of cards',
};

export function readYaml(text: string, file: string, reader: ScryfallReader): void {
  const yaml = new YamlText(text, file, LIMITS);
  for (const document of yaml.documents()) {
    const value = valueOf(document, file);
    if (value === null) continue;
    if (isRecord(value) && 'cards' in value && isRecord(value.keywords)) {
      for (const [heading, rules] of Object.entries(value.keywords))
        reader.define(heading, rules, file);
    }
    const list = isSeq(document.contents) ? document.contents : document.get('cards');
    listOf(value).forEach((record, index) => {
      const node = isSeq<Document.Parsed>(list) ? list.items[index] : document.contents;
      reader.add(record, yaml.placeAt(node?.range[0] ?? 0));
    });
  }
}

function valueOf(document: Document, file: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_YAML_ALIASES });
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('alias count')) {
      const cause = `its aliases expand past the limit of ${MAX_YAML_ALIASES}`;
      throw new InputError(`${file}: ${cause}. Write the values out.`);
    }
    const cause = `this is not valid YAML (${message})`;
    throw new InputError(`${file}: ${cause}. ${QUOTE_HINT}.`);
  }
}

/** A list, a list under `cards`, or one card. */
function listOf(value: unknown): unknown[] {
  const list = isRecord(value) ? value.cards : value;
  return Array.isArray(list) ? list : [value];
}
