// Weeks 46 to 53, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
orchestre | Ensemble de musiciens | En Grèce, l'espace où dansait le chœur.
passeport | Document pour voyager | Il laissait d'abord passer les marchandises.
parachute | Toile qui freine la descente | Garnerin l'essaya à Paris en 1797.
sirène | Elle charme ou elle alerte | Ulysse se fit attacher pour l'entendre.
gomme | Elle passe sur les fautes | Elle passe dessus pour les effacer.
pâtissier | Il fait ses choux gras | Ses choux sont garnis de crème.
zéro | Rond qui ne vaut rien | Même origine arabe que chiffre.

désert | Le Sahara, par exemple | En latin, un lieu abandonné.
hérisson | Petit mammifère à piquants | C'est aussi la brosse du ramoneur.
coulisses | L'envers du décor | Les décors y glissaient sur des rainures.
règle | Elle trace ou elle s'impose | L'exception la confirme.
huître | Elle cache parfois une perle | Elle enrobe un intrus de nacre.
boxeur | Il prend des gants pour frapper | Prendre des gants, c'est d'ordinaire ménager quelqu'un.
rhume | Il se prend sans qu'on le veuille | En grec, un écoulement.

tomate | Fruit rouge du ketchup | Le mot vient de la langue des Aztèques.
dictionnaire | Recueil de définitions | Celui de l'Académie date de 1694.
pseudonyme | Molière ou Voltaire | Ils s'appelaient Poquelin et Arouet.
fraise | Fruit redouté chez le dentiste | C'est aussi le nom de sa roulette.
savon | On en passe un pour gronder | Celui de Marseille est un cube.
libraire | Marchand de volumes | Ce sont des livres.
métronome | Il bat sans faire de mal | Il bat la mesure.

parapluie | Abri pliant pour l'averse | Formé sur le modèle de parasol.
cigogne | Échassier d'Alsace | Elle claquette au lieu de chanter.
funambule | Artiste sur un fil | En latin, qui marche sur une corde.
baguette | Pour le chef, la fée ou le boulanger | Elle dirige, enchante ou se mange.
kangourou | Il a son petit dans la poche | C'est un marsupial.
loterie | Affaire de gros lots | Le hasard y désigne le gagnant.
équinoxe | Match nul entre le jour et la nuit | En latin, nuit égale.

guitare | Instrument à six cordes | Cousine, par le nom, de la cithare.
falaise | Paroi d'Étretat | Un mot venu de Normandie.
ambassade | Résidence d'une Excellence | Excellence est le titre de son chef.
pêche | Fruit ou loisir au bord de l'eau | Le fruit doit son nom à la Perse.
escargot | Il ne sort jamais sans sa maison | Il porte sa coquille.
météo | Elle fait la pluie et le beau temps | Du moins, elle les annonce.
épitaphe | Mot de la fin | En grec, sur le tombeau.

dentiste | Il soigne les caries | Sa fraise n'a rien d'un fruit.
menuisier | Artisan du bois | Il faisait les menus ouvrages.
marée | Va-et-vient de l'océan | La Lune en est la cause principale.
feuille | De chêne ou d'impôts | De chou, c'est un mauvais journal.
rideau | Il tombe à la fin de la pièce | La pièce est celle que l'on joue au théâtre.
architecte | Il tire des plans, pas sur la comète | En grec, le maître charpentier.
whisky | Écossais souvent sur la glace | Du gaélique pour eau-de-vie.

volcan | L'Etna, par exemple | De Vulcain, dieu du feu.
moutarde | Condiment de Dijon | On la préparait au moût de raisin.
ancre | On la lève pour partir | Elle est le symbole de l'espérance.
racine | Carrée ou souterraine | Et un grand tragédien.
arbitre | Il siffle en travaillant | Sur le terrain de sport.
fleuriste | Il vend ses pensées | Et ses soucis : ce sont des fleurs.
hiver | Il commence et finit l'année | De décembre à mars, dans le Nord.

abeille | Insecte qui fait du miel | Son nom vient du provençal.
lavande | Fleur mauve de Provence | On en parfume le linge.
phare | Tour qui guide les marins | De Pharos, île d'Alexandrie.
manche | Bras de mer ou de veste | Elle sépare la France de l'Angleterre.
chaussette | Elle perd souvent sa moitié au lavage | Elle va par paire.
électricien | Il est toujours au courant | Celui qui passe dans les fils.
alphabet | Suite de lettres sans facteur | D'alpha et bêta.
`;
