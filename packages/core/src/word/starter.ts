/** The default list. */
export const starterWords: readonly string[] = /* @__PURE__ */ Object.freeze([
  'apple',
  'banana',
  'watermelon',
  'kiwi',
  'pineapple',
  'mango',
]);
