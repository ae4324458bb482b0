import { parse } from 'postcss';
import { data, lacking, member, membersOf } from './features.js';

const { selectors, types, properties, 'at-rules': atRules } = data.css;

const FUNCTIONS = new Map([types.color, types.gradient, types].flatMap(membersOf));
const VALUE_SYNTAX = [
  [/\dr?lh\b/, 'the lh unit', types.length.lh],
  [/\bsubgrid\b/, 'subgrid', properties['grid-template-columns'].subgrid],
  [/\blinear\(/, 'linear()', types['easing-function']['linear-function']],
  [
    /\b(rgb|hsl|hwb|(ok)?lab|(ok)?lch|color)\(from /,
    'a relative colour',
    types.color.rgb.relative_syntax,
  ],
];

const isGuarded = ({ parent }) =>
  Boolean(parent) && (parent.name === 'supports' || isGuarded(parent));
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

function featuresOf(node) {
  // Without these two, a custom property is an ordinary one, and paper has the browser's margins.
  if (node.type === 'atrule' && !['property', 'page'].includes(node.name))
    return [[`@${node.name}`, member(atRules, node.name)]];
  if (node.type === 'rule') {
    return namesIn(node.selector, /:([a-z][\w-]*)/g).map((name) => [
      `:${name}`,
      member(selectors, name),
    ]);
  }
  if (node.type !== 'decl') return [];
  const functions = namesIn(node.value, /([\w-]+)\(/g).map((name) => [
    `${name}()`,
    FUNCTIONS.get(name),
  ]);
  const syntax = VALUE_SYNTAX.filter(([pattern]) => pattern.test(node.value));
  return [...functions, ...syntax.map(([, ...feature]) => feature)];
}

/**
 * The selectors, values and at-rules outside `@supports` that a supported browser would drop. A new
 * property, such as `text-wrap`, takes nothing else with it, and is let through.
 */
export function styleProblems(css) {
  const problems = [];
  parse(css).walk((node) => {
    if (isGuarded(node)) return;
    for (const [name, feature] of featuresOf(node)) {
      const browsers = lacking(feature);
      if (browsers.length > 0)
        problems.push({ feature: name, browsers, near: String(node).slice(0, 80) });
    }
  });
  return problems;
}
