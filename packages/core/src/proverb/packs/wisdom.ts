import type { ProverbPack } from './types.ts';

export const wisdom: ProverbPack = {
  id: 'wisdom',
  theme: 'Wisdom and folly',
  proverbs: [
    {
      text: 'A little knowledge is a dangerous thing.',
      meaning: 'Half understanding a subject can make you rashly confident.',
    },
    { text: 'A word to the wise is enough.', meaning: 'Sensible people need only a hint.' },
    {
      text: 'Experience is the best teacher.',
      meaning: 'You learn most by going through things yourself.',
    },
    { text: 'Knowledge is power.', meaning: 'The more you understand, the more you can do.' },
    {
      text: 'Great minds think alike.',
      meaning: 'Said with a smile when two people have the same idea.',
    },
    {
      text: 'Two heads are better than one.',
      meaning: 'A problem is easier when somebody helps you think.',
    },
    {
      text: 'Fools rush in where angels fear to tread.',
      meaning: 'Beginners hurry to try what wiser people would avoid.',
    },
    {
      text: 'Necessity is the mother of invention.',
      meaning: 'Real need makes people come up with new ideas.',
    },
    {
      text: 'You are never too old to learn.',
      meaning: 'People of any age can pick up something new.',
    },
    { text: 'Live and learn.', meaning: 'Each surprise or mistake teaches you something.' },
    {
      text: 'Ignorance is bliss.',
      meaning: 'You cannot worry about what you have never heard of.',
    },
    {
      text: 'Seeing is believing.',
      meaning: 'People are convinced by the evidence of their own eyes.',
    },
    { text: 'Appearances can be deceptive.', meaning: 'Things are not always as they look.' },
    {
      text: 'Still waters run deep.',
      meaning: 'A quiet manner may hide rich thoughts and feelings.',
    },
    {
      text: 'Truth is stranger than fiction.',
      meaning: 'Real events can be odder than any story.',
    },
    {
      text: 'There is nothing new under the sun.',
      meaning: 'Whatever seems original has been done before.',
    },
    {
      text: 'To err is human; to forgive, divine.',
      meaning: 'We all make mistakes, so it is noble to pardon them.',
    },
    {
      text: 'There are two sides to every question.',
      meaning: 'Hear both accounts before you decide.',
    },
    {
      text: 'It is easy to be wise after the event.',
      meaning: 'The right choice looks obvious in hindsight.',
    },
    {
      text: 'The exception proves the rule.',
      meaning: 'A case that stands out as odd shows what is normal.',
    },
    {
      text: "One man's trash is another man's treasure.",
      meaning: 'What you throw away, somebody else may prize.',
    },
  ],
};
