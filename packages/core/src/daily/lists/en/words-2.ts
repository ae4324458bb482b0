// Weeks 16 to 30, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
window | Glazed opening | Old Norse for wind eye.
corridor | Passage between rooms | From the Latin for running.
dilemma | Choice with horns | Greek for two premises.
watch | Look at the time? | A verb, and a timepiece.
camera | It shoots and harms no one | Latin for a room.
miner | One who works in a vein | A vein of ore.
bedlam | Uproar that began as a hospital | From London's Bethlehem hospital.

restaurant | Place to dine out | First the name of a restoring broth.
chimney | Sweep's workplace | It draws because hot air rises.
alibi | Suspect's story | Latin for elsewhere.
archer | One who takes a bow | The kind that shoots arrows.
menu | Course list | The courses of a meal.
toupee | Top secret? | A secret on top of the head.
nemesis | Rival you can't escape | The Greek goddess of retribution.

grammar | Rules of a language | Glamour began as a Scots form of it.
comedy | Play for laughs | Dante's is so called for ending well.
gazette | Official journal | Probably named after a Venetian coin.
toast | Raised glass at breakfast? | Spiced bread once flavoured wine.
saddle | Seat on a bay | A bay is a horse.
amnesia | Something you can't remember having | Amnesty has the same root.
isthmus | Neck between two bodies | Bodies of land.

electricity | Power from a socket | From the Greek for amber.
mosaic | Picture in tiny tiles | Each piece is a tessera.
antidote | Answer to a poison | Greek for given against.
applause | A big hand | A hand is a round of clapping.
snore | Sound asleep? | A sound made while asleep.
abdication | Throne away? | A pun on thrown away.
gargoyle | Gutter-mouth on a church | A relative of gargle.

telephone | Bell's invention | Greek for far voice.
tornado | Twister that took Dorothy | From the Spanish for thunderstorm.
labyrinth | Minotaur's home | Also the inner ear.
marble | Stone you might lose, with others | To lose them is to go mad.
quilt | Bed spread in pieces | When it is patchwork.
sauna | Sweat shop? | The word and the hot room are both Finnish.
syntax | Order of words that sounds like a levy on vice | It sounds like sin tax.

village | Small rural community | From the Latin for a country house.
sculpture | Rodin's art | From the Latin for carving.
shampoo | Lather for locks | From the Hindi for pressing.
suit | Clubs, or office wear | Both are matching sets.
acupuncture | A jab well done? | A treatment with needles.
convict | One serving a sentence | Stress the end, and it is a verb.
palindrome | Level, for one | It reads the same both ways.

tourist | Sightseer | The word is over two centuries old.
whisper | Speak under your breath | The vocal cords do not vibrate.
hygiene | Clean habits | After the Greek goddess of health.
castle | Keep's surroundings | The keep is its main tower.
goalkeeper | One who saves for a living | What is saved is shots, not money.
stowaway | Free traveller | One who hides aboard.
obelisk | Cleopatra's Needle, say | Greek for a little spit.

umbrella | Portable shelter from rain | Literally, a little shade.
witness | One who takes the stand | It first meant knowledge.
honeymoon | First trip as a married pair | It once hinted that love would wane.
scales | Practice for a pianist or a fish? | Runs of notes, and fish skin.
champagne | Pop star? | It is famous for its cork.
heir | One with great expectations | He expects to inherit.
enigma | Riddle cracked at Bletchley | The German cipher machine.

fountain | Ornamental water jet | A baptismal font shares its root.
peninsula | Italy or Florida | Latin for almost an island.
walrus | Tusked swimmer | It finds clams with its whiskers.
elbow | Joint with its own grease | Its grease is hard work.
bribe | Palm grease | To grease a palm is to pay it.
coffin | Final box | It once meant a pie crust too.
lynx | Cat that sounds like a golf course | It sounds like links.

salary | Yearly pay | Related to the Latin for salt.
manuscript | Author's draft | Latin for written by hand.
denim | Stuff of jeans | From de Nîmes.
battery | Cells, or a row of guns | Franklin borrowed the gunners' word.
icicle | Hanger in the cold | It grows drip by drip.
syringe | Shot glass? | It gives a shot.
quiver | Shake an arrow case | To quiver is to shake, and a quiver holds arrows.

garage | Shelter for a car | From the French for sheltering.
lantern | Lamp with a handle | Its panes were once of horn.
pirate | Jolly Roger's flier | From the Greek for attempting.
hostage | Guest who can't leave | Once held as a pledge for a treaty.
halo | Saint's ring | Ice crystals put one round the moon.
croupier | Wheeler-dealer? | One spins the wheel and deals.
coccyx | End of the column | Greek for cuckoo, after its beak.

museum | Home of exhibits | Once a shrine of the Muses.
embassy | Diplomat's base | Its head is an ambassador.
muscle | Biceps, for one | Latin for little mouse.
barber | One who takes a little off the top | From the Latin for beard.
kite | High flier with strings attached | Named after the bird.
anvil | It takes a beating at work | Also a bone in the ear.
quartz | Rock that keeps time | It vibrates in a watch.

pension | Retirement income | From the Latin for payment.
reservoir | Lake behind a dam | French for a store.
accent | It shows where a speaker is from | From the Latin for song added to speech.
safari | Game-watching trip | Swahili for journey.
altar | Where singles go to double up | The place for weddings.
wreath | Ring on the door | A ring of leaves.
lexicon | Word hoard | From the Greek for word.

mortgage | Home loan | Old French for dead pledge.
apology | Words of regret | It first meant a defence.
bamboo | Panda's staple | It is a grass.
eavesdrop | Listen in | From standing where the roof drips.
arrow | It leaves with a bow | Shot by an archer.
accountant | Figure head? | A person in charge of figures.
embargo | Trade stopper | Backwards, it reads o grab me.

passenger | Traveller who isn't driving | It gained an n, as messenger did.
bungalow | Home without stairs | A house in the Bengal style.
mascot | Team's lucky figure | From the Provençal for a charm.
glossary | Terms at the back | It collects a book's hard words.
lawyer | Suit specialist | These suits are brought in court, not worn.
actor | Part-time worker? | One whose time goes on parts.
phoenix | Bird that's fired and rehired? | It rises from its ashes.
`;
