import { pack } from '../pack.ts';
import type { ProverbPack } from '../types.ts';
import { standardPack } from './standard/index.ts';

/** Traditional German proverbs. The first pack, `'standard'`, holds twenty of the best known. */
export const proverbPacks: readonly ProverbPack[] = [
  standardPack,
  pack(
    'wisdom',
    'Klug und weise',
    `Aus Schaden wird man klug. | Schlechte Erfahrungen sind lehrreich.
    Irren ist menschlich. | Jeder macht einmal Fehler.
    Der Klügere gibt nach. | Wer vernünftig ist, beharrt nicht auf dem Streit.
    Probieren geht über Studieren. | Ein Versuch lehrt mehr als alle Theorie.
    Wissen ist Macht. | Wer viel gelernt hat, kann viel bewirken.
    Not macht erfinderisch. | In schwieriger Lage kommen die besten Ideen.
    Vorsicht ist besser als Nachsicht. | Lieber vorher aufpassen als hinterher bereuen.
    Hochmut kommt vor dem Fall. | Wer überheblich ist, scheitert bald.
    Ausnahmen bestätigen die Regel. | Ein Sonderfall widerlegt das Übliche nicht.
    Vier Augen sehen mehr als zwei. | Gemeinsam bemerkt man Fehler eher.
    Man lernt nie aus. | Es gibt immer noch Neues zu erfahren.
    Was Hänschen nicht lernt, lernt Hans nimmermehr. | In der Jugend Versäumtes holt man schwer nach.
    Über Geschmack lässt sich nicht streiten. | Jeder hat seine eigenen Vorlieben.
    In der Ruhe liegt die Kraft. | Mit Gelassenheit erreicht man mehr.`,
  ),
  pack(
    'work',
    'Arbeit und Fleiß',
    `Erst die Arbeit, dann das Vergnügen. | Die Pflicht geht dem Spaß vor.
    Es ist noch kein Meister vom Himmel gefallen. | Niemand kann etwas gleich von Anfang an.
    Wer nicht wagt, der nicht gewinnt. | Zum Erfolg gehört Mut zum Risiko.
    Steter Tropfen höhlt den Stein. | Ausdauer führt ans Ziel.
    Von nichts kommt nichts. | Ohne Einsatz gibt es kein Ergebnis.
    Jeder ist seines Glückes Schmied. | Man hat sein Schicksal selbst in der Hand.
    Wo gehobelt wird, da fallen Späne. | Wer etwas anpackt, nimmt auch Nachteile in Kauf.
    Schuster, bleib bei deinem Leisten. | Tu nur das, wovon du etwas verstehst.
    Wer A sagt, muss auch B sagen. | Was man beginnt, soll man auch fortführen.
    Frisch gewagt ist halb gewonnen. | Ein mutiger Anfang bringt einen schon weit.
    Ordnung ist das halbe Leben. | Wer aufräumt, hat es leichter.
    Man muss das Eisen schmieden, solange es heiß ist. | Eine günstige Gelegenheit soll man sofort nutzen.
    Wer sucht, der findet. | Wer sich gründlich umsieht, hat Erfolg.
    Doppelt hält besser. | Zweifach gesichert ist zuverlässiger.`,
  ),
  pack(
    'friends',
    'Freunde und Familie',
    `Gleich und gleich gesellt sich gern. | Ähnliche Menschen finden leicht zusammen.
    Gegensätze ziehen sich an. | Ganz verschiedene Menschen mögen einander oft.
    Geteiltes Leid ist halbes Leid. | Gemeinsam lässt sich Kummer leichter tragen.
    Eine Hand wäscht die andere. | Ein Gefallen wird mit einem Gefallen erwidert.
    Liebe macht blind. | Wer für jemanden schwärmt, sieht keine Fehler.
    Was sich liebt, das neckt sich. | Kleine Sticheleien verraten Zuneigung.
    Aus den Augen, aus dem Sinn. | Wer fort ist, wird schnell vergessen.
    Wenn zwei sich streiten, freut sich der Dritte. | Von einem Zank profitiert ein Unbeteiligter.
    Kleine Geschenke erhalten die Freundschaft. | Aufmerksamkeiten pflegen eine Beziehung.
    Blut ist dicker als Wasser. | Verwandte halten am stärksten zusammen.
    Wie du mir, so ich dir. | Man behandelt andere, wie man behandelt wird.
    Andere Länder, andere Sitten. | In der Fremde gelten eigene Bräuche.
    Lachen ist die beste Medizin. | Fröhlichkeit hält gesund.`,
  ),
  pack(
    'money',
    'Brot und Geld',
    `Zeit ist Geld. | Jede vertane Stunde ist ein Verlust.
    Geld allein macht nicht glücklich. | Reichtum genügt nicht, um zufrieden zu sein.
    Geld regiert die Welt. | Wer reich ist, hat das Sagen.
    Wer den Pfennig nicht ehrt, ist des Talers nicht wert. | Auch kleine Beträge soll man schätzen.
    Hunger ist der beste Koch. | Mit leerem Magen schmeckt alles.
    Liebe geht durch den Magen. | Mit gutem Essen gewinnt man Herzen.
    Der Appetit kommt beim Essen. | Die Lust stellt sich ein, wenn man erst anfängt.
    Wer zuerst kommt, mahlt zuerst. | Es geht der Reihe nach.
    Wer die Wahl hat, hat die Qual. | Viele Möglichkeiten erschweren die Entscheidung.
    Wie gewonnen, so zerronnen. | Was leicht erworben ist, geht schnell verloren.
    Eigener Herd ist Goldes wert. | Ein Zuhause für sich zu haben ist kostbar.
    Es wird nichts so heiß gegessen, wie es gekocht wird. | Meist ist es weniger schlimm als befürchtet.
    Spare in der Zeit, so hast du in der Not. | Rücklagen helfen über schlechte Tage hinweg.`,
  ),
  pack(
    'time',
    'Zeit und Glück',
    `Besser spät als nie. | Lieber mit Verzögerung handeln als gar nicht.
    Eile mit Weile. | Wer besonnen vorgeht, kommt eher ans Ziel.
    Gut Ding will Weile haben. | Was gelingen soll, braucht seine Zeit.
    Kommt Zeit, kommt Rat. | Mit etwas Geduld findet sich eine Lösung.
    Die Zeit heilt alle Wunden. | Jeder Schmerz lässt irgendwann nach.
    Aller guten Dinge sind drei. | Nach zwei Versuchen lohnt sich noch einer.
    Auf Regen folgt Sonnenschein. | Nach schlechten Tagen kommen wieder gute.
    Scherben bringen Glück. | Ein Trost, wenn etwas zerbrochen ist.
    Ein Unglück kommt selten allein. | Auf ein Missgeschick folgt oft das nächste.
    Aufgeschoben ist nicht aufgehoben. | Was jetzt ausfällt, wird später nachgeholt.
    Alle Wege führen nach Rom. | Man kann ein Ziel auf viele Arten erreichen.
    Rom wurde nicht an einem Tag erbaut. | Große Vorhaben brauchen lange.
    Unverhofft kommt oft. | Vieles geschieht, wenn man nicht damit rechnet.
    Vorfreude ist die schönste Freude. | Das Warten auf etwas Gutes ist selbst ein Genuss.
    Wer Wind sät, wird Sturm ernten. | Wer Unfrieden stiftet, bekommt ihn stärker zurück.`,
  ),
  pack(
    'animals',
    'Tiere',
    `Der frühe Vogel fängt den Wurm. | Wer zeitig da ist, hat den Vorteil.
    Eine Schwalbe macht noch keinen Sommer. | Ein einzelnes Anzeichen beweist nichts.
    Ein blindes Huhn findet auch mal ein Korn. | Selbst Ungeschickte haben gelegentlich Erfolg.
    Nachts sind alle Katzen grau. | Im Dunkeln fallen Unterschiede nicht auf.
    Schlafende Hunde soll man nicht wecken. | Rühre nicht an Dinge, die Ärger bringen können.
    Mit Speck fängt man Mäuse. | Das richtige Angebot lockt jeden an.
    Den Letzten beißen die Hunde. | Wer hinten bleibt, trägt den Schaden.
    Ist die Katze aus dem Haus, tanzen die Mäuse auf dem Tisch. | Ohne Aufsicht macht jeder, was er will.
    Besser ein Spatz in der Hand als eine Taube auf dem Dach. | Ein kleiner, sicherer Gewinn geht vor.
    Eine Krähe hackt der anderen kein Auge aus. | Leute vom selben Schlag halten zusammen.
    Kleinvieh macht auch Mist. | Geringe Beträge summieren sich.
    In der Not frisst der Teufel Fliegen. | Wenn es sein muss, nimmt man mit wenig vorlieb.`,
  ),
  pack(
    'words',
    'Reden und Schweigen',
    `Ehrlich währt am längsten. | Mit Aufrichtigkeit fährt man auf Dauer am besten.
    Der Ton macht die Musik. | Es kommt darauf an, wie man etwas sagt.
    In der Kürze liegt die Würze. | Knapp Gesagtes wirkt am stärksten.
    Fragen kostet nichts. | Sich zu erkundigen schadet nie.
    Eigenlob stinkt. | Wer sich selbst rühmt, macht sich unbeliebt.
    Die Wände haben Ohren. | Vorsicht, jemand könnte lauschen.
    Keine Antwort ist auch eine Antwort. | Selbst Schweigen verrät, was jemand denkt.
    Wer im Glashaus sitzt, soll nicht mit Steinen werfen. | Tadle keine Fehler, die du selbst hast.
    Wie man in den Wald hineinruft, so schallt es heraus. | Andere begegnen dir so, wie du ihnen begegnest.
    Was ich nicht weiß, macht mich nicht heiß. | Wovon man nie erfährt, das regt einen nicht auf.
    Ein Bild sagt mehr als tausend Worte. | Zeigen erklärt besser als Beschreiben.
    Wer einmal lügt, dem glaubt man nicht, und wenn er auch die Wahrheit spricht. | Verspieltes Vertrauen kehrt kaum zurück.`,
  ),
];
