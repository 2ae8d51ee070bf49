/** The engine's names for things, as a player would say them. */

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `creatureType` becomes "creature type". */
export function spaced(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function counted(count: number, noun: string): string {
  return `${count === 1 ? 'a' : count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as "Serra Angel and Savannah Lions ×3". */
export function listed(names: readonly string[]): string {
  const entries = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return new Intl.ListFormat('en-GB').format(entries);
}

/** Such as "time or money". */
export function either(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

/** Only what is face down has no name (CR 708.2). */
export function nameOr(name: string): string {
  return name === '' ? 'a face-down card' : name;
}

/** The engine's sentences number the players: its reasons from 0, and its modules' notes from 1. */
export function withNames(text: string, names: readonly string[], first = 0): string {
  return text.replace(/\b[Pp]layer (\d+)('s)?/g, (whole, number: string, owns?: string) => {
    const name = names[Number(number) - first];
    if (name === undefined) return whole;
    if (name !== 'You') return name + (owns ?? '');
    const pronoun = owns ? 'your' : 'you';
    return whole.startsWith('P') ? capitalize(pronoun) : pronoun;
  });
}
