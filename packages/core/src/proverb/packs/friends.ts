import type { ProverbPack } from './types.ts';

export const friends: ProverbPack = {
  id: 'friends',
  theme: 'Friends and kindness',
  proverbs: [
    {
      text: 'A friend in need is a friend indeed.',
      meaning: 'Those who help in hard times truly care for you.',
    },
    { text: 'One good turn deserves another.', meaning: 'Kindness should be repaid.' },
    {
      text: 'A problem shared is a problem halved.',
      meaning: 'Talking about a worry makes it lighter.',
    },
    { text: 'The more, the merrier.', meaning: 'Extra people add to the fun.' },
    {
      text: "Two's company, three's a crowd.",
      meaning: 'A pair would often rather be left alone.',
    },
    {
      text: 'Do as you would be done by.',
      meaning: 'Treat others the way you like them to treat you.',
    },
    {
      text: 'It is better to give than to receive.',
      meaning: 'Being generous brings more joy than getting presents.',
    },
    { text: 'Live and let live.', meaning: 'Allow others their ways, as they allow you yours.' },
    { text: 'Forgive and forget.', meaning: 'Pardon a wrong, then think no more of it.' },
    { text: 'Let bygones be bygones.', meaning: 'Leave old quarrels in the past.' },
    {
      text: 'United we stand, divided we fall.',
      meaning: 'A group succeeds only by sticking together.',
    },
    { text: 'No man is an island.', meaning: 'Everybody depends on other people.' },
    {
      text: 'It takes two to make a quarrel.',
      meaning: 'An argument is seldom the fault of just one side.',
    },
    {
      text: 'It takes all sorts to make a world.',
      meaning: 'People differ, and we should accept that.',
    },
    {
      text: 'Imitation is the sincerest form of flattery.',
      meaning: 'Being copied shows that you are admired.',
    },
    {
      text: 'A man is known by the company he keeps.',
      meaning: 'People judge you by your choice of friends.',
    },
    {
      text: 'Familiarity breeds contempt.',
      meaning: 'Knowing somebody too well can wear away respect.',
    },
    {
      text: 'Laughter is the best medicine.',
      meaning: 'Finding things funny helps you feel well again.',
    },
    {
      text: 'Virtue is its own reward.',
      meaning: 'Doing right is satisfying even without a prize.',
    },
    {
      text: "It's the thought that counts.",
      meaning: 'The kindness behind a gift matters more than its price.',
    },
    { text: 'Every little helps.', meaning: 'Even a tiny contribution is useful.' },
  ],
};
