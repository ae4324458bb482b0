import { pack } from '../pack.ts';
import type { ProverbPack } from '../types.ts';
import { standardPack } from './standard/index.ts';

/** Traditional French proverbs. The first pack, `'standard'`, holds twenty of the best known. */
export const proverbPacks: readonly ProverbPack[] = [
  standardPack,
  pack(
    'wisdom',
    'Sagesse',
    `Tout ce qui brille n'est pas or. | Ce qui paraît précieux ne l'est pas toujours.
    Un homme averti en vaut deux. | Prévenu d'un danger, on y fait mieux face.
    Deux avis valent mieux qu'un. | Il est sage de consulter quelqu'un d'autre.
    L'erreur est humaine. | Tout le monde peut se tromper.
    Prudence est mère de sûreté. | En faisant attention, on évite le danger.
    Le mieux est l'ennemi du bien. | À vouloir trop perfectionner, on gâche tout.
    Dans le doute, abstiens-toi. | Quand on n'est pas sûr, il est sage de ne pas agir.
    Il faut se méfier de l'eau qui dort. | Les gens calmes peuvent réserver des surprises.
    L'exception confirme la règle. | Un cas à part ne contredit pas le principe.
    Nul n'est prophète en son pays. | Le talent est plus reconnu ailleurs que chez soi.
    Les voyages forment la jeunesse. | On grandit en découvrant le monde.
    La curiosité est un vilain défaut. | Il ne faut pas se mêler des affaires des autres.
    Tous les goûts sont dans la nature. | Chacun a ses préférences, et il faut l'accepter.
    Chassez le naturel, il revient au galop. | On ne cache pas longtemps son vrai caractère.`,
  ),
  pack(
    'work',
    'Travail et effort',
    `Vouloir, c'est pouvoir. | Avec de la détermination, on réussit.
    Il faut battre le fer tant qu'il est chaud. | Agissez pendant que l'occasion est favorable.
    On ne fait pas d'omelette sans casser des œufs. | Tout résultat demande des sacrifices.
    Les cordonniers sont toujours les plus mal chaussés. | On néglige pour soi ce qu'on fait pour autrui.
    Aide-toi, le ciel t'aidera. | Il faut faire des efforts avant d'espérer la chance.
    Toute peine mérite salaire. | Chaque travail doit être récompensé.
    Il n'y a pas de sot métier. | Toutes les professions sont respectables.
    On récolte ce que l'on sème. | Nos actes décident de ce qui nous arrive.
    Qui cherche trouve. | Avec de l'obstination, on découvre la solution.
    À cœur vaillant rien d'impossible. | Le courage vient à bout de tout.
    Qui trop embrasse mal étreint. | À entreprendre mille choses, on n'en réussit aucune.
    On n'est jamais si bien servi que par soi-même. | Le plus sûr est de faire les choses en personne.
    Aux grands maux les grands remèdes. | Un problème grave exige des mesures énergiques.
    À l'impossible nul n'est tenu. | On ne peut exiger de personne l'infaisable.`,
  ),
  pack(
    'friends',
    'Amis et famille',
    `Tel père, tel fils. | Les enfants ressemblent à leurs parents.
    Plus on est de fous, plus on rit. | La fête est meilleure quand on est nombreux.
    Les absents ont toujours tort. | On accuse volontiers ceux qui ne sont pas là.
    L'amour est aveugle. | On ne voit pas les défauts de l'être aimé.
    Mieux vaut être seul que mal accompagné. | La solitude est préférable aux gens désagréables.
    Les petits cadeaux entretiennent l'amitié. | De menues attentions resserrent les liens.
    Les amis de nos amis sont nos amis. | On accueille volontiers les proches de ses proches.
    Les grands esprits se rencontrent. | Deux personnes ont eu la même idée en même temps.
    Il faut laver son linge sale en famille. | Les querelles entre proches se règlent en privé.
    Un de perdu, dix de retrouvés. | Ce qui nous quitte se remplace facilement.
    Comme on fait son lit, on se couche. | Chacun subit les conséquences de ses choix.
    Charité bien ordonnée commence par soi-même. | Il faut penser à ses besoins avant ceux des autres.
    Qui s'y frotte s'y pique. | Celui qui attaque risque de le regretter.`,
  ),
  pack(
    'money',
    'La table et la bourse',
    `L'argent ne fait pas le bonheur. | Être riche ne suffit pas pour être heureux.
    Le temps, c'est de l'argent. | Chaque heure gaspillée est une perte.
    L'appétit vient en mangeant. | Plus on en a, plus on en veut.
    Qui dort dîne. | Le sommeil fait oublier la faim.
    Ventre affamé n'a point d'oreilles. | Celui qui a faim n'écoute rien.
    Un tiens vaut mieux que deux tu l'auras. | Un bien certain est préférable à des promesses.
    Les petits ruisseaux font les grandes rivières. | De modestes sommes finissent par former une fortune.
    Bien mal acquis ne profite jamais. | Ce qu'on obtient en trichant ne porte pas bonheur.
    Qui paie ses dettes s'enrichit. | On gagne à rembourser ce que l'on doit.
    Il ne faut pas mettre tous ses œufs dans le même panier. | Il est prudent de répartir les risques.
    Faute de grives, on mange des merles. | Il faut se contenter de ce que l'on a.
    C'est dans les vieux pots qu'on fait la meilleure soupe. | Les méthodes anciennes donnent de bons résultats.
    On ne peut pas avoir le beurre et l'argent du beurre. | Entre deux avantages, il faut choisir.`,
  ),
  pack(
    'time',
    'Le temps et la chance',
    `Tout vient à point à qui sait attendre. | La patience finit par être récompensée.
    Rien ne sert de courir, il faut partir à point. | Commencer à l'heure évite de se presser.
    Paris ne s'est pas fait en un jour. | Les grands projets demandent du temps.
    En avril, ne te découvre pas d'un fil. | Le froid peut revenir au début du printemps.
    En mai, fais ce qu'il te plaît. | Aux beaux jours, on peut s'habiller à sa guise.
    Noël au balcon, Pâques au tison. | Un hiver doux annonce un printemps froid.
    Qui sème le vent récolte la tempête. | Celui qui provoque le désordre en subit les conséquences.
    Jamais deux sans trois. | Ce qui s'est déjà répété arrivera encore.
    Qui vivra verra. | Seul l'avenir donnera la réponse.
    À chaque jour suffit sa peine. | Inutile de s'inquiéter déjà pour demain.
    L'avenir appartient à ceux qui se lèvent tôt. | Les gens matinaux réussissent mieux.
    Tous les chemins mènent à Rome. | Il y a bien des façons d'atteindre un but.
    Un malheur n'arrive jamais seul. | Les ennuis viennent souvent en série.
    Une fois n'est pas coutume. | On peut bien se permettre une exception.
    Il n'y a pas de rose sans épines. | Tout plaisir a sa part de peine.`,
  ),
  pack(
    'animals',
    'Les animaux',
    `Chat échaudé craint l'eau froide. | Une mauvaise expérience rend méfiant.
    La nuit, tous les chats sont gris. | Dans le noir, on ne distingue plus rien.
    Les chiens ne font pas des chats. | On hérite du caractère de ses parents.
    Chien qui aboie ne mord pas. | Ceux qui menacent le plus agissent le moins.
    Une hirondelle ne fait pas le printemps. | Un seul exemple ne permet pas de conclure.
    Il ne faut pas réveiller le chat qui dort. | Évitez de ranimer une vieille querelle.
    Il ne faut pas mettre la charrue avant les bœufs. | Les choses doivent se faire dans l'ordre.
    Quand on parle du loup, on en voit la queue. | Quelqu'un arrive juste au moment où on le nomme.
    Les chiens aboient, la caravane passe. | On suit sa route sans écouter les critiques.
    On n'apprend pas à un vieux singe à faire la grimace. | Une personne d'expérience n'a pas besoin de leçons.
    Qui veut voyager loin ménage sa monture. | Pour durer, il faut économiser ses forces.
    Il ne faut pas courir deux lièvres à la fois. | À poursuivre plusieurs buts, on les manque tous.
    La faim fait sortir le loup du bois. | Le besoin pousse à prendre des risques.`,
  ),
  pack(
    'words',
    'Parler et se taire',
    `La parole est d'argent, mais le silence est d'or. | Savoir se taire vaut mieux que bien discourir.
    Qui ne dit mot consent. | Ne pas protester, c'est accepter.
    Les murs ont des oreilles. | Attention, quelqu'un peut nous entendre.
    Pas de nouvelles, bonnes nouvelles. | Si l'on n'entend parler de rien, tout va bien.
    Chose promise, chose due. | Il faut tenir ses engagements.
    Toute vérité n'est pas bonne à dire. | Il vaut parfois mieux garder pour soi ce qu'on sait.
    La vérité sort de la bouche des enfants. | Les petits disent ce que les grands taisent.
    Les paroles s'envolent, les écrits restent. | Seul ce qui est sur le papier fait foi.
    Faute avouée est à moitié pardonnée. | Reconnaître ses torts attire l'indulgence.
    Il n'y a que la vérité qui blesse. | Les reproches mérités sont les plus pénibles.
    Les plaisanteries les plus courtes sont les meilleures. | Une blague qui dure trop cesse d'amuser.
    Il faut tourner sept fois sa langue dans sa bouche avant de parler. | Réfléchissez bien à ce que vous allez dire.`,
  ),
];
