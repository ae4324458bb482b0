// Weeks 46 to 53, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
Frosch | Er quakt im Teich | Er beginnt als Kaulquappe.
Dirigent | Mann mit Taktstock | Vom lateinischen Wort für lenken.
Premiere | Erster Abend eines Stücks | Französisch für die erste.
Raupe | Künftiger Falter auf der Baustelle | Das Fahrzeug kriecht auf Ketten.
Auster | Verschlossene Perlenbesitzerin | Sie umhüllt Fremdkörper mit Perlmutt.
Sauna | Finnischer Schweißbetrieb | Das Wort und das Schwitzbad kommen aus Finnland.
Lückenbüßer | Zweite Wahl, die einspringt | Büßen hieß einst ausbessern.

Koffer | Gepäckstück mit Griff | Vom französischen coffre, Truhe.
Marathon | Lauf über 42 Kilometer | Nach einem Ort bei Athen.
Garderobe | Hier bleibt der Mantel | Französisch: Sie hütet das Kleid.
Decke | Über dem Zimmer oder auf dem Bett | Manchem fällt sie auf den Kopf.
Radiergummi | Er reibt sich für Fehler auf | Vom lateinischen Wort für schaben.
Dachdecker | Handwerker mit Aufstiegschancen | Er arbeitet ganz oben.
Amboss | Er steckt im Ohr Schläge ein | Ein Knöchelchen neben dem Hammer.

Ampel | Sie zeigt Rot, Gelb und Grün | Ursprünglich eine Hängelampe.
Gewitter | Blitz und Donner | Abgeleitet von Wetter.
Gerücht | Es macht unbestätigt die Runde | Ursprünglich ein Geschrei.
Blüte | Falschgeld am Kirschbaum | So nennt man gefälschte Scheine.
Zwiebel | Sie rührt Köche zu Tränen | Angeschnitten gibt sie ein Reizgas ab.
Architekt | Er hat immer einen Plan | Griechisch für Baumeister.
Dynastie | Familienbetrieb mit Thron | Vom griechischen Wort für Macht.

Giraffe | Tier mit sehr langem Hals | Sie hat sieben Halswirbel, wie wir.
Oase | Grüner Fleck in der Wüste | Das Wort stammt aus Ägypten.
Vogelscheuche | Wächter aus Stroh | Sie soll die Saat schützen.
Fuchs | Schlaukopf mit roter Rute | In der Fabel heißt er Reineke.
Besen | Neu kehrt er gut | Wer ungläubig ist, will einen fressen.
Schneider | Er hat ein gutes Maß an Kundschaft | Er nimmt es selbst.
Anagramm | Ampel, für Lampe oder Palme | Dieselben Buchstaben in anderer Folge.

Zitrone | Saure gelbe Frucht | Sie schützte Seeleute vor Skorbut.
Storch | Er klappert auf dem Dach | In der Fabel heißt er Adebar.
Baumschule | Hier werden Gehölze großgezogen | Unterricht gibt es dort nicht.
Atlas | Gebirge im Bücherregal | Nach dem Riesen, der den Himmel trug.
Spinne | Sie arbeitet im Netz | Sie webt es selbst.
Gärtner | Im Krimi immer der Mörder | So sang es Reinhard Mey.
Utopie | Land ohne Adresse | Thomas Morus erfand das Wort: Nichtort.

Wüste | Die Sahara ist eine | Die größte ist die Antarktis.
Schäfer | Hirte einer wolligen Herde | Ein Hund ist nach ihm benannt.
Silhouette | Schattenriss | Nach einem sparsamen französischen Minister.
Bauer | Landwirt auf dem Schachbrett | Jede Seite hat acht.
Kühlschrank | Ihn lässt alles kalt | Jedenfalls alles, was drin ist.
Puzzle | Es kommt in tausend Stücken an | Englisch für Rätsel.
Souterrain | Wohnlage unter Niveau | Französisch für unterirdisch.

Kompass | Er zeigt nach Norden | Seine Nadel folgt dem Magnetfeld der Erde.
Igel | Stachliger Gartengast | Im Märchen besiegt er den Hasen.
Mosaik | Bild aus Steinchen | Ravenna ist dafür berühmt.
Tafel | Schokolade im Klassenzimmer | Auch ein festlicher Tisch.
Zebra | Pferd im Streifenanzug | Jedes hat sein eigenes Muster.
Elektriker | Sein Beruf ist voller Spannung | Die Spannung beträgt meist 230 Volt.
Alphabet | Es reicht von Anfang bis Zett | Nach zwei griechischen Buchstaben.

Schlüssel | Er öffnet die Tür | Sein gezackter Teil heißt Bart.
Biber | Nager, der Dämme baut | Sein Schwanz heißt Kelle.
Ebbe | Wenn das Meer sich zurückzieht | Herrscht sie in der Kasse, fehlt Geld.
Strauß | Laufvogel in der Vase | Ein Vogel, und ein Bund Blumen.
Torwart | Er hält, was er kann | Was er hält, sind Bälle und keine Versprechen.
Fotograf | Er drückt beruflich ab | Er drückt auf den Auslöser der Kamera.
Pfau | Radschläger ohne Turnstunde | Sein Rad besteht aus Federn.
`;
