// Weeks 16 to 29, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
L'erreur est humaine. | Tout le monde peut se tromper.
La nuit, tous les chats sont gris. | Dans le noir, on ne distingue plus rien.
Qui s'y frotte s'y pique. | Celui qui attaque risque de le regretter.
Les paroles s'envolent, les écrits restent. | Seul ce qui est sur le papier fait foi.
Il ne faut jurer de rien. | Nul ne sait ce qui peut arriver.
Avec des si, on mettrait Paris en bouteille. | Les suppositions rendent tout possible.
La caque sent toujours le hareng. | On garde la marque de ses origines.

Qui va à la chasse perd sa place. | Celui qui s'absente risque d'être remplacé.
Un homme averti en vaut deux. | Prévenu d'un danger, on y fait mieux face.
Faute avouée est à moitié pardonnée. | Reconnaître ses torts attire l'indulgence.
À chaque jour suffit sa peine. | Inutile de s'inquiéter déjà pour demain.
Il n'y a que les imbéciles qui ne changent pas d'avis. | Revoir son opinion est une preuve de bon sens.
Les conseilleurs ne sont pas les payeurs. | Celui qui donne un avis n'en subit pas les suites.
Il y a loin de la coupe aux lèvres. | Un projet peut échouer tout près du but.

Tous les chemins mènent à Rome. | Il y a bien des façons d'atteindre un but.
Tout ce qui brille n'est pas or. | Ce qui paraît précieux ne l'est pas toujours.
Il faut se méfier de l'eau qui dort. | Les gens calmes peuvent réserver des surprises.
À l'impossible nul n'est tenu. | On ne peut exiger de personne l'infaisable.
L'espoir fait vivre. | Attendre mieux aide à tenir.
Abondance de biens ne nuit pas. | Avoir trop vaut mieux que manquer.
On ne parle pas de corde dans la maison d'un pendu. | Évitons les sujets qui blessent nos hôtes.

Il ne faut pas vendre la peau de l'ours avant de l'avoir tué. | Ne comptez pas sur un succès qui n'est pas acquis.
Qui sème le vent récolte la tempête. | Celui qui provoque le désordre en subit les conséquences.
Les petits ruisseaux font les grandes rivières. | De modestes sommes finissent par former une fortune.
Dans le doute, abstiens-toi. | Quand on n'est pas sûr, il est sage de ne pas agir.
Il n'y a que le premier pas qui coûte. | Le plus dur est de commencer.
Nécessité fait loi. | Le besoin excuse ce qui serait interdit.
Chacun son métier, les vaches seront bien gardées. | Tout va mieux si l'on s'occupe de ses affaires.

L'argent ne fait pas le bonheur. | Être riche ne suffit pas pour être heureux.
Rien ne sert de courir, il faut partir à point. | Commencer à l'heure évite de se presser.
Toute peine mérite salaire. | Chaque travail doit être récompensé.
Il ne faut pas réveiller le chat qui dort. | Évitez de ranimer une vieille querelle.
Les jours se suivent et ne se ressemblent pas. | La situation change sans cesse.
On ne prête qu'aux riches. | On attribue aux gens ce que leur réputation suggère.
À bon chat, bon rat. | L'attaquant a trouvé un adversaire à sa mesure.

L'habit ne fait pas le moine. | Il ne faut pas juger les gens sur leur apparence.
Les murs ont des oreilles. | Attention, quelqu'un peut nous entendre.
Prudence est mère de sûreté. | En faisant attention, on évite le danger.
On n'apprend pas à un vieux singe à faire la grimace. | Une personne d'expérience n'a pas besoin de leçons.
Il faut de tout pour faire un monde. | Acceptons que les gens soient différents.
Il ne faut jamais dire : fontaine, je ne boirai pas de ton eau. | Nul ne sait de quoi il aura besoin un jour.
À bon vin point d'enseigne. | La qualité se passe de réclame.

L'union fait la force. | Ensemble, on est plus puissant que seul.
Il ne faut pas mettre la charrue avant les bœufs. | Les choses doivent se faire dans l'ordre.
Qui ne dit mot consent. | Ne pas protester, c'est accepter.
Il faut laver son linge sale en famille. | Les querelles entre proches se règlent en privé.
Tant qu'il y a de la vie, il y a de l'espoir. | Rien n'est perdu avant la fin.
Pour vivre heureux, vivons cachés. | La discrétion protège la tranquillité.
Il ne faut pas jeter le manche après la cognée. | Un échec ne justifie pas de tout abandonner.

Qui vole un œuf vole un bœuf. | Un menu larcin en annonce de plus graves.
On ne fait pas d'omelette sans casser des œufs. | Tout résultat demande des sacrifices.
Les absents ont toujours tort. | On accuse volontiers ceux qui ne sont pas là.
Nul n'est prophète en son pays. | Le talent est plus reconnu ailleurs que chez soi.
L'occasion fait le larron. | Les circonstances poussent à la faute.
Tant va la cruche à l'eau qu'à la fin elle se casse. | À force de braver un danger, on y succombe.
Tout flatteur vit aux dépens de celui qui l'écoute. | Les compliments sont souvent intéressés.

Jamais deux sans trois. | Ce qui s'est déjà répété arrivera encore.
En avril, ne te découvre pas d'un fil. | Le froid peut revenir au début du printemps.
Une fois n'est pas coutume. | On peut bien se permettre une exception.
Il n'y a pas de sot métier. | Toutes les professions sont respectables.
Les apparences sont trompeuses. | Le premier regard induit souvent en erreur.
Tel qui rit vendredi dimanche pleurera. | La joie peut vite tourner au chagrin.
Qui casse les verres les paie. | L'auteur d'un dommage doit le réparer.

Pas de nouvelles, bonnes nouvelles. | Si l'on n'entend parler de rien, tout va bien.
Les grands esprits se rencontrent. | Deux personnes ont eu la même idée en même temps.
L'exception confirme la règle. | Un cas à part ne contredit pas le principe.
Comme on fait son lit, on se couche. | Chacun subit les conséquences de ses choix.
L'enfer est pavé de bonnes intentions. | On peut nuire en voulant aider.
Entre deux maux, il faut choisir le moindre. | Sans bonne solution, prenons la moins mauvaise.
Qui n'entend qu'une cloche n'entend qu'un son. | Pour juger, il faut écouter les deux parties.

Les bons comptes font les bons amis. | Pour bien s'entendre, il faut régler ses dettes.
Les chiens ne font pas des chats. | On hérite du caractère de ses parents.
Chassez le naturel, il revient au galop. | On ne cache pas longtemps son vrai caractère.
Les petits cadeaux entretiennent l'amitié. | De menues attentions resserrent les liens.
Qui peut le plus peut le moins. | Capable du difficile, on l'est du facile.
Qui a bu boira. | On ne se défait pas d'une vieille habitude.
Un clou chasse l'autre. | Un nouveau souci fait oublier le précédent.

Mieux vaut prévenir que guérir. | Éviter un mal est plus simple que le réparer.
Plus on est de fous, plus on rit. | La fête est meilleure quand on est nombreux.
Une hirondelle ne fait pas le printemps. | Un seul exemple ne permet pas de conclure.
Bien mal acquis ne profite jamais. | Ce qu'on obtient en trichant ne porte pas bonheur.
Le malheur des uns fait le bonheur des autres. | Ce qui nuit à quelqu'un profite à un autre.
Le soleil brille pour tout le monde. | Certains bienfaits appartiennent à tous.
Bon chien chasse de race. | On hérite des talents de sa famille.

Tout est bien qui finit bien. | Une issue heureuse fait oublier les difficultés.
La vérité sort de la bouche des enfants. | Les petits disent ce que les grands taisent.
La parole est d'argent, mais le silence est d'or. | Savoir se taire vaut mieux que bien discourir.
Noël au balcon, Pâques au tison. | Un hiver doux annonce un printemps froid.
Il ne faut pas remettre au lendemain ce qu'on peut faire le jour même. | Une tâche différée risque de ne jamais être accomplie.
Dis-moi qui tu hantes, je te dirai qui tu es. | Nos fréquentations nous révèlent.
Il n'y a que les montagnes qui ne se rencontrent pas. | Les gens finissent toujours par se recroiser.

Rira bien qui rira le dernier. | Celui qui triomphe aujourd'hui peut perdre demain.
Un de perdu, dix de retrouvés. | Ce qui nous quitte se remplace facilement.
À cœur vaillant rien d'impossible. | Le courage vient à bout de tout.
Les chiens aboient, la caravane passe. | On suit sa route sans écouter les critiques.
Chaque chose en son temps. | Il ne sert à rien de brûler les étapes.
La critique est aisée, mais l'art est difficile. | Juger coûte moins que créer.
À l'œuvre on connaît l'artisan. | La valeur de quelqu'un se juge à son travail.
`;
