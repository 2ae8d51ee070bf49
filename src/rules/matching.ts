/**
 * Gives each demand a supplier of its own, by augmenting paths. Suppliers are tried in order and
 * one that has been taken is never dropped, so the result uses the earliest that will do.
 * The first `required` of them must all be used. Returns each demand's supplier, or `null`.
 */
export function match(
  demands: number,
  suppliers: number,
  fits: (supplier: number, demand: number) => boolean,
  required = 0,
): number[] | null {
  if (suppliers < demands || required > demands) return null;
  const served = new Array<number>(demands);
  const visited = new Array<number>(demands);
  for (let demand = 0; demand < demands; demand++) served[demand] = visited[demand] = -1;

  const place = (supplier: number, round: number): boolean => {
    for (let demand = 0; demand < demands; demand++) {
      if (served[demand]! >= 0 || !fits(supplier, demand)) continue;
      served[demand] = supplier;
      return true;
    }
    for (let demand = 0; demand < demands; demand++) {
      if (visited[demand] === round || served[demand]! < 0 || !fits(supplier, demand)) continue;
      visited[demand] = round;
      if (!place(served[demand]!, round)) continue;
      served[demand] = supplier;
      return true;
    }
    return false;
  };

  let open = demands;
  for (let supplier = 0; supplier < suppliers && open > 0; supplier++) {
    if (place(supplier, supplier)) open--;
    else if (supplier < required) return null;
  }
  return open === 0 ? served : null;
}
