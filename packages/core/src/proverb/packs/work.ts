import type { ProverbPack } from './types.ts';

export const work: ProverbPack = {
  id: 'work',
  theme: 'Work and effort',
  proverbs: [
    {
      text: "If at first you don't succeed, try, try again.",
      meaning: 'Keep going when an attempt fails.',
    },
    { text: 'No pain, no gain.', meaning: 'Progress costs effort and discomfort.' },
    { text: 'Nothing ventured, nothing gained.', meaning: 'You must take a risk to win a reward.' },
    { text: 'Make hay while the sun shines.', meaning: 'Use good conditions before they pass.' },
    { text: 'Strike while the iron is hot.', meaning: 'Act as soon as the moment is right.' },
    {
      text: 'A bad workman always blames his tools.',
      meaning: 'People who do a job poorly find fault with the equipment.',
    },
    {
      text: 'All work and no play makes Jack a dull boy.',
      meaning: 'Everybody needs time off for fun.',
    },
    {
      text: 'If a thing is worth doing, it is worth doing well.',
      meaning: 'Give any task that matters your full effort.',
    },
    { text: 'Well begun is half done.', meaning: 'A good start makes the rest much easier.' },
    { text: 'You reap what you sow.', meaning: 'Your deeds decide how things turn out for you.' },
    {
      text: 'Little strokes fell great oaks.',
      meaning: 'Small efforts, repeated, finish huge tasks.',
    },
    { text: 'Slow and steady wins the race.', meaning: 'Patient effort beats bursts of speed.' },
    {
      text: 'Never put off till tomorrow what you can do today.',
      meaning: 'Get on with a task instead of delaying it.',
    },
    { text: 'A new broom sweeps clean.', meaning: 'Somebody fresh in a job makes big changes.' },
    { text: 'Business before pleasure.', meaning: 'Finish your duties, then have your fun.' },
    {
      text: 'If you want something done right, do it yourself.',
      meaning: 'Nobody else will take as much care over your task.',
    },
    {
      text: 'A journey of a thousand miles begins with a single step.',
      meaning: 'Even the biggest project has a small start.',
    },
    {
      text: 'You must learn to walk before you can run.',
      meaning: 'Master the basics ahead of the hard parts.',
    },
    {
      text: 'A chain is only as strong as its weakest link.',
      meaning: 'The poorest part sets the limit for the whole.',
    },
    {
      text: 'Genius is an infinite capacity for taking pains.',
      meaning: 'Brilliance comes from endless care over detail.',
    },
    {
      text: 'There is no royal road to learning.',
      meaning: 'Nobody gets an education by a short cut.',
    },
  ],
};
