import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import layerRules from '../../.dependency-cruiser.cjs';
import { recordTypes } from '../src/app-module.js';

/* SQL is a dependency that dependency-cruiser cannot see, so this test holds it to the same layers. */

const ROOT = 'backend/src/modules';

/** Lowest first. */
const MODULES = layerRules.forbidden
  .filter(({ name }) => name === `layers-of-${ROOT}`)
  .map(({ from }) => path.basename(from.path));

/** A module that is not in the layers yet is above all that are. */
const layerOf = (module) => (MODULES.includes(module) ? MODULES.indexOf(module) : Infinity);

function nodesOf(source) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return nodes;
}

const isProperty = (node, name) => ts.isPropertyAssignment(node) && node.name.getText() === name;

/** A module owns the tables that it adds to `Tables`, and the totals that triggers keep for them. */
function tablesDeclaredIn(node) {
  if (ts.isInterfaceDeclaration(node) && node.name.text === 'Tables') {
    return node.members.map((member) => member.name.getText());
  }
  return isProperty(node, 'totals') ? (node.getText().match(/(?<=table: ')\w+/g) ?? []) : [];
}

/** The words of a `sql` template, or the table in a string such as 'rooms as room' or 'rooms.id'. */
function namesIn(node) {
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'sql') {
    const { head, templateSpans = [], text } = node.template;
    const texts = [text, head?.text, ...templateSpans.map(({ literal }) => literal.text)];
    return texts.join(' ').match(/(?<![.'\w])\w+/g) ?? [];
  }
  if (!ts.isStringLiteral(node) || isProperty(node.parent, 'example')) return [];
  return /^(\w+)(?:\.\w+)?(?: as \w+)?$/.exec(node.text)?.slice(1) ?? [];
}

const sources = readdirSync(ROOT, { recursive: true })
  .filter((file) => /(?<!\.test|scenario)\.ts$/.test(file))
  .map((file) => ({
    file,
    module: file.split(path.sep)[0],
    nodes: nodesOf(readFileSync(path.join(ROOT, file), 'utf8')),
  }));

const owners = new Map(
  sources.flatMap(({ module, nodes }) =>
    nodes.flatMap(tablesDeclaredIn).map((table) => [table, module]),
  ),
);

function higherTablesIn(module, nodes) {
  const isHigher = (name) => owners.has(name) && layerOf(owners.get(name)) > layerOf(module);
  return [...new Set(nodes.flatMap(namesIn))].filter(isHigher);
}

it('knows the owner of the table of every record type', () => {
  const tables = [...recordTypes.all, ...recordTypes.parts].map(({ table }) => table);
  expect(tables.filter((table) => !owners.has(table))).toEqual([]);
});

it.each([
  'sql`select count(*) from rooms where id = ${id}`',
  'sql<number>`${id} = rooms.id`',
  "db.selectFrom('rooms as room')",
  "query.where('rooms.id', '=', id)",
])('finds the higher table in %s', (source) => {
  expect(higherTablesIn('portfolio', nodesOf(source))).toEqual(['rooms']);
  expect(higherTablesIn('billing', nodesOf(source))).toEqual([]);
});

it('finds no module that names a table of a higher one, in place of an ExtensionPoint', () => {
  const found = sources.flatMap(({ file, module, nodes }) =>
    higherTablesIn(module, nodes).map((table) => `${file} names ${table} of ${owners.get(table)}`),
  );
  expect(found).toEqual([]);
});
