/**
 * A few words of the packs, by theme. A first visit deals one of these, so that play need not wait
 * for the packs to download. None shares its First letter puzzle with another word of the packs.
 */
export const openers = Object.entries({
  Animals: 'giraffe squirrel kangaroo',
  Birds: 'penguin sparrow flamingo',
  'The sea': 'dolphin octopus lobster',
  'Food and drink': 'pancake sandwich honey',
  'In the garden': 'tulip butterfly daisy',
  Space: 'planet comet galaxy',
  Music: 'violin trumpet melody',
  Landscapes: 'volcano island forest',
}).map(([theme, words]) => ({ theme, words: words.split(' ') }));
