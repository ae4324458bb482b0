import type { Preview } from '@storybook/react-vite';
import { declared } from 'virtual:prop-types';

/** A prop as its source declares it. */
export interface DeclaredProp {
  readonly name: string;
  readonly type: string;
  readonly description: string;
}

/** An exported type's source, and its props if it is an interface. */
export interface Declared {
  readonly text: string;
  readonly props: DeclaredProp[];
}

/** Props of an element that some stories set. Storybook would guess their types from the values. */
const INHERITED: readonly DeclaredProp[] = [
  { name: 'children', type: 'ReactNode', description: '' },
  { name: 'onClick', type: 'MouseEventHandler', description: '' },
  { name: 'style', type: 'CSSProperties', description: '' },
];

/** The declarations of the types that a type names. */
const detailOf = (type: string): string | undefined =>
  [...new Set(type.match(/\w+/g))].flatMap((name) => declared[name]?.text ?? []).join('\n\n') ||
  undefined;

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

/** Puts every declared prop in a story's table, with its type as it is written. */
export const withDeclaredProps: Enhancer = ({ title, argTypes, parameters }) => {
  const [section, name] = title.split('/');
  const interfaces = section === 'Games' ? ['MemoryStoreOptions', 'GameProps'] : [`${name}Props`];
  const inherited = INHERITED.filter((prop) => prop.name in argTypes);
  const own = interfaces.flatMap((each) => declared[each]?.props ?? []);
  const props = section === 'Portal' ? [] : [...inherited, ...own];
  // A game's types are written with `T`, which its stories name in full.
  const game = (parameters.types as string | undefined)?.replace(/Types$/, '');
  const inFull = (type: string): string =>
    game
      ? type
          .replace("T['options']", `${game}Options`)
          .replace("T['deal']", `${game}Deal`)
          .replaceAll(/\bT\b/g, `${game}Types`)
      : type;

  const rows = props.map(({ name: prop, type, description }) => {
    const known = argTypes[prop] ?? { name: prop, control: false as const };
    const summary = inFull(type);
    const table = { ...known.table, type: { summary, detail: detailOf(summary) } };
    return [prop, { ...known, description, table }];
  });
  return { ...argTypes, ...Object.fromEntries(rows) };
};
// After Storybook's own reader, whose types these replace.
withDeclaredProps.secondPass = true;
