// Weeks 16 to 30, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
dimanche | Lendemain du samedi | En latin, le jour du Seigneur.
témoin | Il dépose à la barre | C'est aussi le bâton du relais.
héritage | Ce que répartit un testament | On peut le refuser.
serviette | De bain ou d'écolier | C'est aussi un cartable.
potager | Carré de légumes | On y cultive de quoi faire le potage.
mariage | Affaire d'alliances | On les échange ce jour-là.
chrysalide | Cabine d'essayage pour ailes | La chenille y devient papillon.

château | Demeure à donjon | Son accent garde la trace d'un s.
oasis | Palmeraie au milieu des dunes | Un mot d'origine égyptienne.
vestiaire | On y laisse son manteau | Du latin vestis, le vêtement.
pièce | Monnaie de théâtre | On la dépense, ou on la joue.
bougie | Elle fond en larmes de cire | Du nom d'une ville d'Algérie.
ronflement | Concert que son auteur n'entend pas | Le musicien dort pendant tout le concert.
dynastie | Suite royale | Une succession de souverains.

calendrier | Tableau des jours et des mois | Des calendes, premier jour du mois romain.
salaire | Paie du mois | Du latin sal, le sel.
auberge | Elle est parfois espagnole | On n'y trouve alors que ce qu'on apporte.
patron | Chef ou modèle de couture | Du latin pour protecteur.
échelle | A des barreaux sans être une prison | Courte, elle se fait avec les mains.
astronaute | Employé très haut placé | En grec, un marin des étoiles.
myopie | Politique à courte vue ? | On voit mal de loin.

piscine | Bassin de natation | En latin, un vivier à poissons.
pyramide | Tombeau de pharaon | Celle de Khéops est la plus haute d'Égypte.
virgule | Petite pause dans la phrase | En latin, une petite baguette.
trombone | Cuivre qui attache les feuilles | L'attache a la forme de l'instrument.
cadenas | Gardien de chaîne | Du latin catena, la chaîne.
acteur | Homme de paroles ? | Celles de son rôle.
cyclope | Il ne dormait que d'un œil | Il n'en avait qu'un.

serrure | On y glisse la clé | De serrer, qui voulait dire fermer.
crépuscule | Tombée du jour | L'heure dite entre chien et loup.
mirage | Illusion dans le désert | L'air chaud courbe la lumière.
chaîne | De vélo ou de télévision | Du latin catena, comme cadenas.
allumette | Elle s'enflamme pour un frottement | Sa tête prend feu sur le grattoir.
perruque | Chevelure d'emprunt | Louis XIV en lança la mode.
phénix | Habitué des retours de flamme | Il renaît de ses cendres.

lunettes | Deux verres sur le nez | Ce sont de petites lunes.
archipel | Groupe d'îles | C'était d'abord le nom de la mer Égée.
girouette | Elle tourne avec le vent | Se dit aussi de qui change d'avis.
couronne | Sur une tête ou sur une dent | C'est aussi la monnaie du Danemark.
cactus | Qui s'y frotte s'y pique | Ses épines sont des feuilles transformées.
boomerang | Spécialiste de l'aller-retour | Un mot aborigène d'Australie.
alambic | Il fait monter l'esprit | L'esprit-de-vin, qu'il distille.

grenouille | Elle coasse dans la mare | Elle commence sa vie en têtard.
éclipse | La Lune cache le Soleil | En grec, un abandon.
carrefour | Rendez-vous de routes | En latin, quatre fourches.
plateau | De fromages ou de tournage | C'est aussi un relief.
silence | On le rompt en le nommant | Il est d'or, dit le proverbe.
photographe | Il ne perd pas de vue son objectif | Celui de son appareil.
voyelle | L'oiseau en a cinq | Et une seule consonne.

vacances | Congés d'été | Du latin pour être libre.
charpente | Ossature du toit | Cousine de l'anglais carpenter.
hamac | Lit entre deux arbres | Un mot venu des Caraïbes.
grue | Oiseau de chantier | L'engin imite son long cou.
ombre | Elle vous suit par beau temps | Elle est au plus court à midi.
cambrioleur | Visiteur qui ne repart pas les mains vides | De cambriole, la chambre en argot.
pluriel | Il transforme le cheval en chevaux | Il commence à deux.

anniversaire | Jour où l'on souffle ses bougies | En latin, ce qui revient chaque année.
forgeron | Il frappe sur l'enclume | On le devient en forgeant.
truffe | Diamant noir du Périgord | C'est aussi le nez du chien.
lentille | Dans l'assiette ou sur l'œil | Le verre a la forme de la graine.
vampire | Amateur de cous | Dracula y plante ses dents.
comptable | Il a toujours des bilans à tirer | Il tient les livres de l'entreprise.
calvitie | Désertion en tête | Ce sont les cheveux qui désertent la tête.

jardin | Terrain où l'on cultive des fleurs | Au théâtre, c'est le côté opposé à la cour.
squelette | Ensemble des os | Celui d'un adulte en compte 206.
énigme | Question du Sphinx | Œdipe en trouva la réponse : l'homme.
glace | On la lèche ou on s'y regarde | Un dessert, et un miroir.
écho | Il a toujours le dernier mot | Une nymphe condamnée à répéter.
baignoire | Loge où l'on se savonne ? | C'est aussi une loge de théâtre.
coquille | Faute de mollusque ? | C'est aussi une erreur d'impression.

capitaine | Il commande le navire | Du latin caput, la tête.
sculpteur | Rodin, par exemple | Il taille, modèle ou fond.
lanterne | Rouge, elle ferme la course | Comme le feu du dernier wagon.
canapé | On s'y assoit ou on le grignote | Du grec pour moustiquaire.
agenda | Ses jours sont comptés | Il en a pour un an.
parfum | Essence vendue très cher | Du latin pour à travers la fumée.
enclume | Elle prend des coups dans l'oreille | Un osselet, voisin du marteau.

pharmacie | Boutique à croix verte | Du grec pour remède, et pour poison.
équateur | Ligne entre deux hémisphères | Il mesure environ 40 000 kilomètres.
pourboire | Petit extra laissé au serveur | De quoi s'offrir un verre.
addition | Opération de fin de repas | Un calcul, et la note du restaurant.
aimant | Il a un pouvoir de séduction sur le fer | Il attire le fer, mais pas le cuivre.
casino | Maison où l'on perd ses jetons | En italien, une petite maison.
hublot | Œil de bateau | Une fenêtre ronde et étanche.

escalier | Suite de marches | Cousin du mot échelle.
recette | Mode d'emploi du cuisinier | C'est aussi l'argent reçu.
légende | Texte sous une photo | En latin, ce qui doit être lu.
note | Do, ou dix sur vingt | Salée, c'est une facture.
puzzle | Il arrive en mille morceaux | En anglais, une énigme.
tatouage | On l'a dans la peau | Un mot venu de Polynésie.
bémol | Il fait baisser la note | Il abaisse une note de musique d'un demi-ton.

voisin | Il habite à côté | Du latin vicus, le quartier.
avalanche | Coulée de neige | Un mot venu des Alpes.
banquise | Plancher de l'ours blanc | C'est de l'eau de mer gelée.
bouton | Sur la chemise ou sur le nez | C'est d'abord un bourgeon.
secret | Il disparaît quand on le partage | Celui de Polichinelle est connu de tous.
cauchemar | Mauvais film de la nuit | Le mot désignait un fantôme qui oppresse.
iceberg | Il cache bien son jeu, aux neuf dixièmes | Un dixième seulement dépasse de l'eau.

citron | Agrume jaune et acide | Il protégeait les marins du scorbut.
ancêtre | Lointain aïeul | En latin, celui qui marche devant.
zénith | Point le plus haut du ciel | Son opposé est le nadir.
cachet | Comprimé ou paie d'artiste | Celui de la poste fait foi.
fantôme | Il revient dans de beaux draps | C'est un revenant.
prison | Ensemble de cellules | Ses cellules sont celles des détenus.
apostrophe | Virgule qui a pris de la hauteur | Elle marque l'élision.
`;
