import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { scriptFaults, styleFaults } from '../../scripts/built-faults.ts';
import { oldestBrowsers } from '../../scripts/oldest-browsers-rule.ts';

test.each([
  ['/(?<=a)b/.test(x)', 'lookbehind'],
  ['RegExp(`(?<![a])${x}`, "g")', 'lookbehind'],
  ['try { if (x) { r = RegExp("(?<!a)b"); } } catch {}', 'lookbehind'],
  ['RegExp("[a--b]", "v")', 'v flag'],
  ['{ using file = open(); }', 'syntax'],
  ['Object.groupBy(x, f)', 'safari_ios 16'],
  ['URL.canParse(x)', 'chrome 104'],
])('the build refuses the script %s', (code, cause) => {
  expect(scriptFaults(code).join()).toContain(cause);
});

test.each([
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix'],
  ['a{color:light-dark(red,blue)}', 'light-dark'],
  ['a{height:9dvh}', 'chrome 104'],
  ['a{b{color:red}}', 'nesting'],
  ['a{content-visibility:hidden}', 'safari 16'],
  ['@container (min-width:1px){a{color:red}}', 'firefox 104'],
  ['a:popover-open{color:red}', 'popover-open'],
])('the build refuses the style %s', (css, cause) => {
  expect(styleFaults(css).join()).toContain(cause);
});

test('the build takes what is old enough, or tested for', () => {
  expect(scriptFaults('/(?<year>a)(?=b)/.test(Object.hasOwn(x, y)) // (?<=')).toEqual([]);
  expect(styleFaults('a{display:grid}@supports (height:1dvh){a{height:1dvh}}')).toEqual([]);
});

test('the linter refuses a built-in that is too new, unless the file tests for it', () => {
  const lint = (code: string) =>
    new Linter()
      .verify(
        code,
        {
          files: ['*.ts'],
          languageOptions: {
            parser: ts.parser,
            parserOptions: { projectService: { allowDefaultProject: ['sample.ts'] } },
          },
          plugins: { own: { rules: { oldestBrowsers } } },
          rules: { 'own/oldestBrowsers': 'error' },
        },
        'sample.ts',
      )
      .map(({ message }) => message.split(' ')[0]);
  const calls = 'navigator.storage.estimate(); requestIdleCallback(f); document.body.showPopover();';
  expect(lint(`${calls} [1].at(0); [1].toSorted(); Response.json(1).json();`)).toEqual([
    'estimate',
    'requestIdleCallback',
    'showPopover',
    'json',
  ]);
  expect(lint("if ('estimate' in navigator.storage) navigator.storage.estimate();")).toEqual([]);
});

test('the build takes a newer pattern that has a fallback', () => {
  expect(scriptFaults('try { r = RegExp("(?<!a)b"); } catch { r = /b/; }')).toEqual([]);
});

test('the build takes a new built-in only from a script that asks whether it is there', () => {
  const call = 'Uint8Array.fromHex(x)';
  expect(scriptFaults(`if (${call}) y()`)).toHaveLength(1);
  expect(scriptFaults(`typeof Uint8Array.from == "function" && ${call}`)).toHaveLength(1);
  expect(scriptFaults(`typeof Uint8Array.fromHex == "function" && ${call}`)).toEqual([]);
  expect(scriptFaults(`Uint8Array.fromHex ? ${call} : y(x)`)).toEqual([]);
});
