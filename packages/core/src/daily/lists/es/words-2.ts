// Weeks 16 to 30, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
escalera | Serie de peldaños | También es jugada de póquer.
herencia | Bienes del testamento | También la hay genética.
espejismo | Agua que no existe | El aire caliente curva la luz.
sobre | Preposición con solapa | Es una preposición y la funda de una carta.
contraseña | Palabra que abre | La pedía el centinela.
bozal | Ley del silencio canina | Mantiene cerrado el hocico del perro.
esfinge | Preguntona con garras | Edipo le respondió.

desayuno | Primera comida del día | Pone fin al ayuno.
insomnio | Falta de sueño | Causa noches en blanco.
veneno | Arma de la víbora | Depende de la dosis.
manzana | Fruta entre cuatro calles | Bloque de casas.
divorcio | Fin de la unión | En España es legal de nuevo desde 1981.
huella | Prueba digital | La deja el dedo.
cañada | Autopista de ovejas | Por ella trashuma el ganado.

catedral | Iglesia del obispo | Allí está su cátedra.
testigo | Declara lo que vio | También se pasa en los relevos.
delta | Final triangular de un río | Por la letra griega.
muñeca | Juguete con pulso | En la del brazo se toma el pulso.
peine | Dientes que no comen | Los suyos se llaman púas.
sonámbulo | Paseante de ensueño | En latín, el que anda dormido.
panacea | Vale para todo | Era la diosa griega que todo lo curaba.

cocina | Cuarto de los fogones | También es el arte de guisar.
azafrán | Oro de la paella | Son estigmas de una flor.
rescate | Precio de un secuestro | Los trinitarios pagaron el de Cervantes.
esposas | Casadas que detienen | Las de la policía se llaman así porque no se separan.
ronquido | Música de cámara | De la cámara donde se duerme.
púlpito | Altura del padre | Desde esa altura predica el sacerdote.
alquimia | Fiebre del oro con probetas | Buscaba la piedra filosofal.

camarero | Sirve en el bar | Antes servía en la cámara del rey.
oasis | Palmeral entre dunas | La palabra llegó del antiguo Egipto a través del griego.
zodiaco | Doce signos | En griego, el círculo de los animales.
copa | Trofeo en lo alto del árbol | La alza el campeón, y la tiene también el pino.
teclado | Donde hay escape y espacio | Escape y espacio son dos de sus teclas.
cartógrafo | Hace carrera a escala | La de los mapas.
jeroglífico | Pasatiempo con mucho carácter en el Nilo | Es un acertijo y un signo de la escritura egipcia.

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
banco | Asiento con ahorros | Los cambistas medievales trabajaban sobre uno de madera.
barbero | Vive de tomar el pelo | Al pie de la letra.
párpado | Telón de la niña | La del ojo.
fiordo | Entrada noruega | La excavó un glaciar.

bufanda | Abriga el cuello | También es una paga extra.
propina | Extra para el camarero | En origen, para beber.
tulipán | Flor de Holanda | Pariente de turbante.
destino | Final del viaje, ya escrito | Es adonde va el tren y lo que nos depara la suerte.
cremallera | Cierra los dientes | Los de la ropa.
vampiro | Conde de mordida fácil | El conde de la pista es Drácula.
albedrío | Suele ser libre | Hermano de arbitrio.

teatro | Sala con escenario | En griego, lugar para mirar.
nostalgia | Añoranza | La acuñó un médico en 1688.
marfil | Materia del colmillo | En árabe, hueso de elefante.
bolsa | Sube, baja y lleva la compra | Una cotiza y la otra se lleva al mercado.
dedal | Protección digital | Del dedo que cose.
joyero | Hombre de muchas alianzas | Las alianzas que vende son anillos de boda.
istmo | Cuello entre dos mares | Como el de Panamá.

biblioteca | Presta libros | La de Alejandría fue la más célebre.
embajada | Sede diplomática | También es un mensaje.
péndulo | Va y viene en el reloj | Su largo fija el ritmo.
mango | Fruta de la sartén | La sartén se coge por él; la fruta vino de la India.
árbitro | Trabaja a pitos | Los suyos y los del público.
peón | Obrero que puede ser dama | En la octava fila.
camaleón | Artista del cambio | En griego, león de tierra.

restaurante | Local con carta y mesas | Allí se reponen fuerzas.
molino | Gigante para don Quijote | Sancho se lo advirtió.
bisiesto | Año con propina | Suma el 29 de febrero.
corona | La llevan reyes y muelas | También es moneda.
cerrajero | Trabajador clave | Clave y llave son hermanas.
notario | Da fe sin ser cura | La suya es la fe pública de los documentos.
limbo | Donde está el distraído | En latín, borde.

mercado | Plaza de abastos | Pariente de comercio.
aduana | Control de mercancías | Pariente de diván.
coartada | Defensa del sospechoso | Lo sitúa en otro lugar.
nota | Se saca o se canta | Se saca en el examen y se canta en el coro.
comadrona | Experta en dar a luz | Ayuda a dar a luz: asiste los partos.
relojero | Vive del tiempo ajeno | Arregla los aparatos que miden el tiempo de otros.
silueta | Retrato que solo tiene contorno | Por Silhouette, un ministro francés con fama de tacaño.

siesta | Sueño tras la comida | De la hora sexta.
galaxia | La Vía Láctea es una | Del griego para leche.
alquiler | Pago del inquilino | Del árabe al-kira, el arriendo.
llama | Arde en los Andes | La del fuego viene del latín, y el animal, del quechua.
fotógrafo | Dispara sin herir | Dispara la cámara; en griego, escribe con luz.
taladro | Se abre camino dando vueltas | Su broca avanza girando.
amatista | Piedra abstemia | En griego, no ebria.

semana | Siete días | Del latín septimana.
relámpago | Luz antes del trueno | Llega antes que el sonido.
utopía | Sociedad perfecta | La ideó Tomás Moro.
carta | Menú con sello | Una se lee en el restaurante y otra llega por correo.
paracaídas | Conviene que se abra | Garnerin saltó con uno sobre París en 1797.
astrónomo | Trabaja con las estrellas | Sus estrellas son las del cielo, no las del cine.
capicúa | Igual de ida que de vuelta | En catalán, cabeza y cola.

alcalde | Preside el ayuntamiento | En árabe era el juez.
cigüeña | Anida en campanarios | Crotora con el pico.
cicatriz | Recuerdo de una herida | En ella no crece vello.
pendiente | Cuesta en la oreja | Es una cuesta y un adorno: los dos vienen de pender.
lotería | Donde gusta el gordo | El gordo es su primer premio.
arteria | Salida del corazón | Las venas son la vuelta.
prisma | Rompe la luz | Con uno, Newton separó la luz en colores.
`;
