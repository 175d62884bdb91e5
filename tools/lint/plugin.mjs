import { relative, sep } from 'node:path';
import { violationOf } from './import-direction.mjs';

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ cwd: string, filename: string, report(problem: { node: ImportNode, message: string }): void }} Context */

/**
 * @param {Context} context
 * @returns {Record<string, (node: ImportNode) => void>}
 */
function checkImportDirection(context) {
  const importer = relative(context.cwd, context.filename).replaceAll(sep, '/');

  /** @type {(node: ImportNode) => void} */
  const check = (node) => {
    const specifier = node.source?.value;
    const message = typeof specifier === 'string' && violationOf(importer, specifier);
    if (message) context.report({ node, message });
  };

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
  };
}

export default {
  meta: { name: 'shop' },
  rules: { 'import-direction': { create: checkImportDirection } },
};
