import { pack } from '../../pack.ts';
import type { ProverbPack } from '../../types.ts';

/** Twenty of the best-known French proverbs, without the other packs. */
export const standardPack: ProverbPack = pack(
  'standard',
  'Les grands classiques',
  `Mieux vaut tard que jamais. | Agir après l'heure est préférable à ne rien faire.
    L'habit ne fait pas le moine. | Il ne faut pas juger les gens sur leur apparence.
    Petit à petit, l'oiseau fait son nid. | Avec de la patience, on arrive à son but.
    Qui vole un œuf vole un bœuf. | Un menu larcin en annonce de plus graves.
    Pierre qui roule n'amasse pas mousse. | À changer sans cesse, on ne s'enrichit guère.
    Après la pluie, le beau temps. | La joie revient quand les ennuis sont passés.
    La nuit porte conseil. | On décide mieux après avoir dormi.
    Qui va à la chasse perd sa place. | Celui qui s'absente risque d'être remplacé.
    C'est en forgeant qu'on devient forgeron. | On apprend un métier par la pratique.
    Il n'y a pas de fumée sans feu. | Une rumeur a souvent un fond de vérité.
    Quand le chat n'est pas là, les souris dansent. | Sans surveillance, chacun en profite.
    Les bons comptes font les bons amis. | Pour bien s'entendre, il faut régler ses dettes.
    Qui ne risque rien n'a rien. | Il faut oser pour réussir.
    Tout est bien qui finit bien. | Une issue heureuse fait oublier les difficultés.
    L'union fait la force. | Ensemble, on est plus puissant que seul.
    Rira bien qui rira le dernier. | Celui qui triomphe aujourd'hui peut perdre demain.
    Loin des yeux, loin du cœur. | L'absence affaiblit les sentiments.
    Qui se ressemble s'assemble. | On recherche ceux qui ont les mêmes goûts que soi.
    Mieux vaut prévenir que guérir. | Éviter un mal est plus simple que le réparer.
    Il ne faut pas vendre la peau de l'ours avant de l'avoir tué. | Ne comptez pas sur un succès qui n'est pas acquis.`,
);
