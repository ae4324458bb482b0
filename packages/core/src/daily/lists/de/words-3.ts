// Weeks 31 to 45, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
Gürtel | Er hält die Hose | Im Judo zeigt seine Farbe den Rang.
Gehalt | Monatlicher Lohn | Mit anderem Artikel ist es der Inhalt.
Sparschwein | Tier, das Münzen frisst | Am Ende wird es geschlachtet.
Schalter | Für Licht oder Fahrkarten | Ursprünglich ein Schieber.
Bleistift | Er hat eine Mine, die nicht explodiert | Sie besteht aus Graphit.
Imker | Chef von Tausenden Arbeiterinnen | Es sind seine Bienen.
Hypotenuse | Sie liegt dem Rechten gegenüber | Dem rechten Winkel im Dreieck.

Kirsche | Rotes Steinobst der Schwarzwälder Torte | Die Schattenmorelle ist eine saure Sorte.
Lawine | Schneerutsch am Berg | Ein Wort aus den Alpen.
Stimmgabel | Sie gibt den Kammerton | Meist mit 440 Hertz.
Becken | Schlagzeug zum Schwimmen | Auch ein Teil des Skeletts.
Richter | Er hat im Prozess das letzte Wort | Er fällt die Urteile.
Autogramm | Namhafte Gabe eines Stars? | Er schreibt seinen Namen.
Kokon | Umkleidekabine für Falter | Aus ihm gewinnt man Seide.

Bahnhof | Hier halten Züge | Wer nur ihn versteht, versteht nichts.
Dämmerung | Zeit zwischen Tag und Nacht | Am Äquator ist sie am kürzesten.
Hängematte | Bett zwischen zwei Bäumen | Umgedeutet aus dem karibischen hamaca.
Flügel | Klavier mit Federn? | Das Instrument hat die Form einer Schwinge.
Wolke | Auf der siebten schweben Verliebte | Sie besteht aus Tröpfchen oder Eis.
Maulwurf | Hügelbauer im Untergrund | Auch ein Spion in den eigenen Reihen.
Pyjama | Anzug für die Nachtschicht? | Das Wort kam über Indien aus dem Persischen.

Brücke | Bauwerk über den Fluss | Auch ein Zahnersatz und ein Teppich.
Brunnen | Schacht zum Wasserschöpfen | Im Märchen wohnt dort der Froschkönig.
Schwindel | Wenn sich alles dreht | Auch ein Betrug.
Steuer | Abgabe, mit der man lenkt | Die eine zahlt man, das andere hält man.
Känguru | Es macht mit vollem Beutel große Sprünge | Darin sitzt das Junge.
Wiege | Erste Wohnung mit Seegang | Sie schaukelt das Baby.
Abdankung | Kündigung von höchster Stelle | Der Herrscher verzichtet auf den Thron.

Schokolade | Süße Tafel aus Kakao | Das Wort stammt aus Mexiko.
Lavendel | Lila Duftpflanze der Provence | Im Schrank soll er Motten fernhalten.
Souffleur | Flüsterer im Theater | Vom französischen Wort für hauchen.
Nagel | Am Finger oder in der Wand | Man trifft ihn gern auf den Kopf.
Matratze | An ihr horcht, wer schläft | Das Wort kommt aus dem Arabischen.
Bergmann | Er macht Kohle im Untergrund | Sein Gruß ist Glück auf.
Wasserzeichen | Es zeigt sich erst im Gegenlicht | Es schützt Geldscheine vor Fälschung.

Bäcker | Er macht Brot und Brötchen | Sein Zunftzeichen ist die Brezel.
Marmelade | Fruchtiger Brotaufstrich | Vom portugiesischen Wort für Quitte.
Trüffel | Teurer Pilz unter der Erde | Auch eine Praline.
Pflaster | Auf der Wunde oder auf der Straße | Ein teures ist eine teure Stadt.
Friseur | Er wäscht Kunden den Kopf | Jemandem den Kopf waschen heißt sonst: ihn tadeln.
Hochzeit | Ringkampf mit zwei Siegern? | Die Ringe werden getauscht.
Nachruf | Lob, das der Gelobte nie liest | Er erscheint nach dem Tod.

Kartoffel | Knolle für Pommes | Benannt nach dem italienischen Wort für Trüffel.
Gletscher | Eisstrom im Gebirge | In Tirol heißt er Ferner.
Zwilling | Bruder vom selben Tag | Abgeleitet von zwei.
Gericht | Es urteilt oder wird serviert | Beide kommen von richten.
Kellner | Er trägt viel zum Essen bei | Teller und Gläser nämlich.
Pianist | Er tastet sich durchs Berufsleben | Sein Instrument hat 88 Tasten.
Index | Liste, auf der kein Autor stehen wollte | Die Kirche führte darin verbotene Bücher.

Biene | Insekt, das Honig macht | Den Weg zum Futter zeigt sie im Tanz.
Schwalbe | Eine allein macht keinen Sommer | Im Fußball ein vorgetäuschter Sturz.
Lösegeld | Preis einer Freilassung | Für Richard Löwenherz floss ein riesiges.
Krone | Auf dem Kopf oder auf dem Zahn | Auch die Währung Dänemarks.
Socke | Sie verliert in der Wäsche den Partner | Wer sich auf sie macht, bricht auf.
Badewanne | Ort für eine Sitzung mit Schaum | Archimedes soll darin Heureka gerufen haben.
Schaltjahr | Es macht einen Tag Überstunden | Der zusätzliche Tag ist der 29. Februar.

Vulkan | Der Ätna ist einer | Nach dem römischen Gott des Feuers.
Fähre | Schiff zum Übersetzen | Verwandt mit fahren.
Palette | Farbbrett des Malers | Französisch für kleine Schaufel.
Drache | Feuerspeier der Sage | Siegfried badete in seinem Blut.
Papagei | Bunter Nachredner | Er ahmt Stimmen nach.
Notar | Er macht beruflich Siegel und Urkunden | Vom lateinischen Wort für Schreiber.
Schnupfen | Dabei läuft etwas ohne Beine | Was da läuft, ist die Nase.

Herbst | Jahreszeit der bunten Blätter | Verwandt mit dem englischen harvest, Ernte.
Horizont | Linie zwischen Himmel und Meer | Griechisch für der Begrenzende.
Chamäleon | Meister des Farbwechsels | Griechisch für Erdlöwe.
Golf | Sport in der Meeresbucht? | Ein Spiel, und ein Meerbusen.
Handtuch | Es wird beim Trocknen nass | Wer es wirft, gibt auf.
Rente | Lohn fürs Aufhören | Sie folgt auf das Arbeitsleben.
Tinnitus | Pfeifkonzert für einen Hörer | Lateinisch für Klingeln.

Schere | Zwei Klingen für Papier | Auch der Krebs hat welche.
Nebel | Dichter Dunst | Rückwärts gelesen: Leben.
Zenit | Höchster Punkt am Himmel | Sein Gegenstück ist der Nadir.
Mutter | Elternteil mit Gewinde | Sie gehört zur Schraube.
Geige | Sie hat Schnecke, Hals und Steg | Wer die erste spielt, gibt den Ton an.
Archäologe | Seine Karriere liegt in Trümmern | Er gräbt sie aus.
Zyklop | Er drückte höchstens ein Auge zu | Er hatte nur eines.

Regenbogen | Buntes Band am Himmel | Man sieht ihn mit der Sonne im Rücken.
Wörterbuch | Der Duden ist eines | Das der Brüder Grimm brauchte über 120 Jahre.
Pseudonym | Loriot oder Novalis | Sie hießen von Bülow und von Hardenberg.
Kiefer | Nadelbaum mit Zähnen | Der Artikel macht den Unterschied.
Trommel | Sie wird geschlagen und hat nichts getan | Auch die Waschmaschine hat eine.
Jongleur | Er hat vieles in der Schwebe | In der Schwebe sind seine Bälle und Keulen.
Fußnote | Zensur für Kicker? | Eine Anmerkung unten auf der Seite.

Flughafen | Hier starten und landen Jets | Jeder große hat ein Kürzel aus drei Buchstaben.
Tischler | Er baut Möbel | Im Süden heißt er Schreiner.
Applaus | Das Brot des Künstlers | Vom lateinischen Wort für klatschen.
Blatt | Am Baum oder beim Skat | Auch eine Zeitung.
Seife | Sie wird bei jeder Wäsche kleiner | Man siedet sie aus Fett und Lauge.
Parfüm | Dufte Sache? | Vom lateinischen Ausdruck für durch Rauch.
Apostroph | Komma auf höherer Ebene | Er zeigt an, dass etwas fehlt.

Donner | Er folgt auf den Blitz | Ein Wochentag trägt seinen Namen.
Leuchtturm | Er weist Schiffen den Weg | Der von Alexandria war ein Weltwunder.
Impfung | Schutz durch einen Piks | Ursprünglich das Veredeln von Bäumen.
Birne | Obst in der Lampe | Die Form gab ihr den Namen.
Tunnel | An seinem Ende hofft man auf Licht | Der am Gotthard misst 57 Kilometer.
Uhrmacher | Für ihn ist Zeit wirklich Geld | Er verkauft und repariert Zeitmesser.
Hieroglyphe | Charakterzeichen eines Pharaos? | Champollion entzifferte die Schrift 1822.

Zahnarzt | Er behandelt Karies | Seine Füllung heißt auch Plombe.
Tulpe | Zwiebelblume aus Holland | Ihr Name ist mit Turban verwandt.
Komma | Kleine Pause im Satz | In Österreich heißt es Beistrich.
Ente | Falschmeldung auf dem Teich | So heißt ein Irrtum der Zeitung.
Schnecke | Sie geht nie ohne Haus aus | Außer sie ist nackt.
Glatze | Oben ohne? | Oben fehlen hier nur die Haare.
Klammer | Sie geht auf und zu und hält auch Wäsche | Ein Satzzeichen, und ein Halter.
`;
