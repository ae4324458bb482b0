// Reads a package's public API from the declarations that it ships.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseSync, Visitor } from 'vite';

const modules = new Map();

function parseModule(file) {
  const source = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, source);
  const isDocumented = (node) =>
    comments.some(
      ({ end, value }) =>
        /^\*\s*\S/.test(value) && end <= node.start && !source.slice(end, node.start).trim(),
    );
  const withoutComments = ({ start, end }) =>
    comments
      .filter((comment) => comment.start >= start && comment.end <= end)
      .reduceRight((text, at) => text.slice(0, at.start) + text.slice(at.end), source.slice(0, end))
      .slice(start)
      .replaceAll(/\n\s*\n/g, '\n');
  const follow = (from) =>
    from.value.startsWith('.')
      ? moduleAt(resolve(dirname(file), from.value.replace(/\.(tsx?|js)$/, '.d.ts')))
      : undefined;

  // Lookups are functions, so that a file is read only when the API reaches it.
  const locals = new Map();
  const exported = new Map();
  for (const statement of program.body) {
    if (statement.type === 'ExportAllDeclaration') {
      for (const entry of follow(statement.source).exported) exported.set(...entry);
    } else if (statement.type === 'ImportDeclaration') {
      // The one default import is of the English messages, which are too long to list.
      for (const { local, imported } of statement.specifiers.filter((each) => each.imported)) {
        locals.set(local.name, () => follow(statement.source)?.exported.get(imported.name)());
      }
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) {
      for (const { local, exported: as } of statement.specifiers) {
        const scope = () => (statement.source ? follow(statement.source).exported : locals);
        exported.set(as.name, () => scope().get(local.name)());
      }
    } else {
      const node = statement.declaration ?? statement;
      const { name } = node.id ?? node.declarations[0].id;
      const overloaded = locals.get(name)?.().text;
      const declaration = {
        name,
        text: [overloaded, withoutComments(node).replace(/^declare /, '')].join('\n').trim(),
        documented: isDocumented(statement),
        undocumentedMembers: () =>
          membersOf(node)
            .filter((member) => !isDocumented(member))
            .map(({ key }) => `${name}.${key.name ?? key.value}`),
        uses: () => namesIn(program, node).flatMap((used) => locals.get(used)?.() ?? []),
      };
      locals.set(name, () => declaration);
      if (statement.declaration) exported.set(name, () => declaration);
    }
  }
  return { exported };
}

const membersOf = (node) => node.body?.body ?? node.typeAnnotation?.members ?? [];

function namesIn(program, node) {
  const names = [];
  const note = (reference) => names.push(reference.name ?? reference.left?.name);
  new Visitor({
    TSTypeReference: ({ typeName }) => note(typeName),
    TSTypeQuery: ({ exprName }) => note(exprName),
    TSInterfaceHeritage: ({ expression }) => note(expression),
  }).visit({ ...program, body: [node] });
  return names;
}

function moduleAt(file) {
  if (!modules.has(file)) modules.set(file, parseModule(file));
  return modules.get(file);
}

/** What a declaration file exports, by name, as `[name, declaration]`. */
export function exportsOf(file) {
  return [...moduleAt(file).exported]
    .map(([name, find]) => [name, find()])
    .toSorted(([a], [b]) => a.localeCompare(b, 'en'));
}

/** The declarations that these lean on, however distantly, and that are not among them. */
export function supportOf(declarations) {
  const reached = new Set(declarations);
  for (const declaration of reached) declaration.uses().forEach((used) => reached.add(used));
  return [...reached]
    .filter((declaration) => !declarations.includes(declaration))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}
