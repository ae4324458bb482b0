import type { ProverbPack } from './types.ts';

export const animals: ProverbPack = {
  id: 'animals',
  theme: 'Birds and beasts',
  proverbs: [
    { text: 'Let sleeping dogs lie.', meaning: 'Avoid stirring up trouble that has settled.' },
    { text: 'Every dog has its day.', meaning: 'Everybody gets a turn at success.' },
    { text: "You can't teach an old dog new tricks.", meaning: 'Long habits are hard to change.' },
    { text: 'Barking dogs seldom bite.', meaning: 'Those who threaten loudly rarely act.' },
    {
      text: "When the cat's away, the mice will play.",
      meaning: 'People misbehave if nobody is in charge.',
    },
    { text: 'Curiosity killed the cat.', meaning: 'Being nosy can get you into trouble.' },
    {
      text: 'A cat may look at a king.',
      meaning: 'Even the humblest have rights among the grand.',
    },
    {
      text: "Don't look a gift horse in the mouth.",
      meaning: 'Accept a present without finding fault.',
    },
    { text: "Don't put the cart before the horse.", meaning: 'Do things in their proper order.' },
    {
      text: "Don't change horses in midstream.",
      meaning: 'Keep to your plan or leader once a job is under way.',
    },
    {
      text: 'If wishes were horses, beggars would ride.',
      meaning: 'Merely wanting something does not bring it about.',
    },
    { text: "A leopard can't change its spots.", meaning: 'People keep their basic nature.' },
    { text: 'One swallow does not make a summer.', meaning: 'A single good sign proves little.' },
    {
      text: 'There are plenty more fish in the sea.',
      meaning: 'Other chances, or other sweethearts, will come along.',
    },
    {
      text: "Don't bite the hand that feeds you.",
      meaning: 'Never turn on somebody who supports you.',
    },
    {
      text: "Don't kill the goose that lays the golden eggs.",
      meaning: 'Greed can destroy the source of your good fortune.',
    },
    {
      text: "What's sauce for the goose is sauce for the gander.",
      meaning: 'The same rules should apply to both people.',
    },
    {
      text: 'You can catch more flies with honey than with vinegar.',
      meaning: 'Being pleasant wins people over better than being sharp.',
    },
    {
      text: 'Fine feathers make fine birds.',
      meaning: 'Smart clothes help anybody look impressive.',
    },
    { text: 'An elephant never forgets.', meaning: 'Said of somebody with a very long memory.' },
    {
      text: "It's the last straw that breaks the camel's back.",
      meaning: 'One small extra burden can finally be too much.',
    },
  ],
};
