// A lint rule against built-ins that the oldest browsers lack. It needs types, to know whose method is called.
import type { Rule } from 'eslint';
import type ts from 'typescript';
import { lacking } from './browser-support.ts';

interface Services {
  readonly program: ts.Program;
  readonly esTreeNodeToTSNodeMap: { get(node: unknown): ts.Node };
}

/** src/ui/shell/array-copies.ts supplies these. */
const SUPPLIED = /^Array\.(toReversed|toSorted|toSpliced|with)$/;

/** The names under which MDN may list a member of this interface, or this global. */
function features(owner: string | undefined, name: string): string[] {
  if (owner === undefined) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const member = `${owner.replace(/^Readonly|Constructor$/g, '')}.${name}`;
  return SUPPLIED.test(member) ? [] : [`api.${member}`, `javascript.builtins.${member}`];
}

export const oldestBrowsers: Rule.RuleModule = {
  meta: {
    messages: { lacking: "{{name}} is not in {{browsers}}. Test for it in this file: '{{name}}' in …" },
  },
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices as Services;
    const checker = program.getTypeChecker();
    const check = (node: Rule.Node, name: string, holder?: Rule.Node): void => {
      const declared = checker.getSymbolAtLocation(esTreeNodeToTSNodeMap.get(node))?.declarations ?? [];
      const builtIn = declared.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
      if (!builtIn || context.sourceCode.text.includes(`'${name}' in `)) return;
      // MDN lists a mixin's members under the interface that has it, and statics under their class.
      const owners = holder
        ? [
            (builtIn.parent as ts.NamedDeclaration).name?.getText() ?? '',
            checker.getTypeAtLocation(esTreeNodeToTSNodeMap.get(holder)).getNonNullableType().getSymbol()
              ?.name ?? '',
            context.sourceCode.getText(holder),
          ]
        : [undefined];
      // Only the class itself has its statics: `answer.json` is not `Response.json`.
      const statics = holder ? [`api.${context.sourceCode.getText(holder)}.${name}_static`] : [];
      const browsers = new Set(
        [...owners.flatMap((owner) => features(owner, name)), ...statics].flatMap(lacking),
      );
      if (browsers.size > 0)
        context.report({ node, messageId: 'lacking', data: { name, browsers: [...browsers].join(', ') } });
    };
    return {
      MemberExpression({ computed, object, property }) {
        if (!computed && property.type === 'Identifier')
          check(property as Rule.Node, property.name, object as Rule.Node);
      },
      ':matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object'(
        node: Rule.Node,
      ) {
        if (node.type === 'Identifier') check(node, node.name);
      },
    };
  },
};
