import * as ui from '@parlour/ui';
import type { Plan } from './plan.ts';
import { Code, indent, printElement, type NameOf } from './print.ts';

const games = import.meta.glob<object>('../../../../packages/games/src/*/index.ts', {
  eager: true,
});

/** Each entry point, as an app would import it, with its exports. */
const ENTRY_POINTS: readonly (readonly [string, object])[] = [
  ['@parlour/ui', ui],
  ...Object.entries(games).map(
    ([path, exports]) => [`@parlour/games/${path.split('/').at(-2)}`, exports] as const,
  ),
];

/** The imports of one snippet, gathered as it names things. */
function createImports(): {
  add: (from: string, name: string) => string;
  nameOf: NameOf;
  lines: () => string[];
} {
  const names = new Map<string, Set<string>>();
  function add(from: string, name: string): string {
    names.set(from, (names.get(from) ?? new Set<string>()).add(name));
    return name;
  }
  // By identity, since a bundler may have renamed the function itself.
  function nameOf(component: unknown): string {
    if (typeof component === 'string') return component;
    for (const [from, exports] of ENTRY_POINTS) {
      const found = Object.entries(exports).find(([, value]) => value === component);
      if (found) return add(from, found[0]);
    }
    throw new Error('A story uses a component that no package exports. Make it an example.');
  }
  const lines = (): string[] =>
    [...names]
      .map(([from, used]) => `import { ${[...used].sort().join(', ')} } from '${from}';`)
      .sort();
  return { add, nameOf, lines };
}

/** A whole module that shows what the story shows, with the args as the controls have them now. */
export function snippetOf({ Component, source, props, state, frame }: Plan): string {
  const { add, nameOf, lines } = createImports();
  const given = { ...props };
  const body: string[] = [];
  if (state) {
    const [prop, callback] = state;
    const setter = `set${prop.charAt(0).toUpperCase()}${prop.slice(1)}`;
    const first = JSON.stringify(props[prop])?.replaceAll('"', "'") ?? '';
    body.push(`const [${prop}, ${setter}] = ${add('react', 'useState')}(${first});`);
    Object.assign(given, { [prop]: new Code(prop), [callback]: new Code(setter) });
  }

  const tag = /export default function (\w+)/.exec(source ?? '')?.[1] ?? nameOf(Component);
  // A whole game brings its own MotionProvider, and its stylesheet holds the components'.
  const isGame = lines().some((line) => line.includes('@parlour/games'));
  let jsx = printElement(tag, given, nameOf);
  if (frame) jsx = printElement('div', { style: frame, children: new Code(jsx) }, nameOf);
  if (!isGame) jsx = printElement(nameOf(ui.MotionProvider), { children: new Code(jsx) }, nameOf);
  body.push(`return (\n${indent(jsx)}\n);`);

  const head = [...lines(), `import '@parlour/${isGame ? 'games' : 'ui'}/styles.css';`].join('\n');
  return `${head}\n${source?.replace('export default ', '') ?? ''}\nexport default function App() {\n${indent(body.join('\n'))}\n}\n`;
}
