/**
 * The daily words by theme. This is a copy, so that the packs are free to change: any edit here
 * would change days that people have played.
 */
export const WORDS: Readonly<Record<string, string>> = {
  'Les animaux': `
    éléphant girafe zèbre tigre lion singe lapin kangourou léopard gorille chameau écureuil
    hérisson loutre castor loup ours cerf souris cheval mouton chèvre vache chien chat
    crocodile tortue lézard grenouille renard sanglier marmotte bœuf taupe`,
  'Les oiseaux': `
    moineau aigle faucon perroquet manchot autruche flamant paon pigeon colombe cygne canard
    poule dindon pélican mouette héron cigogne corbeau merle colibri rossignol hirondelle
    canari vautour hibou chouette mésange alouette poussin`,
  'La mer': `
    baleine dauphin requin pieuvre méduse homard crabe huître phoque saumon thon sardine
    crevette corail récif algue coquillage perle vague marée plage sable galet phare ancre
    marin sirène océan port oursin`,
  'Fruits et légumes': `
    pomme banane pastèque ananas mangue orange citron cerise raisin pêche poire prune
    abricot fraise framboise myrtille melon clémentine olive tomate carotte oignon chou
    laitue épinard céleri concombre citrouille radis navet artichaut poireau haricot maïs`,
  'À table': `
    pain beurre fromage soupe salade crêpe gaufre biscuit gâteau chocolat miel sucre tartine
    baguette brioche croissant quiche omelette moutarde vinaigre cannelle vanille café lait
    limonade confiture caramel amande noisette yaourt jambon farine galette purée`,
  'À la maison': `
    cuisine chambre grenier cave fenêtre porte plafond cheminée toit escalier tapis rideau
    coussin oreiller couverture matelas armoire tiroir étagère table chaise canapé lampe
    bougie miroir horloge four casserole assiette cuillère fourchette serviette savon balai`,
  'Au jardin': `
    rose tulipe marguerite jonquille tournesol muguet coquelicot lavande violette pissenlit
    trèfle fougère lilas chêne sapin pétale feuille racine graine haie pelouse fontaine
    brouette râteau arrosoir papillon chenille araignée escargot abeille coccinelle fourmi`,
  'Le temps et les saisons': `
    pluie neige grêle givre brouillard nuage tonnerre éclair orage brise vent ouragan
    tempête averse flaque flocon sécheresse climat température thermomètre printemps automne
    hiver chaleur froid verglas rosée canicule soleil parapluie`,
  'Les paysages': `
    montagne vallée rivière forêt désert volcan cascade glacier prairie jungle grotte
    falaise colline ruisseau marais plateau oasis dune sommet rocher champ verger vignoble
    plaine sentier fleuve étang source campagne horizon`,
  'La musique': `
    piano guitare violon violoncelle trompette flûte clarinette saxophone tambour harpe
    accordéon harmonica xylophone orgue mélodie rythme chœur orchestre concert opéra chanson
    berceuse refrain couplet chanteur valse partition fanfare comptine solfège`,
  'Sports et jeux': `
    football tennis rugby natation aviron cyclisme judo escrime gymnastique marathon course
    pétanque échecs domino bille marelle toupie balançoire toboggan stade arbitre sifflet
    trophée médaille champion équipe ballon raquette poupée luge`,
  'En voyage': `
    vélo train tramway taxi camion voiture autobus métro hélicoptère avion bateau péniche
    voilier wagon aéroport gare quai pont tunnel autoroute billet passeport bagage valise
    boussole croisière touriste hôtel trottinette fusée`,
  'Les métiers': `
    professeur médecin infirmière dentiste fermier boulanger boucher cuisinier serveur
    pilote plombier menuisier électricien mécanicien ingénieur architecte écrivain actrice
    journaliste avocate juge pompier jardinier fleuriste coiffeur maçon peintre berger
    facteur vétérinaire`,
  'Les vêtements': `
    chemise pantalon jupe robe veste manteau gilet écharpe gant moufle chaussette chaussure
    botte sandale pantoufle casque bonnet béret chapeau ceinture bouton poche manche tablier
    costume collier bracelet cravate pyjama foulard`,
  "À l'école": `
    crayon règle gomme cahier livre dictionnaire pupitre craie tableau classe récréation
    bibliothèque leçon question réponse dictée alphabet phrase histoire géographie science
    nombre triangle cercle calculatrice ciseaux colle cartable trousse élève`,
};
