// Weeks 61 to 75, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
volcano | Etna or Vesuvius | Named after the Roman god of fire.
interview | Job seeker's ordeal | Literally, seeing each other.
pedigree | Dog's family tree | From the French for crane's foot.
fringe | Edinburgh hairstyle? | The city's festival shares the name.
puppet | Performer with strings attached | A relative of poppet.
geology | Rock school subject | Its rock is stone, not music.
crypt | Low church? | A vault beneath one.

laundry | Clothes for washing | From the Latin lavare, to wash.
insomnia | Sleeplessness | Somnus was the Roman god of sleep.
siesta | Spanish nap | From the Latin for sixth hour.
balance | What's in the bank, or on the beam | From the Latin for two pans.
thimble | Digital protection | For a digit that sews.
smuggler | One who neglects his duty | The duty is the kind paid at customs.
jinx | Spell of bad luck | Perhaps from a bird used in charms.

fortnight | Two weeks | A shortening of fourteen nights.
tenant | Rent payer | French for holding.
mentor | Wise guide | He advised the son of Odysseus.
anagram | Silent, for listen | The same letters, rearranged.
wrinkle | Age line | Also a handy tip.
fireworks | Rockets with no crew | Copper makes the blue ones.
placebo | Dummy run at the chemist's | Latin for I shall please.

theatre | Playhouse | Greek for a place of seeing.
optimist | One whose glass is half full | From the Latin for best.
beacon | Hilltop warning | A chain of them announced the Armada.
caravan | Mobile home, or camel train | The Persian karwan was a company of travellers.
editor | One who has the last word on words | From the Latin for putting out.
referendum | Country's yes-or-no question | Latin for a thing to be referred.
bellows | Roars by the fire | A verb, and an air pump.

companion | Friend on a journey | Literally, one who shares your bread.
fossil | Life preserved in rock | Latin for dug up.
boycott | Refuse to buy, in protest | After a land agent shunned in 1880.
mole | Underground agent | A burrower, and a spy.
burglar | One who takes things badly? | He takes them unlawfully.
artery | Way out of the heart | Veins are the way back.
elixir | Solution to ageing? | This solution is a liquid, said to keep you young.

language | French or Swahili | About 7,000 are spoken.
jealousy | The green-eyed monster | The phrase is Iago's.
sapphire | Blue gem | The same mineral as ruby.
swallow | Gulp down a bird | You swallow a drink, and one swallow makes no summer.
dandruff | Flakes on the shoulder | They fall from the scalp.
yawn | Open display of boredom | It is catching.
thesaurus | Where to find another word for it | Greek for treasury.

calendar | Chart of days and months | The kalends began each Roman month.
diploma | Graduate's certificate | Greek for a folded paper.
granite | Aberdeen's stone | Named for its grains.
column | Nelson's, or a journalist's | A pillar, and a regular article.
midwife | Delivery specialist | Mid is an old word for with.
ventriloquist | One who talks to a dummy | Latin for belly speaker.
sabotage | Spanner in the works | From the French for clog.

architect | Designer of buildings | Greek for chief builder.
veteran | Old hand | From the Latin for old.
almond | Marzipan's main ingredient | A close relative of the peach.
parrot | Repeat performer | As a verb, to echo.
anaesthetic | Knockout in the theatre | It knocks you out in the operating theatre.
roulette | Revolutionary game | The wheel revolves.
quorum | Just enough members | Latin for of whom.

secret | Something kept hidden | From the Latin for set apart.
alphabet | A to Z | Named after two Greek letters.
pollen | Hay fever's cause | Latin for fine flour.
patient | Uncomplaining ward resident | Both from the Latin for suffering.
carpet | Pile on the floor | Pile is its raised surface.
fingerprint | Digital evidence | Left by a digit.
paradox | This clue is false | If true, it is not.

medicine | What a doctor prescribes | From the Latin for healing.
galaxy | The Milky Way, say | From the Greek for milk.
thermometer | Fever checker | Celsius first put boiling at zero.
fencing | Sport with a point | A shortening of defence.
angler | One who drops a line | This line has a hook on the end.
iron | Pressing need | It is what you need for pressing clothes.
odyssey | Homer's run? | A ten-year voyage home.

stranger | Person you have never met | It first meant a foreigner.
pilgrim | Traveller to a shrine | Peregrine is the same word.
pantry | Food cupboard | From the French for bread.
needle | Haystack's secret | As a verb, to annoy.
stamp | Corner traveller | It rides on an envelope.
braille | Touching words | They are read by finger.
jackdaw | Small crow with a pale eye | It likes to nest in chimneys.

election | National vote | From the Latin for picking out.
rehearsal | Practice before a show | Literally, harrowing again.
cartoon | Tom and Jerry, say | First a painter's full-size sketch.
poker | Game by the fireside? | Cards, and an iron rod.
freckle | Sun spot? | One on the skin.
dice | They're cast, but never act | Opposite faces add up to seven.
solstice | Longest day's occasion | Latin for the sun standing still.

cinema | Place to see a film | From the Greek for movement.
wisdom | Solomon's gift | Its teeth come last.
zodiac | Twelve signs | Greek for a circle of little animals.
hamper | Hinder a picnic basket | To hamper is to hinder, and a hamper holds the picnic.
wallet | Note holder | Its notes are the kind that you spend.
bruise | Bump's colourful review | It changes hue as blood breaks down.
nadir | All-time low | Arabic for opposite.

festival | Glastonbury, for one | A close relative of feast.
parachute | Skydiver's lifesaver | Literally, against a fall.
flannel | Face cloth | Also evasive talk.
staple | Basic paper fastener | A main food, and a wire clip.
astrology | Sign language? | The signs of the zodiac.
lasso | Stock catcher | The stock that it catches is livestock.
silhouette | Dark profile | After a French finance minister.

vegetable | Carrot or cabbage | From the Latin for enlivening.
dinosaur | Jurassic giant | Richard Owen coined the name.
cardigan | Woolly with buttons | Named after an earl of the Crimean War.
monopoly | Game with no competition? | Greek for sole selling.
jury | Trying dozen | They try a case.
biography | Life's work? | A work about a life.
almanac | Year book | It lists tides, moons and dates.
`;
