// Weeks 76 to 90, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
dictionary | Book of definitions | Johnson's took some nine years.
avalanche | Alpine snowslide | The word comes from the Alps too.
scaffold | Builder's climbing frame | Once a stage for executions.
abacus | Counter with beads | You can count on it.
elevator | It has its ups and downs | Otis showed its safety brake in the 1850s.
ghost | Late visitor | Late, as in dead.
hyphen | Mother-in-law has two | The short joining mark.

rainbow | Arc of colours | The sun is always behind you.
etiquette | Code of manners | French for a label.
deadline | Journalist's limit | Once a line that prisoners might not cross.
quarry | Prey in a stone pit | A hunter chases one, and stone is cut from another.
towel | It gets wetter as it dries | It dries you, and so gets wet: a very old riddle.
autograph | Star sign? | It is what a star signs for a fan.
vacuum | Nothing to clean with? | Empty space, and a cleaner.

dessert | Sweet course | From the French for clearing the table.
ambition | Drive to succeed | In Rome, going round for votes.
parasol | Sunshade | Literally, against the sun.
cactus | Prickly customer | Its spines are leaves.
choir | Group with good chords? | They sing in harmony.
beard | Growth that may face cuts | Cuts on the face.
cygnet | Young swimmer that sounds like a ring | It sounds like signet.

marathon | Race of 26 miles | Named after a Greek battlefield.
monastery | Home with an abbot | From the Greek for living alone.
nutmeg | Spice grated on custard | Mace comes from the same fruit.
butler | Usual suspect in a country house | He first looked after the bottles.
recipe | Dish's script | Latin for take.
hangover | Wrath of grapes? | Steinbeck's title, reversed.
alchemy | Gold-digger's science? | It sought to turn lead to gold.

diamond | Hardest gem | It is carbon, like pencil lead.
detective | Poirot, for one | Literally, one who uncovers.
fable | Aesop's speciality | From the Latin for speaking.
address | Speech, or where to send it | Two meanings of one word.
comb | It has teeth for partings | Partings in hair.
genealogy | Relative study | The study of relatives.
alcove | Recess with no playtime | From the Arabic for vault.

weather | Subject of a forecast | Nearly all is in the air's lowest layer.
anchor | It holds a ship still | Also a news presenter.
dynasty | Ming or Tudor | From the Greek for power.
ballet | Art that keeps you on your toes | Dancers go on pointe.
locksmith | Key worker | One who cuts keys.
vampire | Count who needs a bite | The count in question is Dracula.
jargon | Shop talk | It once meant birds' twittering.

university | Oxford or Harvard | Bologna's dates itself to 1088.
heritage | What the past hands down | A relative of heir.
anthem | Song that brings a nation to its feet | Spain's has no official words.
novel | New kind of book | An adjective and a noun.
escalator | Moving flight | A flight of stairs.
submarine | Craft that's meant to sink | Crews call it a boat.
axiom | It goes without proving | From the Greek for worthy.

generous | Ready to give | It first meant of noble birth.
hammock | Bed slung between trees | A Caribbean word.
archive | Where records retire | From the Greek for a public office.
crown | Head of state's headgear | Dentists fit them too.
hourglass | Timer with a waist | Sand runs through the narrow part.
dough | It rises before the baker's customers | Yeast raises it.
sphinx | Poser with paws | It posed a riddle.

mirror | Looking glass | A relative of admire.
signature | Name on the dotted line | Music has them for key and time.
atlas | The world between covers | Mercator gave it the name.
accordion | Instrument that gets a squeeze | Hence squeezebox.
soap | Kind of opera, or bar | Its makers sponsored radio serials.
eyelid | Pupil's cover | The pupil of the eye.
bazaar | Market that sounds odd | It sounds like bizarre.

curtain | Window drape | Also the wall between a castle's towers.
referee | Official with a whistle | Disputes were referred to him.
riddle | Sphinx's challenge | Also a coarse sieve.
yarn | Something spun, either way | Wool, or a tale.
ballast | Steadying influence at sea | Weight carried low in a hull.
taxidermy | Stuff of a career? | The craft of stuffing animals.
blurb | Jacket's boast | It is the praise on a book's jacket.

scientist | Physicist or chemist | The word dates from the 1830s.
lavender | Purple crop of Provence | It belongs to the mint family.
pilot | Trial episode, or flier | Ships had them first.
volume | Loudness of a book | Latin for a scroll.
cradle | Rock venue? | A baby is rocked in it.
archaeology | A career in ruins | The ruins are the workplace.
pseudonym | Eliot, for Evans | Mary Ann Evans wrote as George Eliot.

wardrobe | Cupboard for clothes | Literally, it guards robes.
tailor | Maker of suits | From the French for cutting.
amber | Middle traffic light | Also fossil resin.
index | Finger at the back of a book | The finger and the list both point things out.
giraffe | High-level browser | It browses on treetops.
navel | Central scar | An orange is named for it.
catalyst | Agent of change that never changes | It is not used up.

chocolate | Sweet made from cocoa | It was drunk long before it was eaten.
cinnamon | Spice sold in sticks | It is the inner bark of a tree.
whisky | Highland spirit | Gaelic for water of life.
fortune | It's told, or made | A future, or great wealth.
scissors | Cutting pair | In the hand game, they beat paper and lose to rock.
rudder | Stern guide | It steers from the stern.
fresco | Wall work done in a hurry | It is painted on wet plaster.

sandwich | Two slices and a filling | Named after an earl.
microscope | Lab magnifier | Hooke named the cell with one.
karaoke | Singing to a screen | Japanese for empty orchestra.
shadow | Follower on sunny days | As a verb, to tail.
hinge | Swinging joint | A door swings on it.
harpoon | Point made to a whale | Queequeg's weapon.
gambit | Opening sacrifice | From the Italian for tripping.

dentist | Tooth doctor | The dandelion shares the root: lion's tooth.
spinach | Popeye's greens | The plant came from Persia.
curfew | Order to be home by dark | French for cover the fire.
squash | Game for a gourd? | The vegetable's name is Narragansett.
haircut | Shear necessity? | A pun on sheer.
crater | Lasting impression | Greek for a mixing bowl.
albatross | Burden that is three under par | From Coleridge, and from golf.
`;
