// Weeks 16 to 29, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Was du heute kannst besorgen, das verschiebe nicht auf morgen. | Erledige deine Aufgaben gleich.
Lachen ist die beste Medizin. | Fröhlichkeit hält gesund.
Ein Unglück kommt selten allein. | Auf ein Missgeschick folgt oft das nächste.
Kleine Geschenke erhalten die Freundschaft. | Aufmerksamkeiten pflegen eine Beziehung.
Vertrauen ist gut, Kontrolle ist besser. | Man prüft lieber selbst nach.
Der Fisch stinkt vom Kopf her. | Missstände beginnen bei der Führung.
Wer sich in Gefahr begibt, kommt darin um. | Leichtsinn kann böse enden.

Übung macht den Meister. | Wer etwas oft wiederholt, wird gut darin.
Man lernt nie aus. | Es gibt immer noch Neues zu erfahren.
Hunger ist der beste Koch. | Mit leerem Magen schmeckt alles.
Die Wände haben Ohren. | Vorsicht, jemand könnte lauschen.
Der Zweck heiligt die Mittel. | Ein gutes Ziel soll fragwürdige Wege entschuldigen.
Man soll das Fell des Bären nicht verteilen, bevor er erlegt ist. | Mit einem Gewinn plant man erst, wenn man ihn hat.
Pack schlägt sich, Pack verträgt sich. | Manche versöhnen sich so schnell, wie sie streiten.

Wer zuletzt lacht, lacht am besten. | Erst am Schluss zeigt sich, wer gewonnen hat.
Es ist noch kein Meister vom Himmel gefallen. | Niemand kann etwas gleich von Anfang an.
Wo gehobelt wird, da fallen Späne. | Wer etwas anpackt, nimmt auch Nachteile in Kauf.
Schlafende Hunde soll man nicht wecken. | Rühre nicht an Dinge, die Ärger bringen können.
Jeder Topf findet seinen Deckel. | Für alle gibt es einen passenden Partner.
Man kann nicht auf zwei Hochzeiten tanzen. | Alles zugleich geht nicht.
Der Lauscher an der Wand hört seine eigene Schand. | Wer heimlich zuhört, erfährt Unangenehmes über sich.

Der Apfel fällt nicht weit vom Stamm. | Kinder ähneln ihren Eltern.
Geteiltes Leid ist halbes Leid. | Gemeinsam lässt sich Kummer leichter tragen.
In der Kürze liegt die Würze. | Knapp Gesagtes wirkt am stärksten.
Mit Speck fängt man Mäuse. | Das richtige Angebot lockt jeden an.
Wie man sich bettet, so liegt man. | Die eigene Lage hat man selbst vorbereitet.
Der Mensch denkt, Gott lenkt. | Pläne hängen nicht allein von uns ab.
Bange machen gilt nicht. | Man soll sich nicht einschüchtern lassen.

Der frühe Vogel fängt den Wurm. | Wer zeitig da ist, hat den Vorteil.
Wer A sagt, muss auch B sagen. | Was man beginnt, soll man auch fortführen.
Vorfreude ist die schönste Freude. | Das Warten auf etwas Gutes ist selbst ein Genuss.
Eile mit Weile. | Wer besonnen vorgeht, kommt eher ans Ziel.
Alles hat ein Ende, nur die Wurst hat zwei. | Scherzhafter Trost: Nichts dauert ewig.
Der Krug geht so lange zum Brunnen, bis er bricht. | Unrechtes Treiben geht nicht ewig gut.
Trau, schau, wem. | Prüfe, auf wen du dich verlässt.

Kleider machen Leute. | Man wird nach seinem Äußeren beurteilt.
Von nichts kommt nichts. | Ohne Einsatz gibt es kein Ergebnis.
Steter Tropfen höhlt den Stein. | Ausdauer führt ans Ziel.
Eine Schwalbe macht noch keinen Sommer. | Ein einzelnes Anzeichen beweist nichts.
Guter Rat ist teuer. | In schwieriger Lage weiß selten jemand einen Ausweg.
Alles neu macht der Mai. | Der Frühling bringt frischen Anfang.
Die Suppe, die man sich eingebrockt hat, muss man auch auslöffeln. | Selbst verschuldete Folgen trägt man selbst.

Viele Köche verderben den Brei. | Wenn jeder mitredet, misslingt die Sache.
Geld regiert die Welt. | Wer reich ist, hat das Sagen.
Der Klügere gibt nach. | Wer vernünftig ist, beharrt nicht auf dem Streit.
Ein Bild sagt mehr als tausend Worte. | Zeigen erklärt besser als Beschreiben.
Was der Bauer nicht kennt, frisst er nicht. | Ungewohntes wird gern abgelehnt.
Was du nicht willst, dass man dir tu, das füg auch keinem andern zu. | Behandle Mitmenschen so, wie du es dir selbst wünschst.
Das Hemd ist mir näher als der Rock. | Die eigenen Belange kommen zuerst.

Hunde, die bellen, beißen nicht. | Wer laut droht, ist meist harmlos.
Gegensätze ziehen sich an. | Ganz verschiedene Menschen mögen einander oft.
Wer die Wahl hat, hat die Qual. | Viele Möglichkeiten erschweren die Entscheidung.
Den Letzten beißen die Hunde. | Wer hinten bleibt, trägt den Schaden.
Neue Besen kehren gut. | Wer gerade anfängt, zeigt besonderen Eifer.
Mitgefangen, mitgehangen. | Wer dabei war, trägt die Folgen mit.
Blinder Eifer schadet nur. | Unüberlegter Tatendrang verdirbt die Sache.

Zeit ist Geld. | Jede vertane Stunde ist ein Verlust.
Jeder ist seines Glückes Schmied. | Man hat sein Schicksal selbst in der Hand.
Kommt Zeit, kommt Rat. | Mit etwas Geduld findet sich eine Lösung.
Keine Antwort ist auch eine Antwort. | Selbst Schweigen verrät, was jemand denkt.
Alte Liebe rostet nicht. | Frühe Zuneigung hält ein Leben lang.
Jeder kehre vor seiner eigenen Tür. | Man kümmere sich zuerst um die eigenen Fehler.
Auf einen groben Klotz gehört ein grober Keil. | Derbheit verlangt eine derbe Antwort.

Aller guten Dinge sind drei. | Nach zwei Versuchen lohnt sich noch einer.
Doppelt hält besser. | Zweifach gesichert ist zuverlässiger.
Gleich und gleich gesellt sich gern. | Ähnliche Menschen finden leicht zusammen.
Wer Wind sät, wird Sturm ernten. | Wer Unfrieden stiftet, bekommt ihn stärker zurück.
Man soll aufhören, wenn es am schönsten ist. | Ein rechtzeitiger Abschied bewahrt die gute Erinnerung.
Wo viel Licht ist, ist auch viel Schatten. | Große Vorzüge gehen mit großen Mängeln einher.
Gottes Mühlen mahlen langsam. | Die Strafe kommt spät, aber sie kommt.

Ohne Fleiß kein Preis. | Erfolg gibt es nur mit Anstrengung.
Aus Schaden wird man klug. | Schlechte Erfahrungen sind lehrreich.
Was sich liebt, das neckt sich. | Kleine Sticheleien verraten Zuneigung.
Unverhofft kommt oft. | Vieles geschieht, wenn man nicht damit rechnet.
Kindermund tut Wahrheit kund. | Die Kleinsten sprechen aus, was andere verschweigen.
Lieber ein Ende mit Schrecken als ein Schrecken ohne Ende. | Ein harter Schnitt ist besser als dauerndes Leid.
Allen Menschen recht getan ist eine Kunst, die niemand kann. | Irgendwer ist immer unzufrieden.

Liebe macht blind. | Wer für jemanden schwärmt, sieht keine Fehler.
Hochmut kommt vor dem Fall. | Wer überheblich ist, scheitert bald.
Ehrlich währt am längsten. | Mit Aufrichtigkeit fährt man auf Dauer am besten.
Nachts sind alle Katzen grau. | Im Dunkeln fallen Unterschiede nicht auf.
Bei Geld hört die Freundschaft auf. | An Finanzfragen zerbrechen gute Beziehungen.
Der Teufel steckt im Detail. | Kleinigkeiten machen die größten Schwierigkeiten.
Not kennt kein Gebot. | In einer Zwangslage gelten keine Regeln.

Alle Wege führen nach Rom. | Man kann ein Ziel auf viele Arten erreichen.
Andere Länder, andere Sitten. | In der Fremde gelten eigene Bräuche.
Blut ist dicker als Wasser. | Verwandte halten am stärksten zusammen.
Wer im Glashaus sitzt, soll nicht mit Steinen werfen. | Tadle keine Fehler, die du selbst hast.
Gebranntes Kind scheut das Feuer. | Schlechte Erfahrungen machen vorsichtig.
Die Axt im Haus erspart den Zimmermann. | Wer sich selbst helfen kann, braucht keinen Fachmann.
Am Abend werden die Faulen fleißig. | Wer trödelt, muss sich zuletzt beeilen.

Es ist nicht alles Gold, was glänzt. | Der schöne Schein kann täuschen.
Eine Hand wäscht die andere. | Ein Gefallen wird mit einem Gefallen erwidert.
Aufgeschoben ist nicht aufgehoben. | Was jetzt ausfällt, wird später nachgeholt.
Fragen kostet nichts. | Sich zu erkundigen schadet nie.
Einmal ist keinmal. | Ein einzelner Fall zählt noch nicht.
Handwerk hat goldenen Boden. | Ein gelernter Beruf ernährt zuverlässig.
Wer den Kern essen will, muss die Nuss knacken. | Vor dem Genuss steht die Mühe.
`;
