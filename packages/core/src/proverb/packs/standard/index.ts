import type { ProverbPack } from '../types.ts';

/** Twenty of the best-known English proverbs, without the other packs. */
export const standardPack: ProverbPack = {
  id: 'standard',
  theme: 'Old favourites',
  proverbs: [
    {
      text: 'Actions speak louder than words.',
      meaning: 'What you do shows more than what you say.',
    },
    {
      text: 'A bird in the hand is worth two in the bush.',
      meaning: 'Something certain beats a chance of something more.',
    },
    { text: 'A stitch in time saves nine.', meaning: 'Fix a small problem now, before it grows.' },
    { text: 'All that glitters is not gold.', meaning: 'What looks precious may be worthless.' },
    {
      text: 'Better late than never.',
      meaning: 'Doing a thing after a delay beats not doing it at all.',
    },
    {
      text: 'Birds of a feather flock together.',
      meaning: "People who are alike seek each other's company.",
    },
    {
      text: "Don't count your chickens before they hatch.",
      meaning: 'Avoid relying on a success that has yet to happen.',
    },
    {
      text: "Don't judge a book by its cover.",
      meaning: 'The outside tells you little about what is within.',
    },
    {
      text: "Don't put all your eggs in one basket.",
      meaning: 'Avoid risking everything on a single plan.',
    },
    { text: 'Every cloud has a silver lining.', meaning: 'There is some good in any misfortune.' },
    {
      text: 'Honesty is the best policy.',
      meaning: 'Telling the truth works out well in the end.',
    },
    { text: 'Look before you leap.', meaning: 'Think about the risks ahead of acting.' },
    { text: 'Many hands make light work.', meaning: 'A job is easy when lots of people help.' },
    {
      text: 'Practice makes perfect.',
      meaning: 'Doing a thing again and again is how you master it.',
    },
    { text: "Rome wasn't built in a day.", meaning: 'Great things take a long time.' },
    {
      text: 'The early bird catches the worm.',
      meaning: 'Whoever arrives first has the best chance.',
    },
    {
      text: 'Too many cooks spoil the broth.',
      meaning: 'A job goes badly when everybody tries to run it.',
    },
    {
      text: "Two wrongs don't make a right.",
      meaning: 'Hurting somebody back does not fix anything.',
    },
    {
      text: "Where there's a will, there's a way.",
      meaning: 'Anybody determined enough will find the means.',
    },
    {
      text: "You can lead a horse to water, but you can't make it drink.",
      meaning: 'A chance may be offered, yet nobody can be forced to take it.',
    },
  ],
};
