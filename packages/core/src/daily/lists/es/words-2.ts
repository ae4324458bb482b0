// Weeks 16 to 30, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
escalera | Serie de peldaños | También es jugada de póquer.
herencia | Bienes del testamento | También la hay genética.
espejismo | Agua que no existe | El aire caliente curva la luz.
sobre | Preposición con solapa | Guarda la carta.
contraseña | Palabra que abre | La pedía el centinela.
bozal | Ley del silencio canina | Impide morder.
esfinge | Preguntona con garras | Edipo le respondió.

desayuno | Primera comida del día | Pone fin al ayuno.
insomnio | Falta de sueño | Causa noches en blanco.
veneno | Arma de la víbora | Depende de la dosis.
manzana | Fruta entre cuatro calles | Bloque de casas.
divorcio | Fin de la unión | La conyugal.
huella | Prueba digital | La deja el dedo.
cañada | Autopista de ovejas | Por ella trashuma el ganado.

catedral | Iglesia del obispo | Allí está su cátedra.
testigo | Declara lo que vio | También se pasa en los relevos.
delta | Final triangular de un río | Por la letra griega.
muñeca | Juguete con pulso | Figura y articulación.
peine | Dientes que no comen | Los suyos se llaman púas.
sonámbulo | Paseante de ensueño | Anda dormido.
panacea | Vale para todo | Era una diosa.

cocina | Cuarto de los fogones | También es el arte de guisar.
azafrán | Oro de la paella | Son estigmas de una flor.
rescate | Precio de un secuestro | Los trinitarios pagaron el de Cervantes.
esposas | Casadas que detienen | Cónyuges y grilletes.
ronquido | Música de cámara | De la cámara donde se duerme.
púlpito | Altura del padre | Del sacerdote.
alquimia | Fiebre del oro con probetas | Buscaba la piedra filosofal.

camarero | Sirve en el bar | Antes servía en la cámara del rey.
oasis | Palmeral entre dunas | No cambia en plural.
zodiaco | Doce signos | Pariente de zoo.
copa | Trofeo en lo alto del árbol | Premio y ramaje.
teclado | Donde hay escape y espacio | Son dos teclas.
cartógrafo | Hace carrera a escala | La de los mapas.
jeroglífico | Carácter egipcio | En griego, talla sagrada.

silencio | Ausencia de ruido | En música también se escribe.
ancla | Sujeta el barco | Simboliza la esperanza.
renacuajo | Futura rana | Respira por branquias.
planta | Piso que se riega | También la del pie.
bigote | Cubierta del labio | El de Dalí apuntaba arriba.
asterisco | Estrella a pie de página | En griego, estrellita.
acueducto | Paso elevado para el agua | El de Segovia no lleva argamasa.

ascensor | Evita subir escaleras | En México, elevador.
esqueleto | Armazón de huesos | En griego, desecado.
fábula | Cuento con moraleja | Hermana de habla.
banco | Asiento con ahorros | Mueble y entidad.
barbero | Vive de tomar el pelo | Al pie de la letra.
párpado | Telón de la niña | La del ojo.
fiordo | Entrada noruega | La excavó un glaciar.

bufanda | Abriga el cuello | También es una paga extra.
propina | Extra para el camarero | En origen, para beber.
tulipán | Flor de Holanda | Pariente de turbante.
destino | Final del viaje, ya escrito | Meta y sino.
cremallera | Cierra los dientes | Los de la ropa.
vampiro | Conde de mordida fácil | Drácula.
albedrío | Suele ser libre | Hermano de arbitrio.

teatro | Sala con escenario | En griego, lugar para mirar.
nostalgia | Añoranza | La acuñó un médico en 1688.
marfil | Materia del colmillo | En árabe, hueso de elefante.
bolsa | Sube, baja y lleva la compra | Mercado y saco.
dedal | Protección digital | Del dedo que cose.
joyero | Hombre de muchas alianzas | Las vende.
istmo | Cuello entre dos mares | Como el de Panamá.

biblioteca | Presta libros | La de Alejandría fue la más célebre.
embajada | Sede diplomática | También es un mensaje.
péndulo | Va y viene en el reloj | Su largo fija el ritmo.
mango | Fruta de la sartén | Fruto y asidero.
árbitro | Trabaja a pitos | Los suyos y los del público.
peón | Obrero que puede ser dama | En la octava fila.
camaleón | Artista del cambio | En griego, león de tierra.

restaurante | Local con carta y mesas | Allí se reponen fuerzas.
molino | Gigante para don Quijote | Sancho se lo advirtió.
bisiesto | Año con propina | Suma el 29 de febrero.
corona | La llevan reyes y muelas | También es moneda.
cerrajero | Trabajador clave | Clave y llave son hermanas.
notario | Da fe sin ser cura | Fe pública.
limbo | Donde está el distraído | En latín, borde.

mercado | Plaza de abastos | Pariente de comercio.
aduana | Control de mercancías | Pariente de diván.
coartada | Defensa del sospechoso | Lo sitúa en otro lugar.
nota | Se saca o se canta | Calificación y sonido.
comadrona | Experta en dar a luz | Asiste los partos.
relojero | Vive del tiempo ajeno | Arregla las horas.
silueta | Perfil bajo en detalles | Por un ministro francés.

siesta | Sueño tras la comida | De la hora sexta.
galaxia | La Vía Láctea es una | Del griego para leche.
alquiler | Pago del inquilino | Viene del árabe.
llama | Arde en los Andes | Fuego y animal.
fotógrafo | Dispara sin herir | Con la cámara.
taladro | Se abre camino dando vueltas | Gira la broca.
amatista | Piedra abstemia | En griego, no ebria.

semana | Siete días | Del latín septimana.
relámpago | Luz antes del trueno | Llega antes que el sonido.
utopía | Sociedad perfecta | La ideó Tomás Moro.
carta | Menú con sello | Lista y misiva.
paracaídas | Conviene que se abra | No cambia en plural.
astrónomo | Trabaja con las estrellas | Las del cielo.
capicúa | Igual de ida que de vuelta | En catalán, cabeza y cola.

alcalde | Preside el ayuntamiento | En árabe era el juez.
cigüeña | Anida en campanarios | Crotora con el pico.
cicatriz | Recuerdo de una herida | En ella no crece vello.
pendiente | Cuesta en la oreja | Ambos cuelgan.
lotería | Donde gusta el gordo | El primer premio.
arteria | Salida del corazón | Las venas son la vuelta.
prisma | Rompe la luz | Newton usó uno.
`;
