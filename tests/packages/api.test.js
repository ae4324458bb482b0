import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportsOf, supportOf } from '../support/declarations.js';
import { coreSubpaths, folderOf, subpathsOf } from '../support/entry-points.js';

const UPDATE = 'The public API has changed. If you meant it, run "npm run api:update".';

const typesOf = (path) => [`${path}.d.ts`, join(path, 'index.d.ts')].find(existsSync);

const block = (texts) => ['```ts', texts.join('\n\n'), '```'].join('\n');

/** A declaration that several entry points share is written out under the first. */
function listing(name, entries) {
  const written = new Set();
  const sections = entries.flatMap(({ specifier, exported }) => {
    const again = exported.filter(([, declaration]) => written.has(declaration));
    const fresh = exported.filter(([, declaration]) => !written.has(declaration));
    for (const [, declaration] of fresh) written.add(declaration);
    const texts = fresh.map(([as, { name: own, text }]) =>
      as === own ? text : `// Exported as ${as}\n${text}`,
    );
    if (again.length > 0) texts.push(again.map(([as]) => `export { ${as} };`).join('\n'));
    return [`## ${specifier}`, block(texts)];
  });
  const support = supportOf([...written]).map(({ text }) => text);
  if (support.length > 0) sections.push('## Used above, but not exported', block(support));
  const heading = `# The public API of @parlour/${name}\n\nWritten by \`npm run api:update\`.`;
  return `${[heading, ...sections].join('\n\n')}\n`;
}

describe.each([
  ['core', [...coreSubpaths(), '']],
  ['ui', ['']],
  ['games', [...subpathsOf('games'), '']],
])('@parlour/%s', (name, subpaths) => {
  const entries = subpaths.map((subpath) => ({
    specifier: `@parlour/${name}/${subpath}`.replace(/\/$/, ''),
    exported: exportsOf(typesOf(join(folderOf(name), 'dist', subpath))),
  }));
  const declarations = [...new Set(entries.flatMap(({ exported }) => exported.map(([, d]) => d)))];

  test('has the API that is checked in', async () => {
    await expect(listing(name, entries), UPDATE).toMatchFileSnapshot(
      join(folderOf(name), 'api.md'),
    );
  });

  test('lists everything that it exports at run time', async () => {
    for (const { specifier, exported } of entries) {
      const values = exported.filter(([, { text }]) => /^(const|function|class) /.test(text));
      expect(new Set(Object.keys(await import(specifier)))).toEqual(
        new Set(values.map(([as]) => as)),
      );
    }
  });

  test('has a doc comment on every export, prop and label', () => {
    const props = [...declarations, ...supportOf(declarations)].filter((declaration) =>
      /(Props|Labels)$/.test(declaration.name),
    );
    expect([
      ...declarations.filter(({ documented }) => !documented).map((bare) => bare.name),
      ...props.flatMap((declaration) => declaration.undocumentedMembers()),
    ]).toEqual([]);
  });
});
