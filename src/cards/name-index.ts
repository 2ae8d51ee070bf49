import { nameKey } from './names.ts';

export interface HasName {
  readonly name: string;
  /** In order, for a card that has several faces. */
  readonly faceNames: readonly string[];
  /** Other names that it was printed with. */
  readonly aliases?: readonly string[];
}

/** Cards by the keys of their names. A later card replaces an earlier one of its name. */
export class NameIndex<Card extends HasName> {
  readonly byFullName: ReadonlyMap<string, Card>;
  readonly byFront = new Map<string, Card>();
  readonly byBack = new Map<string, Card>();
  readonly byAlias = new Map<string, Card>();

  constructor(cards: readonly Card[], earlier?: NameIndex<Card>) {
    const byFullName = new Map(earlier?.byFullName);
    for (const card of cards) byFullName.set(nameKey(card.name), card);
    this.byFullName = byFullName;
    for (const card of byFullName.values()) {
      card.faceNames.forEach((name, index) => {
        (index === 0 ? this.byFront : this.byBack).set(nameKey(name), card);
      });
      for (const alias of card.aliases ?? []) this.byAlias.set(nameKey(alias), card);
    }
  }

  /** A face's name can recur on other cards. It then means the card that has it in front. */
  front(key: string): Card | undefined {
    return this.byFullName.get(key) ?? this.byFront.get(key);
  }

  keys(): string[] {
    return [...this.byFullName.keys(), ...this.byFront.keys(), ...this.byBack.keys()];
  }
}
