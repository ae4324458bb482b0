import { pack, type WordPack } from '../pack.ts';

/** Familiar German words, each in one pack only. */
export const wordPacks: readonly WordPack[] = [
  pack(
    'animals',
    'Tiere',
    `Elefant Giraffe Zebra Tiger Löwe Affe Kaninchen Känguru Leopard Gorilla Kamel Eichhörnchen
    Igel Dachs Biber Wolf Hirsch Hamster Maus Esel Pferd Schaf Ziege Hund Katze Krokodil
    Schildkröte Eidechse Frosch Fuchs Wildschwein Maulwurf Nashorn Fledermaus`,
  ),
  pack(
    'birds',
    'Vögel',
    `Spatz Adler Falke Papagei Pinguin Strauß Flamingo Pfau Taube Schwan Gans Ente Huhn Hahn
    Pelikan Möwe Storch Krähe Rabe Elster Amsel Specht Nachtigall Schwalbe Geier Eule Meise
    Kuckuck Küken Rotkehlchen Lerche`,
  ),
  pack(
    'sea',
    'Am Meer',
    `Delfin Krake Qualle Seestern Hummer Krabbe Auster Muschel Walross Robbe Lachs Hering Scholle
    Koralle Riff Alge Perle Welle Ebbe Flut Strand Sand Leuchtturm Anker Matrose Ozean Küste
    Hafen Deich Strandkorb`,
  ),
  pack(
    'fruit-and-vegetables',
    'Obst und Gemüse',
    `Apfel Banane Ananas Orange Zitrone Kirsche Traube Pfirsich Birne Pflaume Aprikose Erdbeere
    Himbeere Brombeere Melone Mandarine Olive Tomate Kartoffel Möhre Zwiebel Knoblauch Spinat
    Blumenkohl Sellerie Gurke Kürbis Radieschen Spargel Bohne Erbse Paprika Rhabarber Kohlrabi`,
  ),
  pack(
    'food-and-drink',
    'Essen und Trinken',
    `Brot Butter Käse Nudel Reis Suppe Salat Wurst Pfannkuchen Waffel Keks Kuchen Pudding
    Schokolade Honig Zucker Müsli Brötchen Brezel Knödel Eintopf Soße Senf Essig Zimt Kaffee
    Kakao Milch Limonade Saft Marmelade Quark Lebkuchen Grieß`,
  ),
  pack(
    'home',
    'Zu Hause',
    `Küche Schlafzimmer Dachboden Keller Fenster Decke Kamin Dach Treppe Teppich Vorhang Kissen
    Matratze Schrank Schublade Regal Tisch Stuhl Sofa Lampe Kerze Spiegel Ofen Kühlschrank
    Pfanne Teller Schüssel Löffel Gabel Handtuch Seife Besen Eimer Schlüssel`,
  ),
  pack(
    'garden',
    'Im Garten',
    `Rose Tulpe Gänseblümchen Nelke Mohn Lavendel Veilchen Löwenzahn Klee Farn Moos Eiche Birke
    Tanne Blüte Blatt Wurzel Hecke Rasen Zaun Teich Schubkarre Schaufel Gießkanne Schmetterling
    Raupe Käfer Spinne Schnecke Biene Ameise`,
  ),
  pack(
    'weather',
    'Wetter und Jahreszeiten',
    `Regen Schnee Hagel Frost Nebel Wolke Donner Blitz Gewitter Sturm Brise Wind Orkan Schauer
    Regenbogen Sonnenschein Pfütze Eiszapfen Schneeflocke Dürre Klima Temperatur Thermometer
    Frühling Sommer Herbst Winter Hitze Kälte Glatteis`,
  ),
  pack(
    'landscapes',
    'Landschaften',
    `Berg Fluss Wald Wüste Insel Vulkan Schlucht Wasserfall Gletscher Wiese Dschungel Höhle
    Klippe Hügel Bach Sumpf Moor Heide Oase Düne Gipfel Felsen Feld Acker Weinberg Ufer Quelle
    Gebirge Lichtung Horizont`,
  ),
  pack(
    'music',
    'Musik',
    `Klavier Gitarre Geige Cello Trompete Posaune Flöte Klarinette Trommel Harfe Akkordeon Orgel
    Pauke Schlagzeug Melodie Rhythmus Chor Strophe Orchester Konzert Oper Lied Sängerin Dirigent
    Komponist Mikrofon Walzer Takt Tonleiter Kanon`,
  ),
  pack(
    'sports',
    'Sport und Spiel',
    `Fußball Tennis Handball Hockey Schwimmen Rudern Segeln Turnen Judo Marathon Staffel Hürde
    Schach Domino Murmel Puzzle Würfel Schaukel Rutsche Kreisel Stadion Pokal Medaille Torwart
    Mannschaft Schläger Puppe Schlitten Drachen`,
  ),
  pack(
    'travel',
    'Unterwegs',
    `Fahrrad Straßenbahn Taxi Lastwagen Traktor Motorrad Auto Hubschrauber Flugzeug Schiff Fähre
    Kanu Floß Kutsche Flughafen Bahnhof Bahnsteig Brücke Tunnel Autobahn Fahrkarte Reisepass
    Gepäck Koffer Rucksack Kompass Hotel Ampel Straße`,
  ),
  pack(
    'jobs',
    'Berufe',
    `Lehrerin Arzt Zahnarzt Bauer Bäcker Metzger Koch Kellner Pilotin Klempner Tischler
    Elektriker Mechaniker Ingenieur Architektin Schauspieler Fotograf Journalist Anwältin
    Richter Polizistin Gärtner Schneider Friseur Maurer Maler Schäfer Briefträger Apotheker
    Tierärztin`,
  ),
  pack(
    'clothes',
    'Zum Anziehen',
    `Hemd Hose Rock Kleid Bluse Jacke Mantel Pullover Weste Schal Handschuh Socke Strumpf Schuh
    Stiefel Sandale Pantoffel Helm Mütze Gürtel Knopf Kragen Ärmel Schürze Kostüm Kette Armband
    Krawatte Schlafanzug Kapuze`,
  ),
  pack(
    'school',
    'Im Unterricht',
    `Bleistift Lineal Radiergummi Heft Buch Wörterbuch Atlas Globus Kreide Tafel Klasse Pause
    Bücherei Frage Antwort Diktat Alphabet Satz Aufsatz Geschichte Erdkunde Zahl Dreieck Kreis
    Schere Papier Füller Zeugnis Ferien Stundenplan`,
  ),
];
