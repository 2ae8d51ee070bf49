export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}
