import { parseSync, Visitor } from 'vite';
import { data, lacking, member, membersOf } from './features.js';

const { builtins, regular_expressions: regex } = data.javascript;
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];
const INSTANCES = { document: 'Document', navigator: 'Navigator', crypto: 'Crypto' };
const ITERATOR_SOURCES = ['keys', 'values', 'entries', 'matchAll'];
/** Other interfaces have methods with everyday names, which libraries use for their own. */
const COMMON_INTERFACES = ['Element', 'HTMLElement', 'Document', 'Blob', 'Response', 'AudioParam'];

/** React and Socket.IO use these inside a `try`, and only for features that Parlour leaves off. */
const CAUGHT = ['startViewTransition', 'WebTransport'];

// The build lowers syntax, but can only turn a new kind of regex into a RegExp() that throws.
const REGEX_SYNTAX = [
  [/\(\?<[=!]/, 'regex lookbehind', regex.lookbehind_assertion],
  [/\(\?(?:[ims]+|[ims]*-[ims]+):/, 'regex modifier', regex.modifier],
];

/** Methods whose name means something new whatever it is called on, such as `toSorted`. */
const NEW_METHODS = (() => {
  const owners = [...Object.values(builtins), ...COMMON_INTERFACES.map((name) => data.api[name])];
  const everyMember = [...Object.values(builtins), ...Object.values(data.api)].flatMap(membersOf);
  const old = new Set(everyMember.filter(([, it]) => !lacking(it).length).map(([name]) => name));
  const isUsable = (owner) => lacking(owner).length === 0;
  return new Map(
    owners
      .filter(isUsable)
      .flatMap(membersOf)
      .filter(([name]) => !old.has(name)),
  );
})();

const globalNamed = (name) =>
  /^[A-Z]\w{2}/.test(name)
    ? (member(builtins, name) ?? member(data.api, name))
    : (member(data.api, name) ?? member(data.api.Window, name));

function memberOfGlobal(owner, name) {
  if (GLOBAL_OBJECTS.includes(owner)) return globalNamed(name);
  if (Object.hasOwn(INSTANCES, owner)) return member(data.api[INSTANCES[owner]], name);
  return member(member(builtins, owner), name) ?? member(member(data.api, owner), `${name}_static`);
}

const nameOf = (node) =>
  node.type === 'MemberExpression' && !node.computed ? node.property.name : node.name;
const textOf = (node) => node?.quasis?.[0].value.cooked ?? node?.value;

/** Whether a call gives a built-in iterator, as `map.keys()` does and `Object.keys(map)` does not. */
const isIterator = ({ type, callee, arguments: args }) =>
  type === 'CallExpression' &&
  ITERATOR_SOURCES.includes(nameOf(callee)) &&
  args.length === (nameOf(callee) === 'matchAll' ? 1 : 0);

/**
 * What a built script uses that a supported browser lacks. A name is let through if the script defines
 * it, or tests for it with `typeof`, `in`, `?.`, `&&` or a comparison.
 */
export function scriptProblems(code) {
  const uses = [];
  const excused = new Set(CAUGHT);
  /** Code after `document.fullscreenEnabled &&` never runs in the browsers that lack that. */
  const guards = [];
  const isGuarded = ({ start }, browser) =>
    guards.some(
      ({ node, browsers }) => browsers.includes(browser) && node.start <= start && start < node.end,
    );
  const note = (node, name, feature, label = name) => uses.push({ node, name, feature, label });
  const noteRegex = (node, text) => {
    for (const [syntax, name, feature] of REGEX_SYNTAX)
      if (syntax.test(text)) note(node, name, feature);
  };

  function onCall(node) {
    const { callee, optional } = node;
    const name = nameOf(callee);
    if (optional) excused.add(name);
    if (name === 'RegExp' && /^[a-z]*v[a-z]*$/.test(textOf(node.arguments[1]) ?? '')) {
      note(node, 'regex flag v', builtins.RegExp.unicodeSets);
    }
    if (callee.type === 'Identifier' && name.length > 3) note(node, name, globalNamed(name));
    if (callee.type !== 'MemberExpression') return;
    const feature = isIterator(callee.object)
      ? member(builtins.Iterator, name)
      : NEW_METHODS.get(name);
    if (!memberOfGlobal(callee.object.name, name))
      note(callee.property, name, feature, `.${name}()`);
  }

  const define = ({ key }) => excused.add(key.name);
  new Visitor({
    CallExpression: onCall,
    NewExpression: onCall,
    MemberExpression(node) {
      const [owner, name] = [node.object.name, nameOf(node)];
      if (node.optional) excused.add(nameOf(node.object));
      if (owner && name) note(node, name, memberOfGlobal(owner, name), `${owner}.${name}`);
    },
    Literal: (node) => noteRegex(node, node.regex?.pattern ?? String(node.value)),
    TemplateElement: (node) => noteRegex(node, node.value.raw),
    UnaryExpression: ({ operator, argument }) =>
      operator === 'typeof' && excused.add(nameOf(argument)),
    BinaryExpression({ operator, left }) {
      if (operator === 'in') excused.add(textOf(left));
      if (/^[!=]=/.test(operator)) excused.add(nameOf(left));
    },
    LogicalExpression({ left, operator, right }) {
      excused.add(nameOf(left));
      const tested = left.object?.name && memberOfGlobal(left.object.name, nameOf(left));
      if (operator === '&&') guards.push({ node: right, browsers: lacking(tested) });
    },
    AssignmentExpression: ({ left }) => excused.add(nameOf(left)),
    MethodDefinition: define,
    Property: ({ key, value }) => value.type.endsWith('FunctionExpression') && define({ key }),
  }).visit(parseSync('script.js', code).program);

  // Every browser got the two together, so the workbook reader tests for only one.
  if (excused.has('DecompressionStream')) excused.add('CompressionStream');

  return uses
    .filter(
      ({ node, name, feature }) =>
        !excused.has(name) && lacking(feature).some((browser) => !isGuarded(node, browser)),
    )
    .map(({ node, label, feature }) => ({
      feature: label,
      browsers: lacking(feature),
      near: code.slice(Math.max(0, node.start - 40), node.start + 40),
    }));
}
