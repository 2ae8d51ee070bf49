/** What is left of a card's name when the ways of typing it are taken away. */
export function nameKey(name: string): string {
  // A pool keys tens of thousands of names at once, and nearly all are this plain.
  if (/^[\w',-]+( [\w',-]+)*$/.test(name)) return name.toLowerCase();
  const key = name
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}"“”®]/gu, '')
    .replaceAll('æ', 'ae')
    .replaceAll('꞉', ':')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?\/{1,3} ?/g, '/')
    .trim();
  // A reversible printing repeats its faces, as in "Steam Vents // Steam Vents".
  return [...new Set(key.split('/'))].join('/');
}

/** An order that is the same in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  if (a.name === b.name) return 0;
  return a.name < b.name ? -1 : 1;
}
