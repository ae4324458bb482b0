import type { ProverbPack } from './types.ts';

export const time: ProverbPack = {
  id: 'time',
  theme: 'Time and patience',
  proverbs: [
    {
      text: 'Time and tide wait for no man.',
      meaning: 'The world will not pause while you delay.',
    },
    { text: 'Time heals all wounds.', meaning: 'Hurt fades as the months go by.' },
    { text: "Time flies when you're having fun.", meaning: 'Happy hours seem to pass quickly.' },
    { text: 'Time will tell.', meaning: 'We shall find out eventually.' },
    { text: "There's no time like the present.", meaning: 'The best moment to act is now.' },
    { text: 'Good things come to those who wait.', meaning: 'Patience is rewarded in the end.' },
    { text: 'All good things must come to an end.', meaning: 'No pleasure lasts for ever.' },
    {
      text: "All's well that ends well.",
      meaning: 'A happy result makes up for trouble on the way.',
    },
    { text: 'A watched pot never boils.', meaning: 'Waiting feels longer when you keep checking.' },
    { text: 'Patience is a virtue.', meaning: 'Being able to wait calmly is a fine quality.' },
    { text: 'Haste makes waste.', meaning: 'Rushing leads to costly mistakes.' },
    { text: 'More haste, less speed.', meaning: 'Rushing ends up slowing you down.' },
    { text: 'Tomorrow is another day.', meaning: 'There will be a fresh chance in the morning.' },
    { text: 'First come, first served.', meaning: 'People are dealt with in order of arrival.' },
    { text: 'First things first.', meaning: 'Begin with what matters most.' },
    { text: 'History repeats itself.', meaning: 'Events of the past tend to happen again.' },
    { text: 'Old habits die hard.', meaning: 'It is difficult to stop what you have always done.' },
    {
      text: 'Procrastination is the thief of time.',
      meaning: 'Putting things off uses up your days.',
    },
    { text: 'He who hesitates is lost.', meaning: 'Dithering makes you miss your chance.' },
    {
      text: 'Great oaks from little acorns grow.',
      meaning: 'Big successes have small beginnings.',
    },
    {
      text: 'There is a time and a place for everything.',
      meaning: 'What suits one occasion may not suit another.',
    },
  ],
};
