// Weeks 1 to 15, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Die Zeit heilt alle Wunden. | Jeder Schmerz lässt irgendwann nach.
Scherben bringen Glück. | Ein Trost, wenn etwas zerbrochen ist.
Frisch gewagt ist halb gewonnen. | Ein mutiger Anfang bringt einen schon weit.
Sicher ist sicher. | Ein wenig mehr Vorsorge schadet nie.
Der Glaube versetzt Berge. | Feste Überzeugung schafft scheinbar Unmögliches.
Ein gutes Gewissen ist ein sanftes Ruhekissen. | Wer sich nichts vorzuwerfen hat, schläft gut.
Wes das Herz voll ist, des geht der Mund über. | Was einen bewegt, davon muss man reden.

Stille Wasser sind tief. | In ruhigen Menschen steckt oft mehr, als man denkt.
Ordnung ist das halbe Leben. | Wer aufräumt, hat es leichter.
Rom wurde nicht an einem Tag erbaut. | Große Vorhaben brauchen lange.
Spare in der Zeit, so hast du in der Not. | Rücklagen helfen über schlechte Tage hinweg.
Gelegenheit macht Diebe. | Ein günstiger Augenblick verführt zum Unrecht.
Undank ist der Welten Lohn. | Gute Taten werden selten gewürdigt.
Wenn zwei das Gleiche tun, ist es noch lange nicht dasselbe. | Es kommt darauf an, wer handelt.

Ende gut, alles gut. | Ein glücklicher Ausgang lässt die Mühen vergessen.
Probieren geht über Studieren. | Ein Versuch lehrt mehr als alle Theorie.
Wenn zwei sich streiten, freut sich der Dritte. | Von einem Zank profitiert ein Unbeteiligter.
Ist die Katze aus dem Haus, tanzen die Mäuse auf dem Tisch. | Ohne Aufsicht macht jeder, was er will.
Versprochen ist versprochen. | Eine Zusage muss man halten.
Die dümmsten Bauern ernten die dicksten Kartoffeln. | Mancher hat Erfolg, ohne ihn zu verdienen.
Der Prophet gilt nichts im eigenen Land. | Daheim wird Begabung am wenigsten geschätzt.

Wo ein Wille ist, ist auch ein Weg. | Mit Entschlossenheit findet sich eine Lösung.
Wer sucht, der findet. | Wer sich gründlich umsieht, hat Erfolg.
Über Geschmack lässt sich nicht streiten. | Jeder hat seine eigenen Vorlieben.
Ein blindes Huhn findet auch mal ein Korn. | Selbst Ungeschickte haben gelegentlich Erfolg.
April, April, der macht, was er will. | In diesem Monat wechselt das Wetter ständig.
Lehrjahre sind keine Herrenjahre. | In der Ausbildung muss man sich fügen.
Viel Feind, viel Ehr. | Zahlreiche Gegner gelten als Zeichen von Bedeutung.

Erst die Arbeit, dann das Vergnügen. | Die Pflicht geht dem Spaß vor.
Vier Augen sehen mehr als zwei. | Gemeinsam bemerkt man Fehler eher.
Schuster, bleib bei deinem Leisten. | Tu nur das, wovon du etwas verstehst.
Wie man in den Wald hineinruft, so schallt es heraus. | Andere begegnen dir so, wie du ihnen begegnest.
Träume sind Schäume. | Was man sich im Schlaf ausmalt, bedeutet nichts.
Wo kein Kläger, da kein Richter. | Was niemand anzeigt, bleibt unbestraft.
Klappern gehört zum Handwerk. | Wer etwas verkaufen will, muss auf sich aufmerksam machen.

Reden ist Silber, Schweigen ist Gold. | Oft ist es klüger, nichts zu sagen.
Ausnahmen bestätigen die Regel. | Ein Sonderfall widerlegt das Übliche nicht.
Der Ton macht die Musik. | Es kommt darauf an, wie man etwas sagt.
Wer einmal lügt, dem glaubt man nicht, und wenn er auch die Wahrheit spricht. | Verspieltes Vertrauen kehrt kaum zurück.
Was lange währt, wird endlich gut. | Geduld führt schließlich zum Erfolg.
Getroffene Hunde bellen. | Wer sich heftig wehrt, fühlt sich ertappt.
Unrecht Gut gedeiht nicht. | Ergaunerter Besitz bringt keinen Segen.

Irren ist menschlich. | Jeder macht einmal Fehler.
Wer nicht wagt, der nicht gewinnt. | Zum Erfolg gehört Mut zum Risiko.
Gut Ding will Weile haben. | Was gelingen soll, braucht seine Zeit.
Besser ein Spatz in der Hand als eine Taube auf dem Dach. | Ein kleiner, sicherer Gewinn geht vor.
Früh übt sich, was ein Meister werden will. | Großes Können beginnt in jungen Jahren.
Einsicht ist der erste Weg zur Besserung. | Nur wer seinen Fehler erkennt, kann ihn ablegen.
Allzu viel ist ungesund. | Jedes Übermaß schadet.

Wissen ist Macht. | Wer viel gelernt hat, kann viel bewirken.
Geld allein macht nicht glücklich. | Reichtum genügt nicht, um zufrieden zu sein.
Wer den Pfennig nicht ehrt, ist des Talers nicht wert. | Auch kleine Beträge soll man schätzen.
Es wird nichts so heiß gegessen, wie es gekocht wird. | Meist ist es weniger schlimm als befürchtet.
Geteilte Freude ist doppelte Freude. | Ein Glück wird größer, wenn andere daran teilhaben.
Müßiggang ist aller Laster Anfang. | Nichtstun bringt auf schlechte Gedanken.
Wie der Herr, so das Gescherr. | An den Untergebenen erkennt man den Chef.

Aller Anfang ist schwer. | Die ersten Schritte kosten die meiste Mühe.
Aus den Augen, aus dem Sinn. | Wer fort ist, wird schnell vergessen.
Wie gewonnen, so zerronnen. | Was leicht erworben ist, geht schnell verloren.
Eigener Herd ist Goldes wert. | Ein Zuhause für sich zu haben ist kostbar.
Wer den Schaden hat, braucht für den Spott nicht zu sorgen. | Zum Pech kommt meist noch Häme.
Jeder ist sich selbst der Nächste. | Der eigene Vorteil geht meist vor.
Des einen Freud ist des anderen Leid. | Was diesem nützt, schadet jenem.

Lügen haben kurze Beine. | Mit der Unwahrheit kommt man nicht weit.
Liebe geht durch den Magen. | Mit gutem Essen gewinnt man Herzen.
Man muss das Eisen schmieden, solange es heiß ist. | Eine günstige Gelegenheit soll man sofort nutzen.
Der Weg ist das Ziel. | Das Unterwegssein zählt mehr als das Ankommen.
Wo Rauch ist, ist auch Feuer. | An einem Gerücht ist meist etwas dran.
Der Mensch lebt nicht vom Brot allein. | Man braucht mehr als das leiblich Nötige.
Wenn es dem Esel zu wohl wird, geht er aufs Eis. | Wem es zu gut geht, der wird leichtsinnig.

Morgenstund hat Gold im Mund. | Früh am Tag lässt sich am meisten erreichen.
Not macht erfinderisch. | In schwieriger Lage kommen die besten Ideen.
In der Ruhe liegt die Kraft. | Mit Gelassenheit erreicht man mehr.
Die Hoffnung stirbt zuletzt. | Man glaubt bis zum Schluss an einen guten Ausgang.
Unkraut vergeht nicht. | Zähe Menschen überstehen alles.
Ein voller Bauch studiert nicht gern. | Nach dem Essen fällt das Denken schwer.
Wie die Alten sungen, so zwitschern auch die Jungen. | Kinder ahmen ihre Eltern nach.

Einem geschenkten Gaul schaut man nicht ins Maul. | An einer Gabe mäkelt man nicht herum.
Eigenlob stinkt. | Wer sich selbst rühmt, macht sich unbeliebt.
Auf Regen folgt Sonnenschein. | Nach schlechten Tagen kommen wieder gute.
Eine Krähe hackt der anderen kein Auge aus. | Leute vom selben Schlag halten zusammen.
Angriff ist die beste Verteidigung. | Wer zuerst handelt, kommt dem Gegner zuvor.
Einen alten Baum verpflanzt man nicht. | Betagte Menschen bleiben am besten in vertrauter Umgebung.
Wes Brot ich ess, des Lied ich sing. | Man vertritt die Meinung dessen, der einen bezahlt.

Besser spät als nie. | Lieber mit Verzögerung handeln als gar nicht.
Wie du mir, so ich dir. | Man behandelt andere, wie man behandelt wird.
Was Hänschen nicht lernt, lernt Hans nimmermehr. | In der Jugend Versäumtes holt man schwer nach.
In der Not frisst der Teufel Fliegen. | Wenn es sein muss, nimmt man mit wenig vorlieb.
Alter schützt vor Torheit nicht. | Auch mit vielen Jahren macht man Dummheiten.
Unter den Blinden ist der Einäugige König. | Wo keiner etwas kann, glänzt schon das Mittelmaß.
Ist der Mai kühl und nass, füllt's dem Bauern Scheun und Fass. | Ein verregneter Spätfrühling verspricht gute Ernte.

Wer anderen eine Grube gräbt, fällt selbst hinein. | Eine böse Absicht schadet oft dem Urheber.
Man soll den Tag nicht vor dem Abend loben. | Freu dich erst, wenn die Sache überstanden ist.
Kleinvieh macht auch Mist. | Geringe Beträge summieren sich.
Was ich nicht weiß, macht mich nicht heiß. | Wovon man nie erfährt, das regt einen nicht auf.
Man soll die Feste feiern, wie sie fallen. | Einen frohen Anlass nutzt man, wenn er da ist.
Im Wein liegt die Wahrheit. | Wer getrunken hat, redet offen.
Jedem Tierchen sein Pläsierchen. | Man gönne allen ihre Eigenheiten.

Wer rastet, der rostet. | Untätigkeit lässt Körper und Geist erlahmen.
Vorsicht ist besser als Nachsicht. | Lieber vorher aufpassen als hinterher bereuen.
Wer zuerst kommt, mahlt zuerst. | Es geht der Reihe nach.
Der Appetit kommt beim Essen. | Die Lust stellt sich ein, wenn man erst anfängt.
Pech im Spiel, Glück in der Liebe. | Ein Trost für alle, die verloren haben.
Was man nicht im Kopf hat, muss man in den Beinen haben. | Wer etwas vergisst, läuft zweimal.
Dem Glücklichen schlägt keine Stunde. | Wer froh ist, vergisst die Zeit.
`;
