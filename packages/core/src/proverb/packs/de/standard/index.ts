import { pack } from '../../pack.ts';
import type { ProverbPack } from '../../types.ts';

/** Twenty of the best-known German proverbs, without the other packs. */
export const standardPack: ProverbPack = pack(
  'standard',
  'Die Klassiker',
  `Übung macht den Meister. | Wer etwas oft wiederholt, wird gut darin.
    Morgenstund hat Gold im Mund. | Früh am Tag lässt sich am meisten erreichen.
    Der Apfel fällt nicht weit vom Stamm. | Kinder ähneln ihren Eltern.
    Lügen haben kurze Beine. | Mit der Unwahrheit kommt man nicht weit.
    Aller Anfang ist schwer. | Die ersten Schritte kosten die meiste Mühe.
    Ende gut, alles gut. | Ein glücklicher Ausgang lässt die Mühen vergessen.
    Viele Köche verderben den Brei. | Wenn jeder mitredet, misslingt die Sache.
    Wer zuletzt lacht, lacht am besten. | Erst am Schluss zeigt sich, wer gewonnen hat.
    Es ist nicht alles Gold, was glänzt. | Der schöne Schein kann täuschen.
    Reden ist Silber, Schweigen ist Gold. | Oft ist es klüger, nichts zu sagen.
    Ohne Fleiß kein Preis. | Erfolg gibt es nur mit Anstrengung.
    Wer rastet, der rostet. | Untätigkeit lässt Körper und Geist erlahmen.
    Hunde, die bellen, beißen nicht. | Wer laut droht, ist meist harmlos.
    Stille Wasser sind tief. | In ruhigen Menschen steckt oft mehr, als man denkt.
    Wo ein Wille ist, ist auch ein Weg. | Mit Entschlossenheit findet sich eine Lösung.
    Kleider machen Leute. | Man wird nach seinem Äußeren beurteilt.
    Wer anderen eine Grube gräbt, fällt selbst hinein. | Eine böse Absicht schadet oft dem Urheber.
    Man soll den Tag nicht vor dem Abend loben. | Freu dich erst, wenn die Sache überstanden ist.
    Was du heute kannst besorgen, das verschiebe nicht auf morgen. | Erledige deine Aufgaben gleich.
    Einem geschenkten Gaul schaut man nicht ins Maul. | An einer Gabe mäkelt man nicht herum.`,
);
