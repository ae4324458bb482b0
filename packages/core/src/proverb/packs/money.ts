import type { ProverbPack } from './types.ts';

export const money: ProverbPack = {
  id: 'money',
  theme: 'Money and thrift',
  proverbs: [
    {
      text: 'A penny saved is a penny earned.',
      meaning: 'Not spending is as useful as being paid.',
    },
    {
      text: 'A fool and his money are soon parted.',
      meaning: 'Careless people quickly lose their wealth.',
    },
    { text: "Money doesn't grow on trees.", meaning: 'Cash is limited and takes work to get.' },
    { text: "Money can't buy happiness.", meaning: 'Being rich does not make you content.' },
    { text: 'Money talks.', meaning: 'Wealth brings influence.' },
    { text: 'Time is money.', meaning: 'Wasted hours have a cost.' },
    { text: 'Waste not, want not.', meaning: 'Use things carefully and you will never run short.' },
    {
      text: 'Easy come, easy go.',
      meaning: 'What is gained without effort is lost without much regret.',
    },
    { text: 'The best things in life are free.', meaning: 'What matters most costs nothing.' },
    { text: 'You get what you pay for.', meaning: 'Cheap goods are seldom of high quality.' },
    {
      text: 'Neither a borrower nor a lender be.',
      meaning: 'Stay clear of loans in either direction.',
    },
    {
      text: 'He who pays the piper calls the tune.',
      meaning: 'Whoever provides the money makes the decisions.',
    },
    {
      text: 'Half a loaf is better than none.',
      meaning: 'Be glad of part when you cannot have the whole.',
    },
    { text: 'Cut your coat according to your cloth.', meaning: 'Plan to live within your means.' },
    {
      text: 'Look after the pennies and the pounds will look after themselves.',
      meaning: 'Care over small sums builds up large ones.',
    },
    {
      text: "You can't have your cake and eat it too.",
      meaning: 'It is impossible to use a thing up yet still keep it.',
    },
    {
      text: 'Enough is as good as a feast.',
      meaning: 'Having what you need is as satisfying as having heaps.',
    },
    { text: 'Health is better than wealth.', meaning: 'Being well matters more than being rich.' },
    {
      text: 'In for a penny, in for a pound.',
      meaning: 'Once you are committed, go the whole way.',
    },
    { text: "You can't take it with you.", meaning: 'Enjoy your wealth while you are alive.' },
    { text: "There's no such thing as a free lunch.", meaning: 'Every gift has a hidden cost.' },
  ],
};
