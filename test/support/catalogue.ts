import { bundledCards } from '../../src/index.ts';
import { readCardFile } from './card-file.ts';

/** The rules text of every face, without reminder text, and with `~` for the card's name. */
function rulesText(card) {
  const faces = card.card_faces ?? [card];
  const texts = faces.map(({ name, oracle_text = '' }) => oracle_text.replaceAll(name, '~'));
  return texts.join('\n').replace(/ ?\([^)]*\)/g, '');
}

/** Cards to draw at random by their text. Only those that are drawn get compiled. */
export class Catalogue {
  constructor(cards) {
    this.pool = bundledCards().with(cards);
    this.cards = cards.map((card) => ({
      name: card.name,
      typeLine: (card.card_faces?.[0] ?? card).type_line ?? card.type_line,
      manaCost: card.mana_cost ?? card.card_faces?.[0].mana_cost ?? '',
      text: rulesText(card),
    }));
    this.byName = new Map(this.cards.map((card) => [card.name, card]));
  }

  isSupported(name) {
    const found = this.pool.find(name);
    return found?.supported === true && found.definition.name === name;
  }

  /** It is empty for a bundled card that the catalogue does not list. */
  textOf(name) {
    return this.byName.get(name)?.text ?? '';
  }
}

/** From the repository's root, where tests and scripts run. */
export const POOL_FILE = '../shared/data/cards/oracle-pool.jsonl.gz';

const catalogues = new Map();

export function readCatalogue(path) {
  if (!catalogues.has(path)) {
    catalogues.set(
      path,
      readCardFile(path).then((cards) => new Catalogue(cards)),
    );
  }
  return catalogues.get(path);
}
