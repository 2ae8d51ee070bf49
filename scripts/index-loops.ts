/**
 * Rewrites `for (const item of list)` over an array as a loop by index, as the package is bundled.
 * The two do the same, but the iterator protocol is several times the bytecode, which keeps V8 from
 * inlining small functions, and is a real call where a loop sees more than one kind of array.
 */
import type { Plugin } from 'esbuild';
import { resolve } from 'node:path';
import ts from 'typescript';
import tsconfig from '../tsconfig.json' with { type: 'json' };

const { factory } = ts;

function isArray(checker: ts.TypeChecker, type: ts.Type): boolean {
  if (type.isUnion()) return type.types.every((member) => isArray(checker, member));
  return checker.isArrayType(type) || checker.isTupleType(type);
}

function byIndex(loop: ts.ForOfStatement, item: ts.VariableDeclarationList): ts.ForStatement {
  const list = factory.createUniqueName('list');
  const index = factory.createUniqueName('index');
  const declare = (name: ts.BindingName, value: ts.Expression): ts.VariableDeclaration =>
    factory.createVariableDeclaration(name, undefined, undefined, value);
  const element = declare(
    item.declarations[0]!.name,
    factory.createElementAccessExpression(list, index),
  );
  const binding = factory.createVariableDeclarationList(
    [element],
    item.flags & ts.NodeFlags.BlockScoped,
  );
  return factory.createForStatement(
    factory.createVariableDeclarationList(
      [declare(list, loop.expression), declare(index, factory.createNumericLiteral(0))],
      ts.NodeFlags.Let,
    ),
    // The length is read each time round, as the iterator does.
    factory.createLessThan(index, factory.createPropertyAccessExpression(list, 'length')),
    factory.createPostfixIncrement(index),
    factory.createBlock(
      [factory.createVariableStatement(undefined, binding), loop.statement],
      true,
    ),
  );
}

function withIndexLoops(checker: ts.TypeChecker, file: ts.SourceFile): string {
  const { transformed } = ts.transform(file, [
    (context) => {
      const visit = (node: ts.Node): ts.Node => {
        const visited = ts.visitEachChild(node, visit, context);
        if (!ts.isForOfStatement(node) || node.awaitModifier) return visited;
        const loop = visited as ts.ForOfStatement;
        if (!ts.isVariableDeclarationList(loop.initializer)) return loop;
        const overArray = isArray(checker, checker.getTypeAtLocation(node.expression));
        return overArray ? byIndex(loop, loop.initializer) : loop;
      };
      return (root) => visit(root) as ts.SourceFile;
    },
  ]);
  return ts.createPrinter().printFile(transformed[0]!);
}

/** The code that games spend their time in. */
const HOT_FILES = /src[\\/](model|state|rules|engine|bots|env)[\\/].*\.ts$/;
const HOT_ENTRIES = ['src/engine/index.ts', 'src/bots/index.ts', 'src/env/index.ts'];

export function indexLoops(): Plugin {
  const { options } = ts.convertCompilerOptionsFromJson(tsconfig.compilerOptions, '.');
  const entries = HOT_ENTRIES.map((entry) => resolve(entry));
  const program = ts.createProgram(entries, { ...options, types: [] });
  return {
    name: 'index-loops',
    setup(build) {
      build.onLoad({ filter: HOT_FILES }, ({ path }) => {
        const file = program.getSourceFile(path);
        return file && { contents: withIndexLoops(program.getTypeChecker(), file), loader: 'ts' };
      });
    },
  };
}
