import type { Expression } from 'acorn';

const NOT_LITERAL =
  'A deck runs no code, so a value must be written out: a number, a string, true, false, or an object of those.';

/** The value that an expression spells out. Nothing is run. */
export function literalOf(node: Expression): unknown {
  if (node.type === 'Literal' && ['string', 'number', 'boolean'].includes(typeof node.value))
    return node.value;
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const value = literalOf(node.argument);
    if (typeof value === 'number') return -value;
  }
  if (node.type !== 'ObjectExpression') throw new Error(NOT_LITERAL);
  return Object.fromEntries(
    node.properties.map((property) => {
      if (property.type !== 'Property' || property.computed) throw new Error(NOT_LITERAL);
      const { key, value } = property;
      return [key.type === 'Identifier' ? key.name : literalOf(key), literalOf(value)];
    }),
  );
}
