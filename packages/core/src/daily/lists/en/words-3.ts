// Weeks 31 to 45, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
plumber | Fixer of pipes | From the Latin for lead.
tragedy | Hamlet or Macbeth | Greek, it seems, for goat song.
harmony | Notes in agreement | From the Greek for a joint.
charcoal | Fuel for drawing | Artists use burnt willow.
sundial | Timer that stops at night | Its pointer is a gnomon.
epitaph | Last words, set in stone | Greek for on a tomb.
epilogue | Closing speech | Prospero speaks one.

tradition | Long-held custom | Literally, a handing over.
gossip | Idle talk about others | It once meant a godparent.
yacht | Regatta entrant | From the Dutch for hunting.
attic | Room at the top | Named after a style from Athens.
parking | It may be parallel, or on a meter | The fee is what the meter counts.
cobweb | Home spun | Cob is an old word for spider.
cadenza | Soloist's showing-off time | It was once improvised.

ancestor | Forebear | From the Latin for one who goes before.
century | Batter's hundred | Also a unit of the Roman army.
gondola | Venetian taxi | It is built lopsided, for one oar.
diary | Book with many dates | From the Latin for day.
knot | Speed at which to tie? | A nautical mile an hour.
overture | Opening offer at the opera | A proposal, and a prelude.
haiku | Seventeen-beat snapshot | Five, seven and five.

soldier | Member of an army | Named after a Roman coin.
vaccine | Protective jab | From the Latin for cow.
ivory | Tusk material | It is mostly dentine.
trunk | Elephant's luggage? | A nose, and a chest.
crossword | Down-and-across pastime | The first ran in New York in 1913.
aisle | Bridal path | A pun on bridle path.
armistice | Arms rest? | Latin for a halt of weapons.

cathedral | Bishop's church | Named after the bishop's chair.
memory | Power of recall | Her Greek goddess bore the Muses.
mirage | Water that isn't there | Hot air bends light from the sky.
boomerang | It makes a comeback | Many hunting ones flew straight.
lottery | Drawing that may be worth millions | A drawing of numbers.
mutiny | Rising at sea | The Bounty's was in 1789.
scapegoat | Blame carrier | Tyndale coined it in 1530.

interest | What savings earn | Latin for it matters.
budget | Spending plan | It once meant a leather pouch.
nomad | One with no fixed address | From the Greek for pasturing.
cobbler | Shoe mender's pudding? | Also a baked fruit dish.
backbone | Column of support | The spinal column.
dermatologist | Maker of rash decisions | A skin doctor makes decisions about rashes.
panacea | Cure for what ails you, whatever it is | A Greek goddess of healing.

harbour | Safe place for ships | It once meant any lodging.
telescope | Stargazer's tube | Galileo saw Jupiter's moons with one.
stethoscope | Doctor's listening aid | The first was rolled paper.
cricket | Chirper's game? | An insect and a sport.
shepherd | One with a crook for a colleague | The crook is a staff.
bonnet | Engine's hat | Americans say hood.
zephyr | Light air from the west | The Greek west wind.

treasure | Pirate's hoard | The same word as thesaurus.
oasis | Green spot in a desert | The word came from Egypt, through Greek.
nickname | Familiar handle | Once an eke-name, an extra one.
stable | Steady home for a horse | Both from the Latin for standing.
aquarium | Tank with no gun | The kind for fish.
bigamy | One rite too many | Two marriages at once.
larynx | Box for speakers | The voice box.

balcony | Upstairs platform with a railing | Shakespeare gave Juliet only a window.
tapestry | Woven wall hanging | The Bayeux one is really embroidery.
kiosk | Small sales booth | From the Turkish for pavilion.
turkey | Festive flop | A bird, and a failed show.
radiator | Warm presence under the window | It heats mostly by convection.
nostril | Scent's way in | Literally, a nose hole.
maverick | Unbranded sort | After a Texan who left calves unmarked.

perfume | Bottled scent | Literally, through smoke.
verdict | Jury's decision | Literally, a true saying.
tadpole | Frog-to-be | Literally, toad head.
margin | Edge of a page, or of victory | Fermat found his too narrow.
hiccup | Minor setback for a diaphragm | The word imitates the sound.
clown | Fool-time employee? | A pun on full-time.
juggernaut | Unstoppable lorry | From Jagannath's great chariot.

carpenter | Worker in wood | In Latin, a maker of carriages.
engineer | Brunel, for one | A relative of ingenious.
geyser | Old Faithful, for one | Named after a spring in Iceland.
jigsaw | Picture in pieces | Named after the tool that cut it.
banister | Flight attendant? | It runs beside a flight of stairs.
casino | Place for better people? | A pun on bettor.
oxymoron | Deafening silence, say | Greek for sharp and dull.

candle | Wax light | It is the vapour that burns.
mushroom | Edible fungus | Closer kin to animals than to plants.
easel | Painter's stand | From the Dutch for donkey.
pocket | Snooker target | A table has six.
password | Entry requirement | Sentries asked for it first.
bait | Food on line | The line is a fishing line, not the internet.
plinth | Bust's support | The bust is a sculpture.

barrister | Lawyer in a wig | Named after a rail in the Inns of Court.
conscience | Inner moral voice | Literally, knowing with.
amateur | No professional | French for a lover.
marrow | Vegetable in a bone | Two meanings of one word.
photograph | Still life? | A still, taken from life.
comma | Short break in a sentence | Not parole, but punctuation.
gazebo | Garden lookout | Perhaps mock Latin for I shall gaze.

furniture | Tables, chairs and so on | The French call it movables.
walnut | Wrinkled kernel in a Waldorf salad | Old English for foreign nut.
zenith | Highest point, straight overhead | Its opposite is the nadir.
gallery | Hanging place | What hangs there is pictures.
baker | One who kneads the dough | It sounds like needs the money.
funeral | Late show? | For someone who is late.
pendant | Hanger-on at the neck | French for hanging.

parliament | Commons and Lords | From the French for speaking.
carnival | Rio's big party | It comes just before Lent.
utopia | Perfect society | Thomas More's Greek for no place.
pitch | Tar for a playing field? | Pitch is tar, and a pitch is where you play.
blister | Heel's complaint | New shoes raise one.
jeweller | Ring master? | A maker of rings.
heirloom | Hand-me-down of value | Loom once meant a tool.
`;
