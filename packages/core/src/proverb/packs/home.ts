import type { ProverbPack } from './types.ts';

export const home: ProverbPack = {
  id: 'home',
  theme: 'Home and heart',
  proverbs: [
    {
      text: 'Home is where the heart is.',
      meaning: 'You belong with the people and places you love.',
    },
    { text: "There's no place like home.", meaning: 'Nowhere is as comforting as where you live.' },
    { text: 'Charity begins at home.', meaning: 'Look after your own family first.' },
    { text: 'Blood is thicker than water.', meaning: 'Family ties are the strongest.' },
    { text: 'Like father, like son.', meaning: 'A boy often takes after his dad.' },
    {
      text: "The apple doesn't fall far from the tree.",
      meaning: 'Children tend to resemble their parents.',
    },
    { text: 'Absence makes the heart grow fonder.', meaning: 'Being apart can strengthen love.' },
    { text: 'Out of sight, out of mind.', meaning: 'We soon forget what we no longer see.' },
    { text: 'Love conquers all.', meaning: 'Deep affection overcomes any obstacle.' },
    {
      text: 'Love will find a way.',
      meaning: 'People devoted to each other get past every barrier.',
    },
    {
      text: 'Beauty is in the eye of the beholder.',
      meaning: 'People differ over what looks lovely.',
    },
    { text: 'Beauty is only skin deep.', meaning: 'Good looks say nothing about character.' },
    {
      text: 'The course of true love never did run smooth.',
      meaning: 'Every romance has its troubles.',
    },
    { text: 'Opposites attract.', meaning: 'Very different people are often drawn together.' },
    {
      text: 'An apple a day keeps the doctor away.',
      meaning: 'Eating well helps you stay healthy.',
    },
    {
      text: 'Early to bed and early to rise makes a man healthy, wealthy and wise.',
      meaning: 'Good sleeping habits pay off in body, purse and mind.',
    },
    { text: 'Hunger is the best sauce.', meaning: 'Any food tastes good on an empty stomach.' },
    {
      text: 'The proof of the pudding is in the eating.',
      meaning: 'You can judge a thing only by trying it.',
    },
    { text: 'Variety is the spice of life.', meaning: 'Changes keep our days interesting.' },
    {
      text: 'A change is as good as a rest.',
      meaning: 'Doing something different can refresh you.',
    },
    {
      text: 'When in Rome, do as the Romans do.',
      meaning: 'Follow the customs of the place you are visiting.',
    },
  ],
};
