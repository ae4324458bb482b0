import type { Preview } from '@storybook/react-vite';
import { declared } from 'virtual:prop-types';

/** A prop as its source declares it. */
export interface DeclaredProp {
  readonly name: string;
  readonly type: string;
  /** The declarations of the types that `type` names. */
  readonly detail?: string;
  readonly description: string;
}

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

/** Puts every declared prop in a story's table, with its type as it is written. */
export const withDeclaredProps: Enhancer = ({ title, argTypes, parameters }) => {
  const [section, name] = title.split('/');
  const interfaces = section === 'Games' ? ['MemoryStoreOptions', 'GameProps'] : [`${name}Props`];
  const props = section === 'Portal' ? [] : interfaces.flatMap((each) => declared[each] ?? []);
  // A game's types are written with `T`, which its stories name in full.
  const types: string | undefined = parameters.types;
  const inFull = (type: string): string => (types ? type.replaceAll(/\bT\b/g, types) : type);

  const rows = props.map(({ name: prop, type, detail, description }) => {
    const known = argTypes[prop] ?? { name: prop, control: false as const };
    const table = { ...known.table, type: { summary: inFull(type), detail } };
    return [prop, { ...known, description, table }];
  });
  return { ...argTypes, ...Object.fromEntries(rows) };
};
// After Storybook's own reader, whose types these replace.
withDeclaredProps.secondPass = true;
