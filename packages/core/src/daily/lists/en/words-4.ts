// Weeks 46 to 60, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
journey | Long trip | Once a single day's travel.
pyramid | Pharaoh's tomb | Sudan has more than Egypt.
bankrupt | Officially broke | From the Italian for broken bench.
capital | Paris, or its first letter | A chief city, and upper case.
inheritance | Will power? | It comes through a will.
teetotal | Without spirit? | Or wine, or beer.
limbo | Dance for those kept waiting? | It is a dance under a bar, and a state of waiting.

antique | Valuable old piece of furniture | Dealers usually ask for a hundred years.
ballot | Secret vote | Once cast with a little ball.
iceberg | Titanic's undoing | About nine tenths lies under water.
crane | Bird on a building site | The machine is named for the bird's neck.
tongue | Shoe part that can wag | Also a language.
gutter | Where a bad bowler ends up | The channel beside the lane.
bigwig | Top person, under a lot of hair | The great once wore the largest.

picnic | Meal on a rug | Borrowed from French pique-nique.
rival | Competitor | Once someone sharing your stream.
estuary | Where river meets tide | From the Latin for tide.
ruler | King of the pencil case | A monarch, and a straight edge.
chauffeur | Driving force? | French for a stoker.
dungeon | Keep down? | A prison below a castle's keep.
belfry | Bats' proverbial address | The word was first unrelated to bells.

orchard | Field of fruit trees | Its ending is the word yard.
appetite | Wish to eat | From the Latin for seeking.
nectar | Drink for bees and gods | It went with ambrosia.
mummy | Wrapped-up relative? | A parent, and an embalmed body.
corkscrew | Opener with a twist | Early ones were modelled on a gun tool.
cemetery | Place of many plots | Greek for a dormitory.
inertia | Resistance movement? | Resistance to a change of motion.

autumn | Season of falling leaves | Its older English name was harvest.
fiction | Novels and stories | From the Latin for shaping.
villain | One to hiss at | Once just a farm worker.
cabinet | Ministers, or a cupboard | Both began as a small room.
lightning | Flash strike | It is hotter than the sun's surface.
pedal | Foot note? | On an organ, it plays one.
gauntlet | It's thrown down, or run | You throw down the glove, and run between two armed rows.

ceremony | Formal ritual | From the Latin for sacred rite.
velvet | Fabric with a soft pile | Also the skin on new antlers.
coral | Reef builder | It is an animal.
onion | Tear-jerker in the kitchen | Cutting frees a sulphur compound.
alarm | Rude awakening | From the Italian for to arms.
poacher | Game thief, or egg pan | Two senses of poach.
dowry | Marriage portion | A relative of endow.

breakfast | First meal of the day | It ends the night's fast.
porridge | Hot oats | An altered form of pottage.
comet | Halley's visitor | Greek for long-haired.
lobby | Press for change in a foyer | Petitioners waited there.
helmet | Hard top | It is a hard cover for the top of you.
spine | Book's back | It bears the title.
kiln | Firing place | Pots are fired here, not people.

courage | What the Cowardly Lion lacked | From the Latin for heart.
pioneer | Early settler | Once a foot soldier who dug roads.
tulip | Dutch bloom | Named for looking like a turban.
sage | Wise herb | A sage is wise, and sage goes in the stuffing.
pyjamas | Retirement wear | For retiring to bed.
hypnotist | Entrancing performer | One who puts you in a trance.
rhubarb | Extras' chatter, in a crumble | Actors mutter it for crowd noise.

audience | People watching a play | By origin, they are there to listen.
oxygen | Gas we need to breathe | About a fifth of the air.
legend | Old tale, or a map's key | Latin for things to be read.
palm | Tree in hand | The leaf looks like spread fingers.
zipper | Fly catcher? | It closes a trouser fly.
leash | Setter's restraint | The setter is a dog.
fjord | Norse sound? | A sound is an inlet.

envelope | Cover for a letter | From the French for wrapping up.
bargain | Good buy | As a verb, to haggle.
quarantine | Spell of isolation | From the Venetian for forty days.
season | Add salt in spring? | A verb, and a time of year.
divorce | Union breakdown | The union is a marriage.
librarian | Volume controller | The volumes are books.
awning | Shady front | It shades a shop window.

disaster | Earthquake or flood, say | Literally, an ill star.
apprentice | Learner of a trade | The term was often seven years.
jubilee | Royal anniversary | From the Hebrew for a ram's horn.
fiddle | Cheat with strings attached | A swindle, and a violin.
bulb | Bright idea for a flower bed | A lamp, and a plant's store.
barrel | Stock and lock's companion | Three parts of a gun.
conclave | Cardinal gathering | Latin for a locked room.

bachelor | Unmarried man | It once meant a young knight.
nostalgia | Longing for the past | Coined in 1688 for homesickness.
ferry | Boat that shuttles | Related to fare, to travel.
canvas | Material for sails and oils | From the Latin for hemp.
drought | Spell that makes water vanish? | A relative of dry.
treadmill | Where runners get nowhere | Once a prison punishment.
euphemism | Passing, for dying | Greek for speaking well.

neighbour | Person next door | Literally, a near dweller.
colleague | Fellow worker | A relative of college.
robot | Mechanical worker | From a Czech play of 1920.
bishop | Diagonal mover | In French chess he is the fool.
postman | Man of letters | His letters are the ones that he delivers.
kennel | Boxer's quarters | The boxer is a dog.
effigy | Guy on a bonfire | From the Latin for shaping.

wedding | Marriage service | From the Old English for a pledge.
gravity | What felled Newton's apple | On the Moon it is a sixth as strong.
magnet | Fridge decoration | Halve one, and each half has two poles.
chestnut | Old joke, roasted | A stale story, and a winter snack.
moustache | Lip cover | It came from Greek, by way of Italian.
apostrophe | Mark of possession | As in the cat's whiskers.
anecdote | Short account, with interest | Greek for unpublished.

silence | Absence of sound | John Cage wrote 4 minutes 33 seconds of it.
pharmacy | Chemist's shop | From the Greek for drug.
echo | Reply from a canyon | The nymph who loved Narcissus.
gamble | Take a flutter | Related to game.
blackboard | Chalk's stage | Many are green.
headline | Top story's top storey | It sits above the article.
waltz | Three-step programme? | A dance in triple time.
`;
