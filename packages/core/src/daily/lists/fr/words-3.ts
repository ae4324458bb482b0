// Weeks 31 to 45, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
baleine | Géante des océans | Ses fanons ont armé corsets et parapluies.
cathédrale | Église de l'évêque | Elle abrite son siège, la cathèdre.
tremplin | Planche d'élan | Le mot vient de l'italien.
grenade | Fruit explosif | L'arme doit son nom au fruit.
aspirateur | Il mord la poussière | Mordre la poussière, c'est d'ordinaire être vaincu.
autographe | Signe de célébrité ? | En grec, ce qu'on écrit de sa propre main.
lapsus | Faux pas de la langue | En latin, une glissade.

fenêtre | Ouverture vitrée dans un mur | Son ancien s survit dans défenestrer.
marathon | Course de 42 kilomètres | Du nom d'une bataille grecque.
ardoise | Elle couvre les toits d'Anjou | C'est aussi une dette au café.
rayon | De soleil ou de supermarché | Le second vient du gâteau de miel.
éponge | On la jette en abandonnant | Un geste venu de la boxe.
barbier | Un vrai raseur | Figaro l'était à Séville.
anagramme | Chien pour niche, par exemple | Les mêmes lettres dans un autre ordre.

carotte | Racine orange du potager | C'est aussi l'enseigne des bureaux de tabac.
balcon | Plateforme en façade | C'est aussi un étage du théâtre.
brouillon | Premier jet | On le met ensuite au propre.
mousse | Apprenti marin ou dessert | Le genre fait la différence.
plombier | Il a de bons tuyaux | Ils étaient jadis en plomb.
berceau | Premier logement | On y passe ses premiers mois.
tréma | Deux points pour Noël | Ce sont les deux points sur le e de Noël.

écureuil | Rongeur roux à queue en panache | En grec, celui que sa queue ombrage.
brouillard | Brume épaisse | Un nuage qui touche le sol.
pépinière | École de jeunes arbres | Son nom vient de pépin.
plume | Elle vole ou elle écrit | C'est aussi un poids, en boxe.
chapeau | Il couvre le chef | Le chef, c'est la tête.
divorce | Fin de partie en double ? | Le couple se sépare.
guillemets | Ils ouvrent et ferment pour un bon mot | Ils encadrent une citation.

papillon | Ancienne chenille | Cousin du mot pavillon.
sentier | Chemin étroit | Battu, il manque d'originalité.
jumelles | Paire qui rapproche l'horizon | Deux lunettes identiques, d'où leur nom.
pile | Côté d'une pièce ou réserve d'énergie | Volta empila des disques de métal.
coiffeur | Il frise souvent la perfection | Il frise surtout les cheveux.
opticien | Il soigne ses montures | Ses montures portent des verres, pas des cavaliers.
plagiat | Vol de plume | On copie un autre auteur.

girafe | Animal au très long cou | Elle a sept vertèbres au cou, comme nous.
confiture | Fruits cuits au sucre | Du verbe confire.
vaccin | Invention de Jenner | Du latin vacca, la vache.
branche | Partie d'arbre ou de lunettes | Vieille, c'est un ami.
araignée | Elle travaille sur la toile | Sa toile n'est pas Internet : elle la tisse.
banquier | Il agit par intérêt | Celui de ses prêts.
déluge | Précipitation historique | Noé y survécut dans son arche.

boulanger | Il fait le pain | Son nom vient des pains en boule.
horizon | Ligne entre ciel et mer | En grec, ce qui borne.
rançon | Prix d'une libération | Même origine que rédemption.
carte | Au restaurant ou dans l'atlas | Blanche, elle permet tout.
violon | Il a une âme et un chevalet | L'âme est une petite pièce de bois.
serrurier | Il occupe un poste clé | Les clés sont son métier.
sphinx | Poseur de colle à Thèbes | Œdipe résolut son énigme.

oreiller | Coussin du lit | On y pose l'oreille.
grenier | Pièce sous les toits | On y gardait le grain.
rumeur | Bruit qui court | En latin, un bruit confus.
ampoule | Au plafond ou au talon | Elle éclaire, ou elle fait mal.
tunnel | On est content d'en voir le bout | L'anglais l'a tiré de tonnelle.
gendarme | Couché, il fait ralentir | C'est le surnom du dos-d'âne.
exil | Séjour à l'étranger non choisi | Hugo passa le sien à Jersey et Guernesey.

ciseaux | Deux lames pour couper le papier | Au singulier, c'est l'outil du sculpteur.
renard | Rusé de la fable | On disait goupil avant le Roman de Renart.
silhouette | Profil en ombre | Du nom d'un ministre de Louis XV.
bureau | Meuble ou pièce de travail | De la bure, l'étoffe qui le couvrait.
tambour | On le bat sans qu'il ait rien fait | On bat sa peau tendue avec des baguettes.
antiquaire | Son avenir est dans le passé | Il vend des objets anciens.
litote | « Je ne te hais point », par exemple | Chimène en dit moins qu'elle n'en pense.

aéroport | Lieu des décollages | Chacun a un code de trois lettres.
tournesol | Grande fleur jaune à huile | Jeune, il suit le soleil.
écluse | Ascenseur pour péniches | Elle les fait changer de niveau.
chemise | Vêtement ou dossier | En carton, elle habille les papiers.
matelas | On dort sur ses ressorts | Le mot vient de l'arabe.
grammaire | Recueil d'accords sans musique | Ceux du verbe et de l'adjectif.
syllabe | Pied de vers | L'alexandrin en compte douze.

valise | Bagage à poignée | Diplomatique, elle échappe à la fouille.
verger | Plantation d'arbres fruitiers | Du latin pour vert.
palette | Plateau de couleurs | C'est une petite pelle.
flûte | À champagne ou à bec | Un verre, un instrument, et même un pain.
oignon | Il fait pleurer en cuisine | Coupé, il libère un gaz irritant.
pilote | Il vole sans être poursuivi | Il vole dans les airs, et ne dérobe rien.
néon | Gaz qui fait de la publicité | Dans les enseignes lumineuses.

bibliothèque | On y emprunte des livres | En grec, un coffre à livres.
refrain | Il revient après chaque couplet | Il brise la chanson : c'est son sens ancien.
diapason | Il donne le la | Le plus souvent à 440 hertz.
souris | Rongeur de bureau | Son fil lui faisait une queue.
nuage | Un peu de lait dans le ciel | On en met un dans le thé.
couturière | Elle gagne sa vie de fil en aiguille | Ce sont ses outils.
quiproquo | Erreur sur la personne | Du latin : une chose pour une autre.

ceinture | Elle tient le pantalon | De la famille du verbe ceindre.
fontaine | Jet d'eau sur la place | Celle de Jouvence rajeunit.
orfèvre | Artisan des métaux précieux | Littéralement, un forgeron de l'or.
éclair | Pâtisserie foudroyante | Un chou allongé, ou la lueur de l'orage.
thermomètre | Il monte par degrés | Quand il fait plus chaud.
horloger | Son temps, c'est de l'argent | Il vend et répare des montres.
index | Doigt en fin de livre | Tous deux servent à indiquer.

miroir | On y voit son reflet | Du verbe mirer, regarder.
orage | Tonnerre et éclairs | Du latin aura, la brise.
épouvantail | Gardien en paille | Il doit faire peur aux oiseaux.
canard | Palmipède ou fausse note | C'est aussi un journal, ou un sucre trempé.
crayon | Il a bonne mine | Elle est en graphite.
magicien | Il a plus d'un tour dans son sac | Et un lapin dans son chapeau.
bissextile | Se dit d'une année qui fait du rab | Elle a un 29 février.

facteur | Il distribue le courrier | En latin, celui qui fait.
berger | Gardien de moutons | Son étoile est la planète Vénus.
béquille | Appui après une fracture | Son nom vient sans doute de bec.
croissant | Lune du petit déjeuner | La viennoiserie en a la forme.
zèbre | Il est rayé sans être exclu | Chacun a son propre dessin.
jardinier | Il ramasse des râteaux sans se vexer | Prendre un râteau, c'est être éconduit.
atlas | Jeu de cartes relié | Du géant qui portait le ciel.
`;
