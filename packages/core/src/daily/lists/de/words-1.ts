// Weeks 1 to 15, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
Banane | Krumme gelbe Frucht | Botanisch ist sie eine Beere.
Wasserfall | Sturz eines Flusses | Wer wie einer redet, macht keine Pause.
Botschaft | Vertretung im Ausland | Auch eine Nachricht.
Boxer | Hund im Ring | Eine Rasse und ein Sportler.
Schatten | Er folgt einem nur bei Licht | Mittags ist er am kürzesten.
Makler | Er lebt von fremden vier Wänden | Er vermittelt Wohnungen, die anderen gehören.
Neon | Es ist edel und macht nachts Reklame | Das Edelgas leuchtet in Röhren rot.

Kalender | Übersicht der Tage und Monate | Nach den Kalenden, dem römischen Monatsersten.
Äquator | Linie zwischen den Erdhälften | Rund 40 000 Kilometer lang.
Quittung | Beleg fürs Bezahlen | Danach ist man quitt.
Läufer | Teppich auf dem Schachbrett | Die Figur zieht diagonal.
Zunge | Auf ihr liegt, was einem nicht einfällt | Auch Schuhe haben eine.
Grammatik | Sammlung schwieriger Fälle? | Im Deutschen sind es vier.
Exil | Auslandsaufenthalt wider Willen | Thomas Mann verbrachte seines auch in Kalifornien.

Feuerwehr | Sie löscht Brände | In Deutschland meist freiwillig.
Laterne | Leuchte am Straßenrand | Zu Sankt Martin tragen Kinder eine.
Doppelgänger | Fremder mit dem gleichen Gesicht | Jean Paul machte das Wort bekannt.
Zelle | Im Körper oder im Gefängnis | Lateinisch für Kammer.
Angel | An ihr hängt die Tür oder der Fisch | Ursprünglich ein Haken.
Kasino | Hier geht oft nichts mehr | So heißt es beim Roulette: Rien ne va plus.
Null | Runde Sache ohne Wert | Vom lateinischen nullus, keiner.

Schmetterling | Er war einmal eine Raupe | Wohl nach Schmetten, einem Wort für Rahm.
Schatz | Vergrabene Piratenbeute | Auch ein beliebter Kosename.
Entwurf | Erste Fassung | Das Wort kommt wohl aus der Weberei.
Note | Zensur in der Partitur | Auch ein Geldschein.
Schwamm | Voller Löcher, hält aber Wasser | Mit ihm drüber ist die Sache vergessen.
Konditor | Er verdient sein Brot mit Torten | Vom lateinischen Wort für würzen.
Umlaut | Er macht aus der Mutter mehrere | Aus Mutter werden Mütter.

Frühstück | Erste Mahlzeit des Tages | Einst das Stück Brot am Morgen.
Reisepass | Ausweis fürs Ausland | Mit ihm darf man passieren.
Narbe | Andenken an eine Wunde | Auch Blüten haben eine.
Leiter | Chef mit Sprossen | Der eine führt, die andere lehnt.
Fußmatte | Sie wird schon an der Tür getreten | Oft liegt der Schlüssel darunter.
Fahrschule | Hier lernt man, Steuern zu beherrschen? | Gemeint ist das Lenken.
Jungfernfahrt | Für die Titanic war sie auch die letzte | Die erste Reise eines Schiffes.

Fenster | Verglaste Öffnung in der Wand | Vom lateinischen fenestra.
Anker | Er hält das Schiff am Grund | Ein altes Sinnbild der Hoffnung.
Kulisse | Gemalte Welt auf der Bühne | Französisch für Schiebewand.
Feder | Am Vogel oder im Uhrwerk | Früher schrieb man mit ihr.
Aufzug | Bei ihm geht es auf und ab | Auch ein Akt im Theater.
Einbrecher | Besucher, der etwas mitnimmt | Eingeladen war er nicht.
Zwieback | Er war zweimal im Ofen | Sein Name bedeutet zweimal gebacken.

Zeitung | Tägliches Blatt mit Nachrichten | Das Wort bedeutete einst Nachricht.
Hebamme | Sie hilft bei der Geburt | Sie hebt das Kind ans Licht.
Mündung | Ende eines Flusses | Abgeleitet von Mund.
Strom | Fluss aus der Steckdose | Beide fließen.
Landkarte | Sie hat Städte, aber keine Häuser | Und Flüsse ohne Wasser.
Perücke | Falsche Behauptung? | Sie sitzt auf dem Haupt.
Sintflut | Niederschlag von biblischem Ausmaß | Das Wort meint große Flut, nicht Sünde.

Hammer | Werkzeug für Nägel | So heißt auch ein Knöchelchen im Ohr.
Senf | Scharfe Paste zur Wurst | Wer seinen dazugibt, redet ungefragt mit.
Ohrwurm | Lied, das nicht aus dem Kopf geht | Benannt nach einem Insekt.
Bremse | Insekt am Fahrrad | Die eine sticht, die andere stoppt.
Schweigen | Wer es nennt, bricht es | Laut Sprichwort ist es Gold.
Souvenir | Staubfänger mit Reisevergangenheit | Französisch für Erinnerung.
Zeitlupe | Sie vergrößert Sekunden | Der Film läuft langsamer.

Zucker | Er süßt den Kaffee | Das Wort kam aus Indien.
Umschlag | Hülle für den Brief | Auch ein feuchter Wickel.
Schleuse | Aufzug für Schiffe | Sie gleicht Wasserstände aus.
Fliege | Insekt am Hemdkragen | Auch eine Schleife zum Smoking.
Schneemann | Ihm wird im Frühling ganz weich | Bei Tauwetter schmilzt er dahin.
Pilot | Er fliegt und behält doch den Job | Wer sonst fliegt, ist entlassen.
Whisky | Schotte, oft auf Eis gelegt | Gälisch für Lebenswasser.

Nachbar | Er wohnt nebenan | Ursprünglich der nahe Bauer.
Refrain | Er folgt auf jede Strophe | Auf Deutsch auch Kehrreim.
Fallschirm | Stoff, der den Sturz bremst | Schon Leonardo zeichnete einen.
Kapelle | Kirchlein, das Blasmusik macht | Nach dem Mantel des heiligen Martin.
Nadel | Im Heuhaufen schwer zu finden | Ihr Loch heißt Öhr.
Schuster | Er sorgt für guten Absatz | Sein Absatz sitzt unter dem Schuh.
Luchs | Pinselträger ohne Farbe | Die Pinsel sitzen an den Ohren.

Garten | Grundstück mit Beeten | Ursprünglich das Eingezäunte.
Museum | Haus für Ausstellungen | Ursprünglich ein Heiligtum der Musen.
Eselsbrücke | Merkhilfe | Das Grautier geht ungern durchs Wasser.
Mühle | Brettspiel am rauschenden Bach | Dort klappert sie im Lied.
Korken | Er steckt der Flasche im Hals | Er stammt aus der Rinde einer Eiche.
Astronaut | Angestellter in sehr hoher Position | Griechisch für Sternfahrer.
Plural | Er macht aus dem Haus Häuser | Er beginnt bei zwei.

Apotheke | Hier gibt es Arznei | Griechisch für Lagerraum.
Vorfahr | Ahne | Wörtlich einer, der vorausging.
Dialekt | Er verrät die Heimat | Auf Deutsch auch Mundart.
Zylinder | Hut im Motor | Beide sind walzenförmig.
Thermometer | Es steigt gradweise | Wenn es wärmer wird.
Tätowierung | Kunst, die unter die Haut geht | Das Wort stammt aus Polynesien.
Phönix | Aufsteiger aus der Asche | Der Vogel verbrennt und lebt neu.

Gitarre | Zupfinstrument mit sechs Saiten | Ihr Name ist mit Zither verwandt.
Zoll | Abgabe an der Grenze | Auch ein Längenmaß.
Kreuzung | Treffpunkt von Straßen | In der Zucht auch ein Mischling.
Weide | Baum, auf dem Kühe grasen? | Ein Baum, und eine Wiese.
Kaktus | Zimmergenosse, der gern stichelt | Seine Dornen sind umgewandelte Blätter.
Vampir | Nachtschwärmer mit Biss | Dracula ist der bekannteste.
Bullauge | Rindvieh-Organ an der Bordwand? | Ein rundes Schiffsfenster.

Bibliothek | Hier leiht man Bücher aus | Griechisch für Bücherkiste.
Skelett | Alle Knochen zusammen | Ein Erwachsener hat etwa 206.
Erbe | Was ein Testament verteilt | Man kann es ausschlagen.
Rolle | Purzelbaum für Schauspieler | Ihr Text stand auf gerolltem Papier.
Tastatur | Sie erträgt täglich Anschläge | So heißen die Tastendrücke.
Dolmetscher | Er redet anderen nach, nur anders | In einer anderen Sprache.
Yeti | Großer Unbekannter im Himalaja | Der sagenhafte Schneemensch.

Dezember | Letzter Monat des Jahres | Bei den Römern einst der zehnte.
Rezept | Anleitung zum Kochen | Auch der Arzt schreibt eines.
Trinkgeld | Zugabe für den Kellner | Gedacht für ein Glas auf den Spender.
Riegel | Schokolade, die Türen sperrt | Beide sind längliche Stücke.
Geheimnis | Wer es teilt, ist es los | Ursprünglich das, was zum Heim gehört.
Schornstein | Starker Raucher auf dem Dach | Wer ihn fegt, soll Glück bringen.
Quarantäne | Ursprünglich vierzig Tage Abstand | Vom italienischen quaranta.
`;
