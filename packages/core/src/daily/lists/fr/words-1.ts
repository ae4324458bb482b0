// Weeks 1 to 15, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
chocolat | Douceur à base de cacao | Le mot vient du Mexique.
enveloppe | Elle reçoit le timbre | C'est aussi un budget.
nostalgie | Regret du bon vieux temps | En grec, le mal du retour.
bouquet | Fleurs ou final | Il clôt le feu d'artifice.
perroquet | Spécialiste de la répétition | Il imite la voix humaine.
archéologue | Sa carrière est en ruines | Les ruines sont son lieu de travail.
hypoténuse | Elle fait face à un droit | L'angle droit du triangle.

planète | Mars ou Vénus | En grec, un astre errant.
vendange | Récolte du raisin | Elle a donné son nom à vendémiaire.
insomnie | Cause de nuit blanche | En latin, l'absence de sommeil.
cheville | Dans le mur ou près du pied | En latin, une petite clé.
igloo | Maison qui craint le dégel | En inuktitut, une maison.
apiculteur | Il a des milliers d'ouvrières | Ce sont ses abeilles.
kiwi | Oiseau ou fruit, il ne vole pas | L'emblème de la Nouvelle-Zélande.

cheminée | Conduit de fumée sur le toit | Le ramoneur l'entretient.
moisson | Récolte du blé | Elle a donné son nom à messidor.
tirelire | Cochon qu'on finit par casser | Son nom imite peut-être le bruit des pièces.
puce | Sur le chien ou sur la carte | L'électronique doit son nom à sa taille.
jockey | Il travaille à cheval | Le mot vient d'Écosse.
notaire | Homme d'actes | Il les rédige et les authentifie.
utopie | Pays introuvable | Thomas More forgea le mot : nulle part.

marteau | Outil pour planter des clous | C'est aussi un osselet de l'oreille.
vitrail | Fenêtre colorée d'église | Le plomb en tient les morceaux.
cicatrice | Souvenir d'une blessure | Au visage, on parle de balafre.
timbre | Sur la lettre ou dans la voix | C'était d'abord un tambour.
ascenseur | Il a des hauts et des bas | On le renvoie pour rendre un service.
impôt | Revenu qui ne revient pas | Du latin pour imposer.
faux | Pas vrai, mais tranchant | L'adjectif, et l'outil du moissonneur.

cerise | Petit fruit rouge du clafoutis | La griotte en est une variété acide.
labyrinthe | Demeure du Minotaure | Thésée en sortit grâce à un fil.
vertige | Mal des hauteurs | Du latin pour tourner.
voile | Sur la mariée ou sur le mât | Masculin pour l'une, féminin pour l'autre.
paillasson | On le piétine dès l'entrée | Il était fait de paille.
cordonnier | Il travaille pour vos pieds | Du cuir de Cordoue.
abdication | Chute de couronne volontaire | Le souverain renonce au trône.

automne | Saison des feuilles mortes | Il commence à l'équinoxe de septembre.
chirurgien | Il manie le bistouri | En grec, celui qui travaille de ses mains.
caméléon | Champion du camouflage | En grec, un lion de terre.
palais | Demeure royale dans la bouche | Le premier vient du mont Palatin.
moulin | Il a des ailes mais ne vole pas | Don Quichotte y voyait un géant.
sieste | Coupure de l'après-midi | La sixième heure des Romains, midi.
palindrome | Kayak ou radar | Il se lit dans les deux sens.

boussole | Elle indique le nord | De l'italien pour petite boîte.
sablier | Minuteur à grains | L'attribut du Temps, avec la faux.
alibi | Preuve qu'on était ailleurs | En latin, ailleurs.
avocat | Fruit qui plaide | Deux mots : l'un aztèque, l'autre latin.
robinet | Il lui arrive de fuir sans bouger | De Robin, surnom du mouton qui l'ornait.
nombril | Reste d'une première liaison | Celle du cordon ombilical.
cédille | Le garçon en a une, pas la fille | Elle se glisse sous le c du mot garçon.

village | Petite commune rurale | De villa, le domaine agricole romain.
cascade | Chute d'eau | De l'italien pour tomber.
antidote | Riposte au poison | En grec, ce qui est donné contre.
étoile | Danseuse ou astre | Le titre suprême à l'Opéra de Paris.
lacet | Virage de chaussure | La route de montagne en imite le zigzag.
pianiste | Il reste volontiers sur la touche | Il en a quatre-vingt-huit.
momie | Vedette de bande ancienne ? | Elle est entourée de bandelettes.

pompier | Soldat du feu | Il doit son nom à sa pompe.
épice | Cannelle ou muscade | Même origine que le mot espèce.
entracte | Pause au théâtre | Il sépare deux actes.
quartier | Morceau d'orange ou de ville | À l'origine, un quart.
aiguille | Elle a un chas, mais pas de chien | Le chas est le trou du fil.
testament | Liste de volontés, les dernières | Du latin pour prendre à témoin.
hiéroglyphe | Caractère de pharaon | Champollion les déchiffra en 1822.

journal | Quotidien d'information | Il paraît, en principe, chaque jour.
volant | Le conducteur le tourne | C'est aussi la balle du badminton.
satellite | La Lune, pour la Terre | En latin, un garde du corps.
navette | Elle va et vient, même dans l'espace | C'est d'abord l'outil du tisserand.
cerveau | Siège de la matière grise | Il a deux hémisphères.
chômage | Mode sans emploi ? | Un jeu sur mode d'emploi.
lynx | Son œil est proverbial | Par confusion avec l'Argonaute Lyncée.

montagne | Sommet que gravit l'alpiniste | Chez La Fontaine, elle accouche d'une souris.
douane | Contrôle à la frontière | Même origine persane que divan.
estuaire | La Gironde en est un | La marée y remonte le fleuve.
marron | Couleur parfois glacée | Confit, il se mange à Noël.
balance | Elle pèse le pour et le contre | Un plateau pour chacun.
fossile | Témoin resté de pierre | En latin, ce qu'on tire du sol.
parenthèse | Courbe qu'on ouvre pour une digression | Il faut penser à la fermer.

fromage | Camembert ou roquefort | Jadis formage, car fait dans une forme.
aquarelle | Peinture à l'eau | Le mot vient de l'italien.
armistice | Il fait taire les canons | En latin, l'arrêt des armes.
bouchon | Il bloque le vin ou la route | À Lyon, c'est aussi un restaurant.
clavier | Il a beaucoup de touches | Du latin clavis, la clé.
échecs | On peut y réussir malgré leur nom | Du persan shah, le roi.
gargouille | Elle crache du haut des cathédrales | Elle évacue l'eau de pluie.

hôpital | Établissement où l'on opère | Même origine que le mot hôtel.
hirondelle | Oiseau qui annonce le printemps | Une seule ne suffit pas, dit le proverbe.
sosie | Double d'un autre | Un personnage d'Amphitryon.
tuile | Ennui tombé du toit | C'est aussi un biscuit.
hameçon | Il attend que ça morde | Au bout de la ligne.
retraite | Très long congé payé ? | Elle suit la vie active.
circonflexe | Chapeau de fête | Il coiffe le premier e du mot.

horloge | Elle donne l'heure au clocher | En grec, ce qui dit l'heure.
comète | Astre à longue queue | En grec, un astre chevelu.
mosaïque | Tableau en petits carreaux | Ses morceaux sont des tesselles.
dossier | Partie de chaise ou d'archives | Son étiquette se collait au dos.
peigne | Il a des dents mais ne mord pas | Fin, il sert à tout fouiller.
traducteur | Il donne sa version | La version est un exercice de langue.
majuscule | Capitale de France ? | Le F en est une.

tortue | Reptile à carapace | Dans la fable, elle bat le lièvre.
trésor | Butin enfoui du pirate | Même origine que thésaurus.
naufrage | Fin du Titanic | En latin, un navire brisé.
mémoire | Celle de l'éléphant est réputée | Au masculin, c'est un écrit.
réveil | Briseur de songes | Il sonne le matin.
amnésie | Trou dont on ne garde aucun souvenir | Cousine du mot amnistie.
jachère | Congé de la terre | Le champ se repose.
`;
