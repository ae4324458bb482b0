// Storybook's own reader calls most types "union" or "signature", and finds none through a generic.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseSync, type ESTree, type Plugin } from 'vite';
import type { Declared, DeclaredProp } from '../src/declared-props.ts';

// Where two share a name, the later folder's type is shown.
const FOLDERS = ['core/src/', 'ui/src/', 'games/src/kit/'].map((folder) =>
  fileURLToPath(new URL(`../../../packages/${folder}`, import.meta.url)),
);

/** The interfaces and type aliases that a file exports, as they are written there. */
function declarationsIn(file: string): [name: string, declared: Declared][] {
  const source = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, source);
  const textOf = ({ start, end }: ESTree.Span): string => source.slice(start, end);
  const commentOn = ({ start }: ESTree.Span): string =>
    comments
      .find(({ end }) => end <= start && !source.slice(end, start).trim())
      ?.value.replaceAll(/\s*^\s*\*\s*/gm, ' ')
      .trim() ?? '';

  function propOf(member: ESTree.TSSignature): DeclaredProp[] {
    if (member.type !== 'TSPropertySignature' || !member.typeAnnotation) return [];
    const type = textOf(member.typeAnnotation.typeAnnotation).replace(/ \| undefined$/, '');
    const name = textOf(member.key).replaceAll("'", '');
    return [{ name, type, description: commentOn(member) }];
  }

  return program.body.flatMap((statement): [string, Declared][] => {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : null;
    if (node?.type === 'TSTypeAliasDeclaration')
      return [[node.id.name, { text: textOf(node), props: [] }]];
    if (node?.type !== 'TSInterfaceDeclaration') return [];
    return [[node.id.name, { text: textOf(node), props: node.body.body.flatMap(propOf) }]];
  });
}

/** Every exported type by its name. */
function readDeclarations(): Record<string, Declared> {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /^[^.]+\.tsx?$/.test(file))
      .map((file) => folder + file),
  );
  return Object.fromEntries(files.flatMap(declarationsIn));
}

/** Gives `virtual:prop-types`. */
export function propTypes(): Plugin {
  return {
    name: 'parlour:prop-types',
    resolveId: (id) => (id === 'virtual:prop-types' ? `\0${id}` : null),
    load: (id) =>
      id === '\0virtual:prop-types'
        ? `export const declared = ${JSON.stringify(readDeclarations())};`
        : null,
  };
}
