// What the oldest supported browsers lack, from MDN's compatibility data.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const OLDEST_BROWSERS = require('../../oldest-browsers.json');
export const data = require('@mdn/browser-compat-data');

function isIn(version, statements) {
  return [statements]
    .flat()
    .some(
      (statement) =>
        Number.parseFloat(String(statement.version_added).replace('≤', '')) <= version &&
        !(Number.parseFloat(statement.version_removed) <= version) &&
        !(statement.flags ?? statement.prefix ?? statement.alternative_name),
    );
}

/** The browsers that lack a feature, such as "chrome 109". None, for one that MDN does not know. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? OLDEST_BROWSERS : {})
    .filter(([browser, version]) => !isIn(version, support[browser]))
    .map((browser) => browser.join(' '));
}

/** One of the features in a group, by a name taken from the code being checked. */
export const member = (group, name) =>
  group && Object.hasOwn(group, name) ? group[name] : undefined;

export const membersOf = (group) => Object.entries(group).filter(([name]) => name !== '__compat');
