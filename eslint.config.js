import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const DETERMINISM = 'A game depends only on its seed and its actions, and runs in a browser.';

const LATE_FIELD = {
  selector:
    'PropertyDefinition[value=null][readonly!=true][key.type="Identifier"] > TSTypeAnnotation > TSUnionType > TSUndefinedKeyword',
  message:
    'Write `= undefined`. A field that is added later gives its class many shapes, and slows every use.',
};

export default defineConfig(
  globalIgnores(['dist/', 'coverage/', 'apnap-errors/', 'python/']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,scripts,bench}/**/*.ts', 'web/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowConciseArrowFunctionExpressionsStartingWithVoid: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Rejection'] }],
      // Enums serve as bit masks, so they meet plain numbers.
      '@typescript-eslint/no-unsafe-enum-comparison': 'off',
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    rules: {
      '@typescript-eslint/no-duplicate-enum-values': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        {
          argsIgnorePattern: '^_',
          varsIgnorePattern: '^_',
          caughtErrorsIgnorePattern: '^_',
          destructuredArrayIgnorePattern: '^_',
        },
      ],
    },
  },
  {
    files: ['src/{bots,oracle,engine,rules,state,model}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'process'].map((name) => ({ name, message: DETERMINISM })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: DETERMINISM },
        { object: 'globalThis', message: DETERMINISM },
      ],
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules.map((name) => ({ name, message: DETERMINISM })),
          patterns: [{ regex: '^node:', message: DETERMINISM }],
        },
      ],
    },
  },
  {
    files: ['src/bots/search/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "MemberExpression[property.name='queries']",
          message: 'The search bot uses only what docs/search.md shows.',
        },
      ],
    },
  },
  {
    files: ['src/{bots,engine,env,oracle,proof/solver}/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', LATE_FIELD] },
  },
  {
    files: ['src/{rules,state}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        LATE_FIELD,
        {
          selector: 'TryStatement',
          message: 'A question pauses the game by throwing, and `try` would intercept the pause.',
        },
      ],
    },
  },
);
