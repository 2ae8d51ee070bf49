/**
 * The oracle's own reading of a mana cost (CR 107.4). A payer is `{ types, snow }`: one mana, or an
 * object that stands in for one. A convoking creature has its colours as `types`, and what pays
 * only generic mana has none.
 */

export const MANA_TYPES = ['W', 'U', 'B', 'R', 'G', 'C'];
export const LETTERS = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' };

const PHYREXIAN_LIFE = 2;

/** `{2}{W/U}` gives `['2', 'W/U']`. */
export function symbolsOf(text) {
  return text.match(/(?<=\{)[^}]+/g) ?? [];
}

export function countOf(type, pool) {
  return symbolsOf(pool).filter((symbol) => symbol === type).length;
}

export function payersOf(pool) {
  return symbolsOf(pool).map((type) => ({ types: [type], snow: false }));
}

/** `change` is what effects add to the generic mana, or take from it (CR 601.2f). */
export function parseCost(text, { x = 0, change = 0 } = {}) {
  const cost = { generic: change, symbols: [] };
  for (const symbol of symbolsOf(text)) {
    if (symbol === 'X') cost.generic += x;
    else if (/^\d+$/.test(symbol)) cost.generic += Number(symbol);
    else cost.symbols.push(symbol.split('/'));
  }
  return cost;
}

/** With `exactly`, every payer and all of the life must be used up. */
export function canPay({ generic, symbols }, payers, life, exactly = false) {
  if (symbols.length === 0) {
    const due = Math.max(0, generic);
    return exactly ? payers.length === due && life === 0 : payers.length >= due;
  }
  const [halves, ...others] = symbols;
  const rest = { generic, symbols: others };
  if (halves.includes('P') && life >= PHYREXIAN_LIFE) {
    if (canPay(rest, payers, life - PHYREXIAN_LIFE, exactly)) return true;
  }
  if (halves.includes('2')) {
    if (canPay({ ...rest, generic: generic + 2 }, payers, life, exactly)) return true;
  }
  const tried = new Set();
  return payers.some(({ types, snow }, index) => {
    const fits = halves.some((half) => (half === 'S' ? snow : types.includes(half)));
    const kind = `${types} ${snow}`;
    if (!fits || tried.has(kind)) return false;
    tried.add(kind);
    return canPay(rest, payers.toSpliced(index, 1), life, exactly);
  });
}

/** How many different sets of floating mana pay a cost exactly. */
export function countWaysToPay(cost, pool) {
  let parts = [''];
  for (const type of MANA_TYPES) {
    const amounts = Array.from({ length: countOf(type, pool) + 1 }, (_, amount) => amount);
    parts = parts.flatMap((part) => amounts.map((amount) => part + `{${type}}`.repeat(amount)));
    parts = parts.filter((part) => symbolsOf(part).length <= cost.generic + cost.symbols.length);
  }
  return parts.filter((part) => canPay(cost, payersOf(part), 0, true)).length;
}
