// Weeks 16 to 30, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
Geburtstag | Jährliches Fest mit Kerzen und Torte | Vorher zu gratulieren soll Unglück bringen.
Balkon | Vorbau an der Fassade | Verwandt mit dem Wort Balken.
Schweiß | Er fließt vor dem Preis | Jäger nennen so das Blut des Wildes.
Kater | Haustier am Morgen danach | Wohl eine Verdrehung von Katarrh.
Kamm | Er hat Zähne und beißt nicht | Auch Hahn und Gebirge haben einen.
Klempner | Er kennt sich mit Dichtung aus | Mit der im Wasserhahn.
Ironie | Schönes Wetter, sagt sie im Wolkenbruch | Sie meint das Gegenteil des Gesagten.

Planet | Mars oder Venus | Griechisch für Wanderer.
Schmied | Er arbeitet am Amboss | Jeder ist der seines Glückes.
Gegengift | Rettung nach dem Schlangenbiss | Fachleute sagen Antidot.
Absatz | Am Schuh oder im Text | Auch der Verkauf von Waren.
Wecker | Er beendet Träume | Wer auf ihn geht, nervt.
Testament | Schriftstück mit letztem Willen | Vom lateinischen Wort für bezeugen.
Steckbrief | Stellengesuch der Polizei? | Sie will jemanden stellen.

Orchester | Großes Ensemble mit Dirigent | In Griechenland der Tanzplatz des Chors.
Zeuge | Er sagt vor Gericht aus | Verwandt mit ziehen: vor Gericht gezogen.
Seiltänzer | Artist auf schmalem Weg | Die lange Stange hält ihn im Gleichgewicht.
Schimmel | Pferd auf altem Brot | Das Tier heißt nach der Farbe des Belags.
Vorhang | Er fällt, wenn alles gesagt ist | Im Theater fällt er nach dem letzten Satz.
Lotterie | Hier ist immer ein Los los | Der Zufall bestimmt den Gewinner.
Versprecher | Fehltritt der Zunge | Freud sah darin verborgene Wünsche.

Kapitän | Er führt das Schiff | Vom lateinischen caput, Kopf.
Kathedrale | Kirche eines Bischofs | Nach seinem Stuhl, der Kathedra.
Fernglas | Es holt die Weite heran | Auch Feldstecher genannt.
Pony | Kleines Pferd auf der Stirn | Die Frisur gleicht seiner Mähne.
Staubsauger | Er lebt von dem, was am Boden liegt | Er schluckt den Schmutz.
Gefängnis | Zellverband? | Es besteht aus Zellen.
Plagiat | Fremde Feder als Schmuck | Vom lateinischen Wort für Menschenraub.

Sonntag | Er beschließt das Wochenende | Benannt nach der Sonne.
Sanduhr | Zeitmesser aus Glas | Früher hieß sie Stundenglas.
Krücke | Stütze nach dem Beinbruch | Ursprünglich ein krummer Stab.
Hahn | Er kräht oder tropft | Der Zapfen hatte oft seine Gestalt.
Toaster | Er bräunt scheibenweise | Vom lateinischen Wort für rösten.
Zirkus | Runde Sache mit Clowns | Lateinisch für Kreis.
Quadrat | Rechteck ohne Schlagseite | Alle vier Seiten sind gleich lang.

Brille | Sehhilfe auf der Nase | Benannt nach dem Mineral Beryll.
Weinlese | Ernte der Trauben | Lesen hieß zuerst sammeln.
Rätsel | Aufgabe der Sphinx | Abgeleitet von raten.
Schloss | Palast an der Tür | Beide kommen von schließen.
Briefmarke | Sie reist um die Welt und bleibt in der Ecke | In der des Umschlags.
Albtraum | Schlechtes Nachtprogramm | Der Alb war ein Geist, der Schläfer drückt.
Vokal | Der Herbst hat nur einen | Im Wort Herbst ist es das e.

Kissen | Weiche Unterlage für den Kopf | In Österreich heißt es Polster.
Komet | Himmelskörper mit Schweif | Griechisch für Haarstern.
Feierabend | Schluss mit der Arbeit für heute | Einst der Vorabend eines Festes.
Bank | Sitzplatz mit Zinsen | Die Mehrzahl verrät, welche gemeint ist.
Gespenst | Nachtarbeiter im Bettlaken | Es spukt zur Geisterstunde.
Scheidung | Ende eines Doppels? | Das Paar trennt sich.
Amnesie | Leiden, an das man sich nicht erinnert | Verwandt mit Amnestie.

Tomate | Rote Frucht für Ketchup | In Österreich auch Paradeiser.
Pyramide | Grabmal eines Pharaos | Die des Cheops ist die höchste in Ägypten.
Wrack | Schiff auf dem Meeresgrund | Ein Wort aus dem Niederdeutschen.
Wurzel | Beim Zahnarzt und in Mathe gezogen | Im Norden auch eine Möhre.
Würfel | Er hat 21 Augen und sieht nichts | Gegenüberliegende Seiten ergeben sieben.
Schnarchen | Nächtliches Sägewerk | Der Verursacher hört es nicht.
Metronom | Es schlägt taktvoll | Es gibt das Tempo an.

Kerze | Wachslicht mit Docht | Auch eine Turnübung.
Dachboden | Raum über dem obersten Stock | In der Schweiz heißt er Estrich.
Jahrmarkt | Rummel mit Buden | Anderswo Kirmes oder Dult.
Linse | Im Eintopf oder im Auge | Das Glas hat die Form des Samens.
Waage | Sie nimmt manches schwer | Auch ein Sternzeichen.
Nabel | Rest der ersten Verbindung | Dort saß die Schnur zur Mutter.
Horoskop | Zukunft, die in den Sternen steht | Griechisch für Stundenschauer.

Insel | Land mitten im Meer | Vom lateinischen insula.
Gewürz | Zimt oder Muskat | Verwandt mit Wurzel.
Satellit | Der Mond ist einer | Lateinisch für Leibwächter.
Futter | Im Napf oder im Mantel | Zwei verschiedene Wörter, die gleich klingen.
Magnet | Er wirkt sehr anziehend | Seine Anziehung wirkt auf Eisen, aber nicht auf Kupfer.
Winzer | Er liest im Herbst am meisten | Er liest keine Bücher, sondern Trauben.
Inventur | Hier zählt wirklich alles | Der ganze Bestand wird gezählt.

Pinguin | Flugunfähiger Vogel der Antarktis | Seine Flügel dienen als Flossen.
Aquarell | Bild in Wasserfarben | Vom lateinischen aqua.
Fernweh | Sehnsucht nach der Fremde | Nach dem Vorbild von Heimweh gebildet.
Maus | Nager am Computer | Das Kabel war ihr Schwanz.
Taucher | Er geht den Dingen auf den Grund | Sein Grund ist der des Meeres.
Diät | Abnehmende Phase? | Griechisch für Lebensweise.
Joker | Narr, der für jeden einspringt | Er ersetzt jede Karte.

Ferien | Schulfreie Wochen | Verwandt mit dem Wort Feier.
Labyrinth | Irrgarten | Theseus fand mit einem Faden hinaus.
Sprungbrett | Es federt über dem Becken | Auch eine Starthilfe für die Karriere.
Messe | Gottesdienst mit Ausstellern | Märkte fanden an Kirchenfesten statt.
Echo | Es hat immer das letzte Wort | Eine Nymphe, die nur wiederholen durfte.
Zauberer | Bei ihm ist der Hase im Hut | Er zieht ihn heraus.
Mumie | Wickelkind aus Ägypten? | Sie ist in Binden gehüllt.

Treppe | Folge von Stufen | Im Süden sagt man Stiege.
Bildhauer | Künstler mit Meißel | Michelangelo schlug seinen David aus einem einzigen Block.
Alibi | Beweis, woanders gewesen zu sein | Lateinisch für anderswo.
Schale | Um den Apfel oder unter dem Obst | Wer sich in sie wirft, ist schick.
Streichholz | Bei Reibereien verliert es den Kopf | Sein Kopf entzündet sich an der Reibfläche.
Optiker | Er bewahrt stets die Fassung | Die Fassung ist das Gestell der Brille.
Sphinx | Quizmasterin vor Theben | Ödipus löste ihr Rätsel.

Spiegel | Darin sieht man sich selbst | Vom lateinischen speculum.
Ernte | Einbringen des Getreides | Im Herbst dankt man mit einem Fest dafür.
Legende | Erklärung zur Landkarte | Lateinisch für das zu Lesende.
Mandel | Im Marzipan oder im Rachen | Das Organ ähnelt dem Kern.
Zelt | Haus, das an Heringen hängt | So heißen seine Pflöcke.
Fossil | Steinalter Zeitzeuge | Lateinisch für ausgegraben.
Silbe | Banane hat drei, Brot nur eine | Griechisch für Zusammenfassung.

Elefant | Dickhäuter mit Rüssel | Das schwerste Tier an Land.
Chirurg | Arzt mit Skalpell | Griechisch für Handwerker.
Wetterhahn | Er dreht sich auf dem Kirchturm | Er erinnert an Petrus.
Schlange | Reptil an der Kasse | Die Wartenden winden sich wie sie.
Gehirn | Sitz der grauen Zellen | Es hat zwei Hälften.
Bumerang | Wegwerfartikel mit Rückkehrrecht | Ein Wort aus Australien.
Eisberg | Er zeigt nur ein Zehntel von sich | Der Rest liegt unter Wasser.
`;
