/**
 * Remembers a pure function's result for each piece of a definition. Definitions never change,
 * so this holds no game state, and an entry goes when its definition does.
 */
export function memoize<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}

const MOST_SHARED = 4096;

/**
 * Gives equal pieces of JSON one result. Games that are read from text then share their definitions,
 * and all that is worked out from those, as games that were dealt from one pool do.
 */
export function shareByContent<Piece, Result>(
  make: (piece: Piece) => Result,
): (piece: Piece) => Result {
  const results = new Map<string, Result>();
  return (piece) => {
    const key = JSON.stringify(piece);
    if (!results.has(key)) {
      if (results.size >= MOST_SHARED) results.clear();
      results.set(key, make(piece));
    }
    return results.get(key)!;
  };
}
