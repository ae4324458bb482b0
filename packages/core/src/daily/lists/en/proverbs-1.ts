// Weeks 1 to 15, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Beauty is in the eye of the beholder. | People differ over what looks lovely.
Patience is a virtue. | Being able to wait calmly is a fine quality.
If you can't beat them, join them. | Side with a rival who is too strong to defeat.
The customer is always right. | A business does well not to argue with those who pay it.
Don't shoot the messenger. | Whoever brings bad news is not to blame for it.
Might makes right. | The strong decide what counts as just.
Handsome is as handsome does. | Conduct counts for more than looks.

Birds of a feather flock together. | People who are alike seek each other's company.
Out of sight, out of mind. | We soon forget what we no longer see.
Beggars can't be choosers. | Those who depend on a favour must take what is offered.
Less is more. | Simplicity often has the greater effect.
The end justifies the means. | A good result is said to excuse how it was reached.
Don't teach your grandmother to suck eggs. | Do not advise someone who knows far more than you.
Fine words butter no parsnips. | Pleasant talk gets nothing done.

Curiosity killed the cat. | Being nosy can get you into trouble.
Where there's smoke, there's fire. | Signs of trouble usually have a real cause.
The show must go on. | Carry on with what is planned, whatever has gone wrong.
Fortune favours the brave. | Luck tends to come to those who take a risk.
You've made your bed, now lie in it. | Accept the results of your own choices.
An army marches on its stomach. | People must be fed if they are to work.
The devil take the hindmost. | Those who fall behind must fend for themselves.

The more, the merrier. | Extra people add to the fun.
Good things come to those who wait. | Patience is rewarded in the end.
It's no use crying over spilt milk. | Regret cannot undo what has already happened.
You scratch my back and I'll scratch yours. | Do me a favour, and I will do you one.
Sticks and stones may break my bones, but words will never hurt me. | A child's defiant answer to name-calling.
Good fences make good neighbours. | Clear boundaries keep relations friendly.
Man proposes, God disposes. | Our plans are at the mercy of a higher power.

A friend in need is a friend indeed. | Those who help in hard times truly care for you.
Strike while the iron is hot. | Act as soon as the moment is right.
Don't bite off more than you can chew. | Take on only what you can finish.
Finders keepers, losers weepers. | Whoever picks a thing up claims it.
Where there's life, there's hope. | Do not give up while any chance remains.
Share and share alike. | Everyone should have an equal portion.
He travels fastest who travels alone. | Companions and ties slow the ambitious down.

A bird in the hand is worth two in the bush. | Something certain beats a chance of something more.
Never put off till tomorrow what you can do today. | Get on with a task instead of delaying it.
It takes two to tango. | Some things, a quarrel among them, need both sides to join in.
Life is what you make it. | Your happiness depends on your own efforts.
God helps those who help themselves. | Make your own effort before you hope for aid.
An Englishman's home is his castle. | People may do as they like under their own roof.
Comparisons are odious. | Measuring one person against another gives offence.

Time flies when you're having fun. | Happy hours seem to pass quickly.
Opposites attract. | Very different people are often drawn together.
Appearances can be deceptive. | Things are not always as they look.
All's fair in love and war. | Where the stakes are highest, people drop the rules.
Revenge is a dish best served cold. | Getting even is said to be sweeter after a wait.
Penny wise, pound foolish. | Careful over trifles, and wasteful with large sums.
Good wine needs no bush. | Quality needs no advertising; ivy once marked a tavern.

Slow and steady wins the race. | Patient effort beats bursts of speed.
Necessity is the mother of invention. | Real need makes people come up with new ideas.
Familiarity breeds contempt. | Knowing somebody too well can wear away respect.
Practise what you preach. | Behave as you tell others to.
Life begins at forty. | The best years can come in middle age.
Nothing is certain but death and taxes. | Very little in life can be relied on.
In the country of the blind, the one-eyed man is king. | A little ability stands out where others have none.

Great minds think alike. | Said with a smile when two people have the same idea.
Once bitten, twice shy. | A bad experience makes you wary.
Waste not, want not. | Use things carefully and you will never run short.
When the going gets tough, the tough get going. | Hard times bring out the best in strong people.
Red sky at night, shepherd's delight. | A glowing sunset promises a fine day.
One man's meat is another man's poison. | What suits one person is hateful to the next.
A bad penny always turns up. | An unwelcome person keeps coming back.

Where there's a will, there's a way. | Anybody determined enough will find the means.
It's the thought that counts. | The kindness behind a gift matters more than its price.
If the shoe fits, wear it. | Accept a criticism that applies to you.
The bigger they are, the harder they fall. | The mighty have the most to lose.
Desperate times call for desperate measures. | A crisis can justify drastic action.
Marry in haste, repent at leisure. | A rushed wedding leaves years for regret.
Rain before seven, fine before eleven. | A wet dawn often clears by late morning.

Don't count your chickens before they hatch. | Avoid relying on a success that has yet to happen.
Nothing ventured, nothing gained. | You must take a risk to win a reward.
A journey of a thousand miles begins with a single step. | Even the biggest project has a small start.
All roads lead to Rome. | Different methods can reach the same result.
The way to a man's heart is through his stomach. | Good cooking wins affection.
Into each life some rain must fall. | Everyone meets with some sorrow.
You might as well be hanged for a sheep as a lamb. | If the penalty is the same, go for the larger prize.

All that glitters is not gold. | What looks precious may be worthless.
Easy come, easy go. | What is gained without effort is lost without much regret.
One good turn deserves another. | Kindness should be repaid.
Crime doesn't pay. | Wrongdoing costs more in the end than it brings in.
The best of friends must part. | Even the closest company ends some time.
A rising tide lifts all boats. | General prosperity benefits everyone.
A creaking gate hangs longest. | The frail often outlive the strong.

Every cloud has a silver lining. | There is some good in any misfortune.
The pen is mightier than the sword. | Writing changes more than fighting does.
One man's trash is another man's treasure. | What you throw away, somebody else may prize.
Accidents will happen. | Some mishaps cannot be prevented.
Give them an inch and they'll take a mile. | A small concession invites large demands.
Discretion is the better part of valour. | It is wiser to avoid a danger than to court it.
Uneasy lies the head that wears a crown. | Power brings constant worry.

Many hands make light work. | A job is easy when lots of people help.
People who live in glass houses shouldn't throw stones. | Avoid finding faults in others that you have yourself.
Prevention is better than cure. | Stopping a problem early beats fixing it afterwards.
If it ain't broke, don't fix it. | Leave alone what already works.
What you don't know can't hurt you. | A fact that stays hidden causes no distress.
Possession is nine points of the law. | Whoever holds a thing has the strongest claim.
Art is long and life is short. | There is more to master than there are years to do it.

Don't put all your eggs in one basket. | Avoid risking everything on a single plan.
When one door closes, another opens. | A lost chance is often followed by a new one.
To err is human; to forgive, divine. | We all make mistakes, so it is noble to pardon them.
Many a true word is spoken in jest. | Jokes often contain something real.
Don't throw the baby out with the bathwater. | In getting rid of the bad, keep the good.
Faint heart never won fair lady. | The timid do not succeed in courtship.
The race is not always to the swift. | The favourite can still lose.
`;
