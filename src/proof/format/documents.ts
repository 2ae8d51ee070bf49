/** Splits a file into its scenarios, and keeps where each of their parts stands. */
import { YAMLMap, YAMLSeq, visit } from 'yaml';
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, type Document } from 'yaml';
import { MAX_YAML_ALIASES } from '../../cards/import/limits.ts';
import { YamlText, type YamlLimits } from '../../cards/import/yaml-text.ts';
import { InputError } from '../../model/errors.ts';
import { MOST_MEGABYTES, MOST_NESTING, MOST_SCENARIOS, MOST_TOKENS } from '../limits.ts';
import { invalid, type Path } from '../problems.ts';
import type { Source } from '../source.ts';

const LIMITS: YamlLimits = {
  tokens: MOST_TOKENS,
  nesting: MOST_NESTING,
  perDocument: true,
  advice: 'Split it into smaller scenarios, with a line of --- between them',
};

/** Under these keys a map may repeat a name, which then means the next object that has it. */
const REPEATING = ['divide', 'block'];

export class ScenarioDocument implements Source {
  readonly #document: Document;
  /** The list that it is a part of, since an alias may refer to an earlier scenario there. */
  readonly #whole: Document;
  readonly #text: YamlText;

  constructor(document: Document, whole: Document, text: YamlText) {
    this.#document = document;
    this.#whole = whole;
    this.#text = text;
  }

  get name(): string | undefined {
    const name = isMap(this.#document.contents) ? this.#document.get('name') : undefined;
    return typeof name === 'string' || typeof name === 'number' ? String(name) : undefined;
  }

  read(): unknown {
    visit(this.#document, {
      Pair(_, { key, value }) {
        // YAML would read the ability `+1` as the number 1.
        if (keyText(key) === 'ability' && isScalar(value)) value.value = value.source;
      },
      Map: (_, map, ancestors) => this.#withoutRepeats(map, ancestors.at(-1)),
    });
    try {
      return this.#document.contents?.toJS(this.#whole, { maxAliasCount: MAX_YAML_ALIASES });
    } catch (error) {
      throw invalid(`this is not valid YAML (${(error as Error).message})`);
    }
  }

  #withoutRepeats(map: YAMLMap, parent: unknown): YAMLSeq | undefined {
    const keys = map.items.map(({ key }) => keyText(key));
    if (new Set(keys).size === keys.length) return undefined;
    if (!isPair(parent) || !REPEATING.includes(keyText(parent.key))) {
      const index = keys.findIndex((key, position) => keys.indexOf(key) < position);
      const line = this.#lineOfNode(map.items[index]!.key);
      throw invalid(`the key "${keys[index]}" is given a second time on line ${line}`);
    }
    const list = new YAMLSeq();
    list.items = map.items.map((pair) => Object.assign(new YAMLMap(), { items: [pair] }));
    return list;
  }

  /** The line of the part, or of the nearest thing around it that the file spells out. */
  lineOf(path: Path): number {
    let node: unknown = this.#document.contents;
    let line = this.#lineOfNode(node) ?? 1;
    for (const part of path) {
      if (isAlias(node)) node = node.resolve(this.#whole);
      if (typeof part === 'number') {
        // One item may stand for a list.
        if (isSeq(node)) node = node.items[part];
        line = this.#lineOfNode(node) ?? line;
      } else {
        const pair = isMap(node) ? node.items.find(({ key }) => keyText(key) === part) : undefined;
        line = this.#lineOfNode(pair?.key) ?? line;
        node = pair?.value;
      }
    }
    return line;
  }

  #lineOfNode(node: unknown): number | undefined {
    return isNode(node) && node.range ? this.#text.lineAt(node.range[0]) : undefined;
  }
}

function keyText(key: unknown): string {
  return String(isScalar(key) ? key.value : key);
}

export function parseDocuments(text: string, file: string): ScenarioDocument[] {
  if (text.length > MOST_MEGABYTES * 1_000_000) {
    throw new InputError(`${file}: a scenario file is limited to ${MOST_MEGABYTES} MB. Split it.`);
  }
  if (text.includes('\0')) {
    throw new InputError(`${file}: this is not UTF-8 text. Save it as UTF-8.`);
  }
  const yaml = new YamlText(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), file, LIMITS);
  const documents: ScenarioDocument[] = [];
  let count = 0;
  for (const document of yaml.documents({ uniqueKeys: false })) {
    const { contents } = document;
    // JSON has no `---`, so a list holds several scenarios too.
    const items = isSeq(contents) ? contents.items : [contents];
    count += items.length;
    if (count > MOST_SCENARIOS) {
      throw new InputError(`${file}: a file is limited to ${MOST_SCENARIOS} scenarios. Split it.`);
    }
    if (contents === null || (isScalar(contents) && contents.value === null)) continue;
    for (const item of items) {
      const single = Object.assign(Object.create(document) as Document, { contents: item });
      documents.push(new ScenarioDocument(single, document, yaml));
    }
  }
  if (documents.length === 0) {
    throw new InputError(`${file}: there are no scenarios in it. One has name, setup and steps.`);
  }
  return documents;
}
