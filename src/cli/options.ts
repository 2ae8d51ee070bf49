import { InvalidArgumentError, Option } from 'commander';

export interface OutputOptions {
  readonly json?: boolean;
}

export interface CardOptions extends OutputOptions {
  readonly cards?: readonly string[];
}

export function cardsOption(): Option {
  const description = 'add cards from a Scryfall, MTGJSON or YAML file (repeatable)';
  return new Option('--cards <file>', description).argParser(
    (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}, in digits.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}
