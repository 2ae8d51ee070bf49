/** Writes one file of types for each subpath, with only what its exports reach. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { ExtractorLogLevel } from '@microsoft/api-extractor';
import ts from 'typescript';
import tsconfig from '../tsconfig.json' with { type: 'json' };

export const SUBPATHS = {
  index: 'src/index.ts',
  proof: 'src/proof/library.ts',
  env: 'src/env/index.ts',
  node: 'src/node.ts',
};

const EMITTED = 'dist/emitted';

/** The package exports these as types alone, which API Extractor does not keep. */
const TYPE_ONLY_CLASS = /^export (declare class (CardPool|Proof|Steps)\b)/gm;

/** With `reports`, that folder also gets the package's API report. */
export function writeDeclarations(reports?: string): void {
  emitReachable();
  let compilerState: CompilerState | undefined;
  for (const [name, source] of Object.entries(SUBPATHS)) {
    const output = resolve(`dist/${name}.d.ts`);
    const config = configure(emittedFor(source), { output });
    compilerState ??= CompilerState.create(config);
    extract(config, compilerState);
    const types = readFileSync(output, 'utf8')
      .replace(TYPE_ONLY_CLASS, 'export type { $2 };\n$1')
      // Each file has its own copy of a class. With this mark, one's pool would not fit another's.
      .replace(/^ *#private;\n/gm, '');
    writeFileSync(output, types);
  }
  if (reports !== undefined) writeReport(reports);
  rmSync(EMITTED, { recursive: true });
}

/** One report, with a namespace for each subpath, lists the types that they share only once. */
function writeReport(reports: string): void {
  const entry = resolve(EMITTED, 'package.d.ts');
  const lines = Object.entries(SUBPATHS).map(([name, source]) => {
    const path = source.replace(/^src/, '.');
    return `import * as apnap_${name} from '${path}';\nexport { apnap_${name} };\n`;
  });
  writeFileSync(entry, lines.join(''));
  rmSync(reports, { recursive: true, force: true });
  mkdirSync(reports);
  extract(configure(entry, { reports }));
}

function extract(config: ExtractorConfig, compilerState?: CompilerState): void {
  const { errorCount } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback(message) {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (errorCount > 0)
    throw new Error(`The types of ${config.mainEntryPointFilePath} could not be gathered.`);
}

/** Leaves out what is marked internal. Emitting every source file would take five times as long. */
function emitReachable(): void {
  const { options } = ts.convertCompilerOptionsFromJson(tsconfig.compilerOptions, '.');
  const files = new Set(Object.values(SUBPATHS).map((source) => resolve(source)));
  const program = ts.createProgram([...files], {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: 'src',
    declarationDir: EMITTED,
  });
  for (const file of files) {
    program.emit(program.getSourceFile(file), (path, text) => {
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith('.')) files.add(resolve(dirname(file), fileName));
      }
    });
  }
}

function emittedFor(source: string): string {
  return resolve(source.replace(/^src/, EMITTED).replace(/\.ts$/, '.d.ts'));
}

function configure(
  entry: string,
  { output, reports }: { output?: string; reports?: string },
): ExtractorConfig {
  const compilerOptions = { ...tsconfig.compilerOptions, types: [] };
  const files = [entry, ...Object.values(SUBPATHS).map(emittedFor)];
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files } },
      dtsRollup: { enabled: output !== undefined, untrimmedFilePath: output },
      apiReport: {
        enabled: reports !== undefined,
        reportFileName: 'apnap',
        reportFolder: resolve(reports ?? '.'),
        reportTempFolder: resolve(EMITTED),
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}
