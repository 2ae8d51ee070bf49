import { InvalidArgumentError, Option } from 'commander';

export interface OutputOptions {
  readonly json?: boolean;
}

export interface CardOptions extends OutputOptions {
  readonly cards?: readonly string[];
  readonly standIns?: boolean;
}

export interface ModuleOptions {
  readonly module?: readonly string[];
  readonly script?: readonly string[];
}

export interface RulesOptions {
  readonly rules?: string;
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser(
    (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );
}

export function cardsOption(): Option {
  return repeatable('--cards <file>', 'add cards from a Scryfall, MTGJSON or YAML file');
}

export function standInsOption(): Option {
  return new Option(
    '--stand-ins',
    'play unsupported cards without the abilities that were not read',
  );
}

export function moduleOption(): Option {
  return repeatable('--module <file>', 'run a rules module, which is code that you trust');
}

export function scriptOption(): Option {
  return repeatable('--script <file>', 'run a rules module in a sandbox');
}

export function rulesOption(): Option {
  return new Option(
    '--rules <name|file>',
    'magic, limited, constructed, commander, or a TOML file',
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
