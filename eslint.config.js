import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig } from 'eslint/config';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript-eslint';

const { oldestBrowsers } = await tsImport('./scripts/oldest-browsers-rule.ts', import.meta.url);

const PURE = 'Rules are pure: take dice and dates as arguments.';

export default defineConfig(
  { ignores: ['dist', 'lib', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // Solid draws a keyed `Show` afresh only if its child takes an argument.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_$' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{cli,library,server}/**'],
    plugins: { adjutant: { rules: { 'oldest-browsers': oldestBrowsers } } },
    rules: { 'adjutant/oldest-browsers': 'error' },
  },
  {
    files: ['src/ui/**/*.{ts,tsx}', 'src/**/*.tsx'],
    plugins: solid.plugins,
    rules: {
      ...solid.rules,
      'no-restricted-imports': [
        'error',
        { name: 'solid-js', importNames: ['lazy'], message: 'Use ui/parts/lazy.ts.' },
      ],
      // These call the function that they are given as a handler or an accessor.
      'solid/reactivity': [
        'error',
        { customReactiveFunctions: ['attempt', 'act', 'dispatch', 'run', 'queryOver'] },
      ],
    },
  },
  {
    files: ['src/{kernel,ocs,campaign}/**/*.ts', 'src/aids/*/rules/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURE },
        { object: 'Date', property: 'now', message: PURE },
      ],
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'crypto',
          'performance',
          'localStorage',
          'indexedDB',
          'window',
          'document',
          'process',
        ].map((name) => ({ name, message: PURE })),
      ],
    },
  },
);
