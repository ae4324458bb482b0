// Weeks 1 to 15, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
L'amour est aveugle. | On ne voit pas les défauts de l'être aimé.
Les cordonniers sont toujours les plus mal chaussés. | On néglige pour soi ce qu'on fait pour autrui.
Deux avis valent mieux qu'un. | Il est sage de consulter quelqu'un d'autre.
Qui trop embrasse mal étreint. | À entreprendre mille choses, on n'en réussit aucune.
L'argent n'a pas d'odeur. | On se soucie peu de l'origine d'un gain.
Mieux vaut s'adresser à Dieu qu'à ses saints. | Allez voir directement celui qui décide.
À tout seigneur, tout honneur. | Chacun a droit aux égards dus à son rang.

Petit à petit, l'oiseau fait son nid. | Avec de la patience, on arrive à son but.
La curiosité est un vilain défaut. | Il ne faut pas se mêler des affaires des autres.
Un malheur n'arrive jamais seul. | Les ennuis viennent souvent en série.
La fin justifie les moyens. | Le résultat excuserait la manière de l'obtenir.
Tel est pris qui croyait prendre. | Le trompeur tombe dans son propre piège.
On ne peut pas être à la fois au four et au moulin. | Impossible de tout faire en même temps.
À père avare, fils prodigue. | Les enfants prennent le contre-pied de leurs parents.

Qui se ressemble s'assemble. | On recherche ceux qui ont les mêmes goûts que soi.
Qui vivra verra. | Seul l'avenir donnera la réponse.
Chien qui aboie ne mord pas. | Ceux qui menacent le plus agissent le moins.
Qui veut voyager loin ménage sa monture. | Pour durer, il faut économiser ses forces.
Heureux au jeu, malheureux en amour. | On ne saurait avoir toutes les chances.
À cheval donné, on ne regarde pas les dents. | Un cadeau ne se critique pas.
Qui veut noyer son chien l'accuse de la rage. | On trouve toujours un prétexte pour nuire.

Il n'y a pas de fumée sans feu. | Une rumeur a souvent un fond de vérité.
Chose promise, chose due. | Il faut tenir ses engagements.
Quand on parle du loup, on en voit la queue. | Quelqu'un arrive juste au moment où on le nomme.
Faute de grives, on mange des merles. | Il faut se contenter de ce que l'on a.
L'oisiveté est la mère de tous les vices. | Ne rien faire mène à mal faire.
Noblesse oblige. | Un rang élevé impose des devoirs.
Comparaison n'est pas raison. | Une ressemblance ne prouve rien.

Tel père, tel fils. | Les enfants ressemblent à leurs parents.
En mai, fais ce qu'il te plaît. | Aux beaux jours, on peut s'habiller à sa guise.
Aide-toi, le ciel t'aidera. | Il faut faire des efforts avant d'espérer la chance.
Qui paie ses dettes s'enrichit. | On gagne à rembourser ce que l'on doit.
Toutes les bonnes choses ont une fin. | Aucun plaisir ne dure toujours.
À quelque chose malheur est bon. | Une épreuve apporte parfois un avantage.
Qui se sent morveux se mouche. | Que celui qui se reconnaît dans un reproche en profite.

Quand le chat n'est pas là, les souris dansent. | Sans surveillance, chacun en profite.
Tout vient à point à qui sait attendre. | La patience finit par être récompensée.
Qui dort dîne. | Le sommeil fait oublier la faim.
Toute vérité n'est pas bonne à dire. | Il vaut parfois mieux garder pour soi ce qu'on sait.
La vengeance est un plat qui se mange froid. | La revanche sait attendre son heure.
Plaie d'argent n'est pas mortelle. | Une perte financière se répare.
Petite pluie abat grand vent. | Un rien suffit parfois à calmer une colère.

Mieux vaut tard que jamais. | Agir après l'heure est préférable à ne rien faire.
Chat échaudé craint l'eau froide. | Une mauvaise expérience rend méfiant.
On n'est jamais si bien servi que par soi-même. | Le plus sûr est de faire les choses en personne.
Charité bien ordonnée commence par soi-même. | Il faut penser à ses besoins avant ceux des autres.
On a souvent besoin d'un plus petit que soi. | Le plus humble peut rendre de grands services.
Les loups ne se mangent pas entre eux. | Les gens de même espèce se ménagent.
Morte la bête, mort le venin. | Un ennemi disparu ne peut plus nuire.

Loin des yeux, loin du cœur. | L'absence affaiblit les sentiments.
On récolte ce que l'on sème. | Nos actes décident de ce qui nous arrive.
C'est dans les vieux pots qu'on fait la meilleure soupe. | Les méthodes anciennes donnent de bons résultats.
Les plaisanteries les plus courtes sont les meilleures. | Une blague qui dure trop cesse d'amuser.
La raison du plus fort est toujours la meilleure. | Le puissant impose sa loi, même à tort.
Il faut manger pour vivre et non vivre pour manger. | La table ne doit pas devenir un but.
Entre l'arbre et l'écorce, il ne faut pas mettre le doigt. | Ne vous mêlez pas des querelles entre proches.

Qui ne risque rien n'a rien. | Il faut oser pour réussir.
Paris ne s'est pas fait en un jour. | Les grands projets demandent du temps.
Les voyages forment la jeunesse. | On grandit en découvrant le monde.
La faim fait sortir le loup du bois. | Le besoin pousse à prendre des risques.
Il faut que jeunesse se passe. | Soyons indulgents pour les écarts de cet âge.
Il n'est pire sourd que celui qui ne veut pas entendre. | On ne convainc pas qui refuse d'écouter.
Où la chèvre est attachée, il faut qu'elle broute. | On doit s'accommoder de sa situation.

Pierre qui roule n'amasse pas mousse. | À changer sans cesse, on ne s'enrichit guère.
Qui cherche trouve. | Avec de l'obstination, on découvre la solution.
Aux grands maux les grands remèdes. | Un problème grave exige des mesures énergiques.
Il ne faut pas courir deux lièvres à la fois. | À poursuivre plusieurs buts, on les manque tous.
Il faut rendre à César ce qui est à César. | Reconnaissons à chacun son dû.
Quand le vin est tiré, il faut le boire. | Une affaire engagée doit être menée à son terme.
Il faut qu'une porte soit ouverte ou fermée. | On doit trancher dans un sens ou dans l'autre.

Vouloir, c'est pouvoir. | Avec de la détermination, on réussit.
Il faut battre le fer tant qu'il est chaud. | Agissez pendant que l'occasion est favorable.
Tous les goûts sont dans la nature. | Chacun a ses préférences, et il faut l'accepter.
Il faut tourner sept fois sa langue dans sa bouche avant de parler. | Réfléchissez bien à ce que vous allez dire.
La musique adoucit les mœurs. | Les mélodies apaisent les esprits.
Chacun pour soi et Dieu pour tous. | Que chaque personne veille à ses intérêts.
Patience et longueur de temps font plus que force ni que rage. | La persévérance réussit mieux que l'emportement.

La nuit porte conseil. | On décide mieux après avoir dormi.
L'avenir appartient à ceux qui se lèvent tôt. | Les gens matinaux réussissent mieux.
Le mieux est l'ennemi du bien. | À vouloir trop perfectionner, on gâche tout.
Toute médaille a son revers. | Même les bonnes choses ont un mauvais côté.
Quand on aime, on ne compte pas. | La passion ignore la dépense.
Au royaume des aveugles, les borgnes sont rois. | Un médiocre brille parmi les ignorants.
Bon sang ne saurait mentir. | Les qualités des parents se retrouvent chez les enfants.

C'est en forgeant qu'on devient forgeron. | On apprend un métier par la pratique.
Il ne faut pas mettre tous ses œufs dans le même panier. | Il est prudent de répartir les risques.
Les amis de nos amis sont nos amis. | On accueille volontiers les proches de ses proches.
Ventre affamé n'a point d'oreilles. | Celui qui a faim n'écoute rien.
Tout nouveau, tout beau. | Ce qu'on découvre séduit, pour un temps.
On n'attrape pas les mouches avec du vinaigre. | La douceur obtient plus que la dureté.
Araignée du matin, chagrin ; araignée du soir, espoir. | Selon l'heure, la même rencontre serait de bon ou de mauvais augure.

Le temps, c'est de l'argent. | Chaque heure gaspillée est une perte.
L'appétit vient en mangeant. | Plus on en a, plus on en veut.
Un tiens vaut mieux que deux tu l'auras. | Un bien certain est préférable à des promesses.
Il n'y a pas de rose sans épines. | Tout plaisir a sa part de peine.
Chacun voit midi à sa porte. | On juge selon son propre intérêt.
Si jeunesse savait, si vieillesse pouvait. | L'expérience et la force viennent rarement ensemble.
Bonne renommée vaut mieux que ceinture dorée. | L'estime a plus de prix que la richesse.

Après la pluie, le beau temps. | La joie revient quand les ennuis sont passés.
Mieux vaut être seul que mal accompagné. | La solitude est préférable aux gens désagréables.
On ne peut pas avoir le beurre et l'argent du beurre. | Entre deux avantages, il faut choisir.
Il n'y a que la vérité qui blesse. | Les reproches mérités sont les plus pénibles.
Œil pour œil, dent pour dent. | La riposte égale l'offense.
L'homme propose, Dieu dispose. | Nos projets ne dépendent pas que de nous.
Charbonnier est maître chez soi. | Le plus modeste commande sous son toit.
`;
